import { runInNewContext } from 'node:vm'
import { codeOf, Fault } from '../base/fault.js'
import { once } from '../base/once.js'
import type { ChangedFile } from '../git/files.js'
import { selector } from '../git/globs.js'
import type { Patch } from '../git/patch.js'
import type { Change } from '../git/repository.js'

/** The globs by which one question narrows the change. */
export interface Filter {
  paths: readonly string[]
  exclude: readonly string[]
}

/** One question's share of the change. */
export interface Selection {
  /** The changed files that the question is about. */
  files: ChangedFile[]
  /** The changed files that it is not about. */
  others: () => ChangedFile[]
  /** What the judge is shown of `files`. Throws if that is too much. */
  patches: () => Promise<Patch[]>
}

const MATCH_LIMIT_MS = 4000

/** Divides one diff among the questions. git is asked once, and only for what some question wants. */
export function selectFor(change: Change, filters: readonly Filter[]): Promise<Selection[]> {
  const matches = inTime(() =>
    filters.map(({ paths, exclude }) => {
      const wants = selector(paths, exclude)
      return { wants, files: new Set(change.files.filter(wants)) }
    }),
  )
  const wanted = change.files.filter((file) => matches.some(({ files }) => files.has(file)))
  const allPatches = once(() => change.diff.patches(wanted))

  const selections = matches.map(({ wants, files }) => ({
    files: [...files],
    others: () => change.files.filter((file) => !files.has(file)),
    async patches() {
      // A file that moves into a gate's paths is new to that gate, and a rename alone would show none of it.
      const entering = [...files].filter((file) => file.status === 'R' && !wants({ ...file, path: file.oldPath }))
      return [...(await allPatches()).filter(wants), ...(await change.diff.additions(entering))]
    },
  }))
  return Promise.resolve(selections)
}

/** A glob with many wildcards can backtrack for hours, and while it does, no deadline or signal is heard. */
function inTime<T>(work: () => T): T {
  try {
    return runInNewContext('work()', { work }, { timeout: MATCH_LIMIT_MS }) as T
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    throw new Fault(`paths and exclude took over ${MATCH_LIMIT_MS / 1000} s to match. Use globs with fewer wildcards.`)
  }
}
