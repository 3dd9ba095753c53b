import { runInNewContext } from 'node:vm'
import { describeFile, type ChangedFile } from '../change/files.js'
import type { Patch } from '../change/patch.js'
import type { Change } from '../change/repository.js'
import { selector } from '../change/select.js'
import { oversized, PROMPT_LIMIT, type Data } from '../command/prompt.js'
import type { Options } from '../options/derive.js'
import type { Scope } from '../report/run.js'
import { codeOf, Fault } from '../system/fault.js'
import { once } from '../system/once.js'

/** One gate's part of the change. */
export interface Selection {
  /** Its globs match no changed file. */
  skip: boolean
  scope: () => Omit<Scope, 'inputs'>
  /** The diff and the other files' names, as data for the prompt. */
  show: () => Promise<{ data: Data[]; patches: Patch[] }>
}

const MATCH_LIMIT_MS = 4000

export const NARROW = 'Leave generated or bulky files out with exclude, or split the change.'

/** Divides one diff among the gates. git is asked once, and only for what some gate wants. */
export function selectFor(change: Change, gates: readonly Options[]): Selection[] {
  const parts = inTime(() =>
    gates.map(({ paths, exclude }) => {
      const wants = selector(paths, exclude)
      return { wants, filtered: paths.length + exclude.length > 0, files: new Set(change.files.filter(wants)) }
    }),
  )
  const wanted = change.files.filter((file) => parts.some(({ files }) => files.has(file)))
  const allPatches = once(() => change.diff.patches(wanted))

  return parts.map(({ wants, filtered, files }) => {
    const others = (): ChangedFile[] => change.files.filter((file) => !files.has(file))
    return {
      skip: filtered && files.size === 0,
      scope: () => ({
        range: { from: change.from, to: change.to, uncommitted: change.uncommitted },
        judged: [...files].map(describeFile),
        leftOut: others().map(describeFile),
      }),
      async show() {
        // A file that moves into a gate's paths is new to that gate, and a rename alone would show none of it.
        const entering = [...files].filter((file) => file.status === 'R' && !wants({ ...file, path: file.oldPath }))
        const patches = [...(await allPatches()).filter(wants), ...(await change.diff.additions(entering))]
        const bytes = patches.reduce((sum, patch) => sum + patch.bytes, 0)
        if (bytes > PROMPT_LIMIT || patches.some(({ text }) => text === undefined)) {
          throw oversized(
            patches.map(({ path, bytes: own }) => ({ name: path, bytes: own })),
            NARROW,
          )
        }
        const data: Data[] = [
          { kind: 'diff', text: patches.map(({ text }) => text).join('') || '(no file was changed)' },
        ]
        if (files.size < change.files.length)
          data.push({ kind: 'other-changed-files', text: others().map(describeFile).join('\n') })
        return { data, patches }
      },
    }
  })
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
