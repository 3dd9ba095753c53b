import { setImmediate as letTimersRun } from 'node:timers/promises'
import { once } from '../base/once.js'
import { DeadGlobFinder } from '../git/globs/dead-globs.js'
import { asAdded, type ChangedFile } from '../git/files.js'
import { isNegated } from '../git/globs/glob.js'
import { DiffTooLarge } from '../git/diff/limit.js'
import { Matcher, type Match } from '../git/globs/matcher.js'
import type { Patch } from '../git/diff/patch.js'
import type { Change } from '../git/repository.js'

/** The globs by which one question narrows the change. */
export interface Filter {
  paths: readonly string[]
  exclude: readonly string[]
}

/** One question's share of the change. Equal filters share one, so nothing in it may be edited. */
export interface Selection {
  /** The changed files that the question is about. */
  files: ChangedFile[]
  /** The changed files that it is not about. */
  others: () => ChangedFile[]
  /**
   * What the judge is shown of `files`. Throws if that is over the limit on a diff.
   * A file that changed its type, or was renamed into `paths`, has two patches in a row.
   */
  patches: () => Promise<Patch[]>
  /**
   * A warning for each glob of `paths` that matches nothing in the tree, or runs through a link.
   */
  deadGlobs: () => Promise<string[]>
}

/**
 * Divides one diff among the questions. git is asked once, and only for what some question wants.
 */
export async function selectFor(change: Change, filters: readonly Filter[]): Promise<Selection[]> {
  const selector = new Selector(change)
  const selections: Selection[] = []
  for (const filter of filters) {
    selections.push(selector.select(filter))
    await letTimersRun()
  }
  return selections
}

class Selector {
  private readonly matcher: Matcher
  private readonly selections = new Map<string, Selection>()
  private readonly matches: Match[] = []
  /** Renamed files as if they were new. Each is made once, so that its patch is too. */
  private readonly additions = new Map<ChangedFile, ChangedFile>()

  constructor(private readonly change: Change) {
    this.matcher = new Matcher(change.files)
  }

  select({ paths, exclude }: Filter): Selection {
    const key = JSON.stringify([paths, exclude])
    const known = this.selections.get(key)
    if (known) return known

    const match = this.matcher.select(paths, exclude)
    const selection = {
      files: match.files,
      others: () => this.allBut(match.files),
      patches: once(() => this.patchesOf(match)),
      deadGlobs: () => this.deadGlobsOf(paths),
    }
    this.matches.push(match)
    this.selections.set(key, selection)
    return selection
  }

  private allBut(files: readonly ChangedFile[]): ChangedFile[] {
    const selected = new Set(files)
    return this.change.files.filter((file) => !selected.has(file))
  }

  private async patchesOf(match: Match): Promise<Patch[]> {
    if (match.files.length === 0) return []
    if (this.matches.length > 1) await this.readForAll()
    return this.change.diff.patches(this.filesToShow(match))
  }

  private readonly readForAll = once(async (): Promise<void> => {
    const wanted = new Set<ChangedFile>()
    for (const match of this.matches) {
      for (const file of this.filesToShow(match)) wanted.add(file)
    }
    try {
      await this.change.diff.patches([...wanted])
    } catch (error) {
      // The limit is on one question's share, so each now asks for its own.
      if (!(error instanceof DiffTooLarge)) throw error
    }
  })

  /**
   * A file that moves into a gate's paths is new to that gate, and a rename alone would show none
   * of it.
   */
  private filesToShow({ files, movedIn }: Match): ChangedFile[] {
    if (movedIn.size === 0) return files
    return files.flatMap((file) => (movedIn.has(file) ? [file, this.additionOf(file)] : [file]))
  }

  private additionOf(file: ChangedFile): ChangedFile {
    const addition = this.additions.get(file) ?? asAdded(file)
    this.additions.set(file, addition)
    return addition
  }

  private async deadGlobsOf(paths: readonly string[]): Promise<string[]> {
    const unmatched = [...new Set(paths)].filter(
      (glob) => !isNegated(glob) && !this.matcher.matchesAny(glob),
    )
    if (unmatched.length === 0) return []
    const finder = await this.deadGlobFinder()
    return unmatched.flatMap((glob) => finder.warningFor(glob) ?? [])
  }

  private readonly deadGlobFinder = once(async () => {
    return new DeadGlobFinder(await this.change.diff.tree(), (glob) =>
      this.matcher.matchesAny(glob),
    )
  })
}
