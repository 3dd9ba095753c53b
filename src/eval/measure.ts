// Turns the results of the cases into each check's figures.
import type { Redact } from '../auth/redact.js'
import { count } from '../base/text.js'
import { replayCommand } from '../plan/replay-command.js'
import type { Question } from '../plan/question.js'
import { totalUsage, type Usage } from '../verdict/answer.js'
import { costOf, type Effort } from '../verdict/effort.js'
import type { Case, Label } from './cases/case.js'
import type { Result } from './judge.js'
import { percentile, rateOf, type Rate } from './statistics.js'
import type { CaseVerdict } from './trial.js'
import { isFromElsewhere, type Wording } from './wording.js'

export interface Row extends Result {
  label: Label | undefined
  /** How the verdict goes against the label. */
  mistake: 'false block' | 'miss' | undefined
  /** The wording of `against` gave another verdict. */
  changed: boolean
  /** What this run spent. */
  usage: Usage
  /** With what its stored samples cost. */
  totalCostUsd: number
}

export type RateName =
  'blocked' | 'historyBlocked' | 'flipped' | 'falseBlocks' | 'misses' | 'errors'

export interface CheckFigures {
  name: string
  rows: Row[]
  /** With those that were blocked. */
  judged: number
  skipped: number
  blocked: number
  errors: number
  flipped: number
  falseBlocks: number
  misses: number
  rates: Record<RateName, Rate | undefined>
  /** What this run spent. */
  usage: Usage
  /** These four cover every sample, whichever run paid for it. */
  totalCostUsd: number
  costPerChangeUsd: number | undefined
  medianMs: number | undefined
  p95Ms: number | undefined
  /** The command that judges one case again. */
  replay: (row: Row) => string
}

export interface Evaluation {
  cases: readonly Case[]
  checks: CheckFigures[]
  repeat: number
  against: string | undefined
  notes: string[]
}

export function measure(
  { name, current }: Wording,
  results: readonly Result[],
  redact: Redact,
): CheckFigures {
  const rows = results.filter(({ check }) => check === name).map(rowOf)
  const having = (some: readonly Row[], ...verdicts: CaseVerdict[]): Row[] =>
    some.filter(({ trial }) => verdicts.includes(trial.verdict))
  const settled = having(rows, 'pass', 'block', 'skipped')
  const judged = having(rows, 'pass', 'block')
  const history = settled.filter((row) => row.case.isHistory)
  const labelled = (should: Label['should']): number =>
    settled.filter(({ label }) => label?.should === should).length
  const counts = {
    judged: judged.length,
    skipped: having(rows, 'skipped').length,
    blocked: having(rows, 'block').length,
    errors: having(rows, 'error').length,
    flipped: rows.filter(({ trial }) => trial.flipped).length,
    falseBlocks: rows.filter(({ mistake }) => mistake === 'false block').length,
    misses: rows.filter(({ mistake }) => mistake === 'miss').length,
  }
  const rates = {
    blocked: rateOf(counts.blocked, counts.judged),
    historyBlocked: rateOf(having(history, 'block').length, history.length),
    flipped: current.options.repeat > 1 ? rateOf(counts.flipped, counts.judged) : undefined,
    falseBlocks: rateOf(counts.falseBlocks, labelled('pass')),
    misses: rateOf(counts.misses, labelled('block')),
    errors: rateOf(counts.errors, counts.judged + counts.errors),
  }
  const replay = (row: Row): string => redact(replayOf(current, row))
  return {
    name,
    rows,
    ...counts,
    rates,
    usage: totalUsage(rows),
    totalCostUsd: totalCostOf(rows),
    ...measureEffort(judged),
    replay,
  }
}

function rowOf(result: Result): Row {
  const { trial, earlier } = result
  const label = result.case.labels.get(result.check)
  const areBothKnown =
    earlier !== undefined && earlier.verdict !== 'error' && trial.verdict !== 'error'
  return {
    ...result,
    label,
    mistake: mistakeOf(trial.verdict, label),
    changed: areBothKnown && earlier.verdict !== trial.verdict,
    usage: totalUsage([...new Set([trial, earlier ?? trial])]),
    totalCostUsd: costOfBoth(trial.efforts, earlier?.efforts ?? []),
  }
}

/** A request that both wordings make is paid for once. */
function costOfBoth(current: readonly Effort[], earlier: readonly Effort[]): number {
  const counted = new Set(current.map((effort) => JSON.stringify(effort)))
  return costOf([...current, ...earlier.filter((effort) => !counted.has(JSON.stringify(effort)))])
}

export function totalCostOf(parts: readonly { totalCostUsd: number }[]): number {
  return costOf(parts.map(({ totalCostUsd }) => ({ costUsd: totalCostUsd })))
}

function mistakeOf(verdict: CaseVerdict, label: Label | undefined): Row['mistake'] {
  if (label?.should === 'pass' && verdict === 'block') return 'false block'
  if (label?.should === 'block' && (verdict === 'pass' || verdict === 'skipped')) return 'miss'
  return undefined
}

function measureEffort(
  judged: readonly Row[],
): Pick<CheckFigures, 'costPerChangeUsd' | 'medianMs' | 'p95Ms'> {
  const samples = judged.flatMap(({ trial }) => trial.samples)
  const times = samples
    .filter(({ verdict }) => verdict !== 'error')
    .map(({ durationMs }) => durationMs)
  return {
    costPerChangeUsd: judged.length > 0 ? costOf(samples) / judged.length : undefined,
    medianMs: percentile(times, 0.5),
    p95Ms: percentile(times, 0.95),
  }
}

/**
 * A gate's replay would take the wording from the case's own commit, and show its judge the labels.
 */
function replayOf({ given, check }: Question, row: Row): string {
  const checks = check ? [check.pinnedSelector] : []
  const against = row.changed || row.earlier?.verdict === 'error' ? given.against : []
  const onlyThisCase = { checks, case: [row.case.id], last: [], against, shard: [] }
  return replayCommand({ ...given, ...onlyThisCase, 'no-env': ['true'] })
}

/** Either wording could not judge it. */
export function isUnjudged({ trial, earlier }: Row): boolean {
  return trial.verdict === 'error' || earlier?.verdict === 'error'
}

/** What the figures alone would hide. */
export function remarksOn(
  { name, current, earlier }: Wording,
  figures: CheckFigures,
  against: string | undefined,
): string[] {
  const { rows, skipped } = figures
  const remarks: string[] = []
  if (rows.length === 0) remarks.push(`${name} has no cases in this run.`)
  else if (skipped === rows.length)
    remarks.push(`${name} skipped every case. Check its paths and exclude.`)
  if (against !== undefined && !earlier)
    remarks.push(`${against} does not have ${name}, so it was not compared.`)
  if (earlier === current && isFromElsewhere(current)) {
    remarks.push(
      `${name} comes from outside this repository, so it is the same at ${against ?? ''}. ` +
        'To compare two versions of a policy, name both, as in "clr eval org/policy@v1 org/policy@v2".',
    )
  }
  const withheld = rows.filter((row) => row.case.messageWithheld).length
  if (withheld > 0) {
    remarks.push(
      `${name} was not shown the message of ${count(withheld, 'commit')}, which could give a label away.`,
    )
  }
  return remarks
}
