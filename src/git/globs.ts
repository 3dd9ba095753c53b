import picomatch from 'picomatch'
import { namesOf, type ChangedFile } from './files.js'

/** Tells whether a changed file is among `paths` and not among `exclude`, under either of its names. */
export function selector(paths: readonly string[], exclude: readonly string[]): (file: ChangedFile) => boolean {
  const wanted = matcher(paths, paths.every(isNegated))
  const unwanted = matcher(exclude, false)
  return (file) => namesOf(file).some((name) => wanted(name) && !unwanted(name))
}

function isNegated(glob: string): boolean {
  return glob.startsWith('!') && !glob.startsWith('!(')
}

/** As in a workflow's own `paths`, the last glob that matches decides, and one that starts with ! takes files out. */
function matcher(globs: readonly string[], otherwise: boolean): (name: string) => boolean {
  const rules = globs.map((glob) => ({
    includes: !isNegated(glob),
    test: compile(isNegated(glob) ? glob.slice(1) : glob),
  }))
  return (name) => rules.findLast(({ test }) => test(name))?.includes ?? otherwise
}

function compile(glob: string): (name: string) => boolean {
  const bare = glob
    .replace(/\/{2,}/g, '/')
    .replace(/^\.?\/|\/$/g, '')
    .replace(/^\.?$/, '**')
  // GitHub reads **.js as any .js file at any depth.
  const pattern = bare.replace(/(^|\/)\*\*(?=[^/*])/g, '$1**/*')
  // A folder stands for all that is in it. Without the s flag, a line break in a file's name would match nothing.
  // Parentheses may be a pattern's or a folder's own, as in app/(admin), so both readings are tried.
  const readings = [...new Set([pattern, pattern.replace(/[()]/g, '\\$&')])].flatMap((text) => [text, `${text}/**`])
  const matches = picomatch(readings, { dot: true, flags: 's', windows: false })
  return (name) => matches(name) || name.startsWith(`${bare}/`)
}
