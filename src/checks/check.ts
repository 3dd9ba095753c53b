import { Fault, messageOf } from '../base/fault.js'
import { decode } from '../base/text.js'
import type { Layer } from '../options/layer.js'
import { resolveOptions, type Settings } from '../options/resolve.js'
import { PARAMETERS } from '../options/table.js'
import type { Document } from '../workspace/documents.js'
import type { Source } from '../workspace/workspace.js'
import type { CheckFile } from './folder.js'
import { parseCheckFile } from './parse.js'

const DEFAULTS: Layer = { label: (name) => name, texts: { expect: ['yes|no'] }, implicit: true }

/** A question that is kept as a file. */
export interface Check {
  name: string
  /** The item of `checks` that runs this one alone. */
  selector: string
  /** The same, with a policy's commit in place of its ref. */
  pinnedSelector: string
  /** The front matter's `name`, `description` and `help`. */
  title?: string
  description?: string
  help?: string
  question: string
  settings: Settings
  source: Source
  /** Its own `context`. */
  documents: Document[]
  /** What is wrong with an advisory check, which must not stop the others. */
  fault?: Fault
}

/** The parameters that a run was given. */
export interface Layers {
  /** Flags or inputs. */
  explicit: Layer
  variables: Layer
}

/** Where a check's file comes from. */
export interface Origin {
  nameOf: (check: string) => Pick<Check, 'name' | 'selector' | 'pinnedSelector'>
  /** Reads documents from the same version as the file. */
  readDocuments: (paths: readonly string[]) => Promise<Document[]>
}

/**
 * A check, or what is wrong with its file. Front matter ranks below the flags or inputs, and above
 * the variables.
 */
export async function readCheck(
  file: CheckFile,
  origin: Origin,
  layers: Layers,
): Promise<Check | { problems: string[] }> {
  if (file.problem !== undefined) return { problems: [file.problem] }
  const known = { ...origin.nameOf(file.check), source: file }
  let frontMatter: Layer | undefined
  try {
    const { layer, ...about } = await parseCheckFile(file.name, decode(file.bytes, file.name))
    frontMatter = layer
    const settings = addOwnExcludes(resolveWith(layer, layers), layer)
    return {
      ...known,
      ...about,
      settings,
      documents: await origin.readDocuments(ownItems(layer, 'context')),
    }
  } catch (error) {
    const problems = messageOf(error)
      .split('\n')
      .map((line) => (line.includes(file.name) ? line : `${file.name}: ${line}`))
    const settings = settingsIfAdvisory(frontMatter, layers)
    return settings
      ? { ...known, question: '', settings, documents: [], fault: new Fault(problems.join('\n')) }
      : { problems }
  }
}

function resolveWith(frontMatter: Layer, { explicit, variables }: Layers): Settings {
  return resolveOptions([explicit, frontMatter, variables, DEFAULTS], 'ci')
}

function ownItems(frontMatter: Layer, name: 'exclude' | 'context'): string[] {
  const kind = PARAMETERS.get(name)?.kind
  const items = (frontMatter.texts[name] ?? []).flatMap((text) => kind?.split?.(text) ?? [])
  return items.map((item) => kind?.parse(item) as string)
}

/**
 * A step that leaves lock files out of every check must not bring back what one check leaves out
 * itself.
 */
function addOwnExcludes({ options, given }: Settings, frontMatter: Layer): Settings {
  if (!given.exclude) return { options, given }
  return {
    given,
    options: {
      ...options,
      exclude: [...new Set([...ownItems(frontMatter, 'exclude'), ...options.exclude])],
    },
  }
}

/** Settings for a broken check, if as much as can be read of it says that it is advisory. */
function settingsIfAdvisory(frontMatter: Layer | undefined, layers: Layers): Settings | undefined {
  try {
    const settings = resolveWith(
      { ...DEFAULTS, texts: { advisory: frontMatter?.texts.advisory } },
      layers,
    )
    return settings.options.advisory ? settings : undefined
  } catch {
    return undefined
  }
}
