import { describeFile } from '../git/files.js'
import type { Patch } from '../git/patch.js'
import type { Change } from '../git/repository.js'
import type { Options } from '../options/derive.js'
import { oversized, PROMPT_LIMIT, type Data } from '../plan/prompt.js'
import { selectFor as selectFiles } from '../plan/select.js'
import type { Scope } from '../report/run.js'

/** One gate's part of the change, as the prompt and the report need it. */
export interface Selection {
  skip: boolean
  scope: () => Omit<Scope, 'inputs'>
  show: () => Promise<{ data: Data[]; patches: Patch[] }>
}

export const NARROW = 'Leave generated or bulky files out with exclude, or split the change.'

export async function selectFor(change: Change, gates: readonly Options[]): Promise<Selection[]> {
  const selections = await selectFiles(change, gates)
  return selections.map((selection, index) => ({
    skip: selection.files.length === 0 && (gates[index]?.paths.length ?? 0) + (gates[index]?.exclude.length ?? 0) > 0,
    scope: () => ({
      range: { from: change.from, to: change.to, uncommitted: change.uncommitted },
      judged: selection.files.map(describeFile),
      leftOut: selection.others().map(describeFile),
    }),
    async show() {
      const patches = await selection.patches()
      const bytes = patches.reduce((sum, patch) => sum + patch.bytes, 0)
      if (bytes > PROMPT_LIMIT) {
        throw oversized(
          patches.map(({ path, bytes: own }) => ({ name: path, bytes: own })),
          NARROW,
        )
      }
      const data: Data[] = [{ kind: 'diff', text: patches.map(({ text }) => text).join('') || '(no file was changed)' }]
      const others = selection.others()
      if (others.length > 0) data.push({ kind: 'other-changed-files', text: others.map(describeFile).join('\n') })
      return { data, patches }
    },
  }))
}
