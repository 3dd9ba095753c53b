import { MODE, quoteName, type TreeEntry } from '../files.js'
import { Glob, normalName, wordsOf } from './glob.js'
import { inTime } from './matcher.js'
import { NameIndex } from './name-index.js'

/**
 * Finds the globs of `paths` that no change to today's files could match, and so would always skip
 * a gate.
 */
export class DeadGlobFinder {
  private readonly index: NameIndex
  private readonly links: string[]
  private readonly submodules: string[]
  private readonly warnings = new Map<string, string | undefined>()

  /** `matchesChange` covers the files that the change deleted, which `tree` no longer has. */
  constructor(
    tree: readonly TreeEntry[],
    private readonly matchesChange: (glob: string) => boolean,
  ) {
    const namesOf = (entries: readonly TreeEntry[]): string[] =>
      entries.map(({ path }) => normalName(path))
    this.index = new NameIndex(namesOf(tree))
    this.links = namesOf(tree.filter(({ mode }) => mode === MODE.link))
    this.submodules = namesOf(tree.filter(({ mode }) => mode === MODE.submodule))
  }

  /** A sentence on what is wrong with the glob, if anything is. */
  warningFor(glob: string): string | undefined {
    if (!this.warnings.has(glob)) this.warnings.set(glob, this.examine(glob))
    return this.warnings.get(glob)
  }

  private examine(glob: string): string | undefined {
    const words = wordsOf(glob)
    const link = [glob, ...words].map((reading) => this.linkIn(reading)).find(Boolean)
    if (link !== undefined) {
      return (
        `paths: ${glob} runs through the link ${quoteName(link)}, and git reports a change only ` +
        "under a file's real path, so name the link's target instead."
      )
    }
    if (this.isAlive(glob)) return undefined
    if (words.length > 0 && words.every((word) => this.isAlive(word))) return undefined

    const problem = words.some((word) => this.isAlive(word))
      ? `paths: part of ${glob} matches no file in the repository`
      : `paths: ${glob} matches no file in the repository`
    const deeper = this.firstMatch(`**/${glob.replace(/^\.?\//, '')}`)
    if (deeper === undefined) return `${problem}, so check its spelling and letter case.`
    return `${problem}: globs start at the repository's root, so write the folders that lead to ${quoteName(deeper)}.`
  }

  private isAlive(glob: string): boolean {
    if (this.matchesChange(glob) || this.firstMatch(glob) !== undefined) return true
    // Any submodule could hold a match for such a glob, so none says that it is spelled right.
    if (glob.startsWith('**')) return false
    return inTime(glob, () => {
      const compiled = new Glob(glob)
      return this.submodules.some((submodule) => compiled.mayMatchInside(submodule))
    })
  }

  private firstMatch(glob: string): string | undefined {
    const [place] = inTime(glob, () => this.index.find(new Glob(glob)))
    return place === undefined ? undefined : this.index.names[place]
  }

  private linkIn(glob: string): string | undefined {
    const compiled = new Glob(glob)
    return this.links.find((link) => compiled.startsWith(link))
  }
}
