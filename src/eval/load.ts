// Reads what an evaluation is about: its checks and its cases.
import type { Redact } from '../auth/redact.js'
import { once } from '../base/once.js'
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
import { findTrunk } from './cases/trunk.js'
import { orStop } from './clock.js'
import { Stage } from './stage.js'
import { loadWordings, refuseUnfairJudges, type Wording } from './wording.js'

const NO_DEFAULT_BRANCH =
  'No default branch was found, so the past changes are those of the current branch.'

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

export function loadEvaluation(
  runtime: Runtime,
  settings: Settings,
  layers: Layers,
): Promise<Loaded> {
  const { options, checkout, deadline, scratch, redact } = runtime
  return orStop(deadline, options.timeout, async () => {
    const repository = await checkout.repository()
    const { git, history } = repository
    const folder = new CasesFolder(git.context.root)
    const wordings = await loadWordings(runtime, settings, layers, repository)
    refuseUnfairJudges(wordings, folder)

    const checks = wordings.flatMap(({ current }) => current.check ?? [])
    const items = await folder.readItems(checks, options.checks.join() === 'all')
    const snapshots = new Snapshots(git, await history.layout(), scratch)
    const trunk = once(() => findTrunk(history))
    const cases = await findCases(items, options, { history, snapshots, folder, trunk })
    for (const one of cases) redactCase(one, redact)
    const notes = describeScope(cases, options)
    if (options.last !== undefined && !(await trunk()).isDefault) notes.unshift(NO_DEFAULT_BRANCH)
    return { wordings, cases, stage: new Stage(runtime, repository, snapshots), notes }
  })
}

function redactCase(one: Case, redact: Redact): void {
  one.message = redact(one.message)
  for (const label of one.labels.values()) label.note &&= redact(label.note)
}

function describeScope(cases: readonly Case[], { last = 0, shard }: Options): string[] {
  if (shard !== undefined) return [`These figures are for shard ${shard} alone.`]
  const found = cases.filter(({ isHistory }) => isHistory).length
  return found < last
    ? [`The branch has only ${count(found, 'change')} after its first commit.`]
    : []
}
