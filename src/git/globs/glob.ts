import picomatch from 'picomatch'

/** Without the s flag, a line break in a file's name would match nothing. `posix` reads [!a]. */
const MATCHING = { dot: true, flags: 's', posix: true, windows: false }
const SPECIAL = /[*?[\]{}()|\\"]/
const BY_EXTENSION = /^\*\*\/\*\.[\w.]+$/
/**
 * A last step with a wildcard or an extension, as in *.md or yarn.lock, but not `**` or .github.
 */
const NAMES_FILES = /(^|\/)(?!\*\*$)[^/]*([*?]|[^/]\.)[^/]*$/
/** The characters that picomatch never gives a meaning. */
const LITERAL_RUN = /[\w\u00a0-\uffff-][\w.\u00a0-\uffff-]*/g

export function isNegated(glob: string): boolean {
  return glob.startsWith('!') && !glob.startsWith('!(')
}

/** An accent can be stored as part of its letter or apart from it, and both look the same. */
export function normalName(name: string): string {
  return name.normalize('NFC')
}

/**
 * The globs that one would be if its spaces were meant as commas. Empty if it has no bare space.
 */
export function wordsOf(glob: string): string[] {
  const words = glob.split(/(?<!\\)\s+/)
  return words.length > 1 ? words.filter((word) => word !== '' && !isNegated(word)) : []
}

/** Whether a glob brings files before the judge, or keeps them from it. */
export type Purpose = 'include' | 'exclude'

/**
 * One glob, without its `!`. A folder stands for all that is in it. But a glob that excludes files
 * matches no folder, or an author could hide code in one called notes.md. Names go through
 * `normalName` first.
 */
export class Glob {
  readonly matches: (name: string) => boolean
  /** A matching name holds every word of one of these lists. */
  readonly requiredWords: string[][]
  private readonly pattern: string
  /** The pattern with each `{a,b}` written out. */
  private readonly alternatives: string[]

  constructor(typed: string, purpose: Purpose = 'include') {
    this.pattern = normalName(typed)
      .replace(/\/{2,}/g, '/')
      .replace(/^\.?\/|\/$/g, '')
      .replace(/^\.?$/, '**')
      // GitHub reads **.js as any .js file at any depth.
      .replace(/(^|\/)\*\*(?=[^/*])/g, '$1**/*')
    this.alternatives = expandBraces(this.pattern)
    this.requiredWords = this.alternatives.map(literalsOf)
    const isPlain = purpose === 'include' || typed.endsWith('/')
    this.matches = isPlain ? this.compile() : this.compileExclusion()
  }

  /** Whether it could match something in a folder whose files are unknown, as a submodule's are. */
  mayMatchInside(folder: string): boolean {
    const parents = this.alternatives.flatMap(parentsOf)
    return parents.flatMap(readingsOf).some((parent) => picomatch.isMatch(folder, parent, MATCHING))
  }

  /** Whether it spells out this path, as a whole or as its leading folders. */
  startsWith(path: string): boolean {
    return this.alternatives.some((alternative) => isAtOrUnder(alternative, path))
  }

  private compileExclusion(): (name: string) => boolean {
    if (!this.alternatives.some((alternative) => NAMES_FILES.test(alternative)))
      return this.compile()
    const matchers = this.alternatives.map((alternative) => {
      if (!NAMES_FILES.test(alternative)) return new Glob(alternative).matches
      if (BY_EXTENSION.test(alternative))
        return (name: string) => name.endsWith(alternative.slice('**/*'.length))
      const expressions = readingsOf(alternative).map((reading) =>
        picomatch.makeRe(reading, MATCHING),
      )
      return (name: string) =>
        name === alternative || expressions.some((expression) => expression.test(name))
    })
    return (name) => matchers.some((matches) => matches(name))
  }

  private compile(): (name: string) => boolean {
    const { pattern } = this
    if (pattern === '**') return () => true
    const path = pattern.replace(/\/\*\*$/, '')
    if (!SPECIAL.test(path)) return (name) => isAtOrUnder(name, path)

    // The commonest glob of all, as in **/*.{ts,tsx}, is also among the slowest as an expression.
    if (this.alternatives.every((alternative) => BY_EXTENSION.test(alternative))) {
      const extensions = this.alternatives.map((alternative) => alternative.slice('**/*'.length))
      const asFolders = extensions.map((extension) => `${extension}/`)
      return (name) =>
        extensions.some((end) => name.endsWith(end)) || asFolders.some((end) => name.includes(end))
    }

    const expressions = readingsOf(pattern)
      .flatMap((reading) => [reading, `${reading}/**`])
      .map((reading) => picomatch.makeRe(reading, MATCHING))
    return (name) =>
      expressions.some((expression) => expression.test(name)) || isAtOrUnder(name, path)
  }
}

function isAtOrUnder(name: string, path: string): boolean {
  return (name.length === path.length || name[path.length] === '/') && name.startsWith(path)
}

/**
 * Brackets may be a pattern's or a name's own, as in app/(admin)/[user-id], so each reading is
 * tried.
 */
function readingsOf(pattern: string): string[] {
  const escapeBrackets = (text: string): string => text.replace(/(?<!\\)[[\]]/g, '\\$&')
  const escapeParentheses = (text: string): string => text.replace(/(?<!\\)[()]/g, '\\$&')
  // Nobody means [...slug] as a choice of one character.
  const asTyped = pattern.replace(/\[+\.\.\.[^/\]]*\]+/g, escapeBrackets)
  const withPlainFolders = asTyped.replace(/(?<=^|\/)\[[^/]*\](?=\/)/g, escapeBrackets)
  const readings = [asTyped, withPlainFolders, escapeBrackets(asTyped)]
  return [...new Set([...readings, ...readings.map(escapeParentheses)])]
}

function expandBraces(pattern: string): string[] {
  const group = /(?<!\\)\{([^{}()[\]\\]*,[^{}()[\]\\]*)\}/.exec(pattern)
  if (!group?.[1]) return [pattern]
  const head = pattern.slice(0, group.index)
  const tail = pattern.slice(group.index + group[0].length)
  return group[1].split(',').flatMap((choice) => expandBraces(head + choice + tail))
}

/**
 * Words that every matching name must hold. What follows a bracket may be optional, so it is passed
 * over.
 */
function literalsOf(pattern: string): string[] {
  if (pattern.includes('|')) return []
  const [certain = ''] = pattern.split(/[[{(\\]/, 1)
  return certain.match(LITERAL_RUN) ?? []
}

/** For a/b/c, a and a/b. */
function parentsOf(pattern: string): string[] {
  const slashes = [...pattern.matchAll(/(?<!^)\//g)]
  return slashes.map(({ index }) => pattern.slice(0, index))
}
