// Reads what an evaluation is about: its checks and its cases.
import type { Redact } from '../auth/redact.js'
import { count } from '../base/text.js'
import type { Layers } from '../checks/check.js'
import { Snapshots } from '../git/snapshots.js'
import type { Options } from '../options/derive.js'
import { isBlank } from '../options/layer.js'
import type { Settings } from '../options/resolve.js'
import type { Runtime } from '../runtime/runtime.js'
import type { Case } from './cases/case.js'
import { findCases } from './cases/find.js'
import { CasesFolder } from './cases/folder.js'
import { orStop } from './clock.js'
import { Stage } from './stage.js'
import { loadWordings, refuseUnfairJudges, type Wording } from './wording.js'

export interface Loaded {
  wordings: Wording[]
  cases: Case[]
  stage: Stage
  notes: string[]
}

/** An evaluation that names no check is of them all. */
export function withAllChecks({ explicit, variables }: Layers): Layers {
  const fromVariable = variables.texts.checks?.some((text) => !isBlank(text))
  if (explicit.texts.checks?.length || fromVariable) return { explicit, variables }
  return { explicit: { ...explicit, texts: { ...explicit.texts, checks: ['all'] } }, variables }
}

export function loadEvaluation(runtime: Runtime, settings: Settings, layers: Layers): Promise<Loaded> {
  const { options, checkout, deadline, scratch, redact } = runtime
  return orStop(deadline, options.timeout, async () => {
    const repository = await checkout.repository()
    const { git, history } = repository
    const folder = new CasesFolder(git.context.root)
    const wordings = await loadWordings(runtime, settings, layers, repository)
    refuseUnfairJudges(wordings, folder)

    const names = wordings.map(({ name }) => name)
    if (options.checks.join() === 'all') folder.refuseStrays(names)
    const snapshots = new Snapshots(git, await history.layout(), scratch)
    const cases = await findCases(names, options, { history, snapshots, folder })
    for (const one of cases) redactCase(one, redact)
    return { wordings, cases, stage: new Stage(runtime, repository, snapshots), notes: describeScope(cases, options) }
  })
}

function redactCase(one: Case, redact: Redact): void {
  one.message = redact(one.message)
  for (const label of one.labels.values()) label.note &&= redact(label.note)
}

function describeScope(cases: readonly Case[], { last = 0, shard }: Options): string[] {
  if (shard !== undefined) return [`These figures are for shard ${shard} alone.`]
  const found = cases.filter(({ isHistory }) => isHistory).length
  return found < last ? [`The default branch has only ${count(found, 'change')} after its first commit.`] : []
}
