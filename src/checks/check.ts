import { messageOf } from '../base/fault.js'
import { decode } from '../base/text.js'
import { globs } from '../options/globs.js'
import type { Layer } from '../options/layer.js'
import { resolveOptions, type Settings } from '../options/resolve.js'
import type { Source } from '../workspace/workspace.js'
import type { CheckFile } from './folder.js'
import { parseCheckFile } from './parse.js'

const DEFAULTS: Layer = { label: (name) => name, texts: { expect: ['yes|no'] }, implicit: true }

/** A question that is kept as a file. */
export interface Check {
  name: string
  /** The front matter's `name` and `description`. */
  title: string | undefined
  description: string | undefined
  question: string
  settings: Settings
  source: Source
  /** As `checks` would name it; undefined for the usual folder. */
  folder: string | undefined
}

/** The parameters that a run was given. */
export interface Layers {
  /** Flags or inputs. */
  explicit: Layer
  variables: Layer
}

/** A check, or what is wrong with its file. Front matter ranks below the flags or inputs, and above the variables. */
export function readCheck(file: CheckFile, folder: string | undefined, layers: Layers): Check | { problems: string[] } {
  if (file.problem !== undefined) return { problems: [file.problem] }
  try {
    const { question, title, description, layer } = parseCheckFile(file.name, decode(file.bytes, file.name))
    const settings = resolveOptions([layers.explicit, layer, layers.variables, DEFAULTS], 'ci')
    return {
      name: file.check,
      title,
      description,
      question,
      settings: addOwnExcludes(settings, layer),
      source: file,
      folder,
    }
  } catch (error) {
    const lines = messageOf(error).split('\n')
    return { problems: lines.map((line) => (line.includes(file.name) ? line : `${file.name}: ${line}`)) }
  }
}

/** A step that leaves lock files out of every check must not bring back what one check leaves out itself. */
function addOwnExcludes({ options, given }: Settings, frontMatter: Layer): Settings {
  const own = (frontMatter.texts.exclude ?? []).flatMap((text) => globs.split(text))
  return { given, options: { ...options, exclude: given.exclude ? [...own, ...options.exclude] : options.exclude } }
}
