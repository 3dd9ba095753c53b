import { createContext, runInContext } from 'node:vm'
import { codeOf, Fault } from '../../base/fault.js'
import { MODE, type ChangedFile } from '../files.js'
import { Glob, isNegated, normalName, wordsOf, type Purpose } from './glob.js'
import { NameIndex } from './name-index.js'

const GLOB_LIMIT_MS = 4000

/** The changed files that some globs select. */
export interface Match {
  files: ChangedFile[]
  /** Those of them that were renamed from outside the globs. */
  movedIn: Set<ChangedFile>
}

/**
 * Matches globs against the changed files. Each glob is tried once, however many questions have it.
 */
export class Matcher {
  /** The path of every file, in order, and after them the old paths of the renamed ones. */
  private readonly index: NameIndex
  /** Each file, with the places of its two paths in the index. */
  private readonly entries: { file: ChangedFile; place: number; oldPlace: number }[] = []
  /** Submodules and links, either of which may stand for a folder of files. */
  private readonly standIns = new Map<number, string>()
  private readonly matched = new Map<string, number[]>()

  constructor(files: readonly ChangedFile[]) {
    const names = files.map(({ path }) => normalName(path))
    for (const [place, file] of files.entries()) {
      const { path, oldPath, modes } = file
      const oldPlace = oldPath === path ? place : names.push(normalName(oldPath)) - 1
      this.entries.push({ file, place, oldPlace })
      if (modes.includes(MODE.submodule) || modes.includes(MODE.link)) {
        this.standIns.set(place, normalName(path)).set(oldPlace, normalName(oldPath))
      }
    }
    this.index = new NameIndex(names)
  }

  /** The files among `paths` and not among `exclude`, under either of their names. */
  select(paths: readonly string[], exclude: readonly string[]): Match {
    // As in a workflow's own `paths`, the last glob that matches decides, and ! takes files out.
    const wanted = new Uint8Array(this.index.names.length).fill(paths.every(isNegated) ? 1 : 0)
    for (const glob of paths) {
      if (isNegated(glob)) mark(wanted, this.placesOf(glob.slice(1), 'exclude'), 0)
      else mark(wanted, this.placesWantedBy(glob), 1)
    }
    const excluded = new Uint8Array(this.index.names.length)
    for (const glob of exclude) {
      if (isNegated(glob)) mark(excluded, this.placesWantedBy(glob.slice(1)), 0)
      else mark(excluded, this.placesOf(glob, 'exclude'), 1)
    }

    const files: ChangedFile[] = []
    const movedIn = new Set<ChangedFile>()
    for (const { file, place, oldPlace } of this.entries) {
      const wasSelected = wanted[oldPlace] === 1 && excluded[oldPlace] === 0
      const isSelected = wanted[place] === 1 && excluded[place] === 0
      if (wasSelected || isSelected) files.push(file)
      if (isSelected && !wasSelected) movedIn.add(file)
    }
    return { files, movedIn }
  }

  /** Whether a glob, just as it is written, matches some changed file. */
  matchesAny(glob: string): boolean {
    return this.placesOf(glob).length > 0
  }

  /**
   * A glob that takes files in errs towards judging. `db api` is a folder's name and two globs
   * alike, and a changed submodule or link may have brought in the very files that the glob is
   * about.
   */
  private placesWantedBy(typed: string): number[] {
    const readings = [typed, ...wordsOf(typed)]
    const places = readings.flatMap((reading) => [
      this.placesOf(reading),
      this.placesAbove(reading),
    ])
    return ([] as number[]).concat(...places)
  }

  private placesAbove(typed: string): number[] {
    if (this.standIns.size === 0) return []
    return inTime(typed, () => {
      const glob = new Glob(typed)
      const reached = [...this.standIns].filter(([, name]) => glob.mayMatchInside(name))
      return reached.map(([place]) => place)
    })
  }

  private placesOf(typed: string, purpose: Purpose = 'include'): number[] {
    const key = `${purpose} ${typed}`
    const known = this.matched.get(key)
    if (known) return known
    const places = inTime(typed, () => this.index.find(new Glob(typed, purpose)))
    this.matched.set(key, places)
    return places
  }
}

function mark(flags: Uint8Array, places: readonly number[], value: number): void {
  for (const place of places) flags[place] = value
}

let timedContext: { work?: () => unknown } | undefined

/**
 * A glob with many wildcards can backtrack for hours, and while it does, no deadline or signal is
 * heard.
 */
export function inTime<T>(glob: string, work: () => T): T {
  timedContext ??= createContext()
  timedContext.work = work
  try {
    return runInContext('work()', timedContext, { timeout: GLOB_LIMIT_MS }) as T
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    throw new Fault(
      `The glob ${glob} in paths or exclude took over ${GLOB_LIMIT_MS / 1000} s to match. Use fewer wildcards.`,
    )
  } finally {
    timedContext.work = undefined
  }
}
