// What the terminal, the summary and the page all say. Nothing here is escaped.
import { clip, count, oneLine } from '../../base/text.js'
import { totalUsage } from '../../verdict/answer.js'
import { subjectOf, type Case } from '../cases/case.js'
import {
  isUnjudged,
  totalCostOf,
  type CheckFigures,
  type Evaluation,
  type RateName,
  type Row,
} from '../measure.js'
import type { Rate } from '../statistics.js'
import type { CaseVerdict } from '../trial.js'

export const NOT_A_GATE = 'This measures the checks, and is no verdict on the current change.'

const VERDICT_WORDS: Record<CaseVerdict, string> = {
  pass: 'passed',
  block: 'blocked',
  skipped: 'skipped',
  error: 'not judged',
}

const RATE_WORDS: [RateName, string][] = [
  ['blocked', 'Blocked, of those judged'],
  ['historyBlocked', 'Blocked, of past changes'],
  ['falseBlocks', 'False blocks'],
  ['misses', 'Misses'],
  ['flipped', 'Flips'],
  ['errors', 'Errors'],
]

const COUNT_HEADINGS = [
  'Check',
  'Judged',
  'Skipped',
  'Blocked',
  'Errors',
  'Flips',
  'False blocks',
  'Misses',
]
const EFFORT_HEADINGS = ['Per change', 'Cost', 'Median', 'p95']
const UNKNOWN = '-'

export function dollars(amount: number | undefined): string {
  if (amount === undefined) return UNKNOWN
  const isSmall = amount > 0 && amount < 0.1
  return `$${amount.toFixed(isSmall ? 4 : 2)}`
}

function seconds(ms: number | undefined): string {
  return ms === undefined ? UNKNOWN : `${(ms / 1000).toFixed(1)} s`
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`
}

/** The headings, and a row for each check. */
export function tableOf({ checks }: Evaluation): string[][] {
  const rows = checks.map((check) => [
    check.name,
    ...[check.judged, check.skipped, check.blocked, check.errors].map(String),
    ...[check.rates.flipped, check.rates.falseBlocks, check.rates.misses].map((rate) =>
      String(rate?.count ?? UNKNOWN),
    ),
    ...[check.costPerChangeUsd, check.totalCostUsd].map(dollars),
    ...[check.medianMs, check.p95Ms].map(seconds),
  ])
  return [[...COUNT_HEADINGS, ...EFFORT_HEADINGS], ...rows]
}

export function ratesOf({ rates }: CheckFigures): { title: string; rate: Rate }[] {
  return RATE_WORDS.flatMap(([name, title]) => {
    const rate = rates[name]
    return rate ? { title, rate } : []
  })
}

/** The headings, and a row for each rate of each check. */
export function rateTableOf({ checks }: Evaluation): string[][] {
  const rows = checks.flatMap((check) =>
    ratesOf(check).map(({ title, rate }) => [check.name, title, ...spell(rate)]),
  )
  return [['Check', 'Rate', 'Count', 'Share', '95% interval'], ...rows]
}

export function spell(rate: Rate): [count: string, share: string, interval: string] {
  const interval = `${percent(rate.low)} to ${percent(rate.high)}`
  return [`${rate.count} of ${rate.of}`, percent(rate.count / rate.of), interval]
}

export function describeTotals({ cases, checks, repeat, against }: Evaluation): string {
  const rows = checks.flatMap((check) => check.rows)
  const reused = rows.flatMap(({ trial }) => trial.samples).filter(({ cached }) => cached).length
  const repeats = repeat > 1 ? `, each asked ${repeat} times` : ''
  const stored = reused > 0 ? `, with ${count(reused, 'stored sample')} reused for free` : ''
  const changes = count(rows.filter(({ changed }) => changed).length, 'verdict')
  return [
    `${count(checks.length, 'check')} and ${count(cases.length, 'case')}${repeats}.`,
    `The whole evaluation cost ${dollars(totalCostOf(checks))}.`,
    `This run spent ${dollars(totalUsage(checks).costUsd)}${stored}.`,
    ...(against === undefined ? [] : [`${changes} changed since ${against}.`]),
  ].join(' ')
}

export function describeCase(one: Case): string {
  const name = one.kind === 'patch' ? one.id : one.id.replace(/([\da-f]{7})[\da-f]+/g, '$1')
  return oneLine(`${name} ${clip(subjectOf(one), 200)}`)
}

/** The verdict, and whatever is remarkable about it. */
export function describeRow(row: Row, against: string | undefined): string {
  const { trial, earlier, mistake, changed } = row
  const blocks = trial.samples.filter(({ verdict }) => verdict === 'block').length
  const words = [VERDICT_WORDS[trial.verdict]]
  if (mistake) words.push(mistake)
  if (trial.flipped) words.push(`flipped (${blocks} of ${trial.samples.length} blocked)`)
  if (earlier && earlier !== trial && (changed || earlier.verdict === 'error')) {
    words.push(`${VERDICT_WORDS[earlier.verdict]} at ${against ?? ''}`)
  }
  if (row.case.reverted) words.push('later reverted')
  if (row.case.messageWithheld) words.push('message withheld')
  return words.join(', ')
}

/** Each reason once, with what it led to if they differ. */
export function reasonsOf({ trial, earlier, label }: Row, against: string | undefined): string[] {
  const dissent = trial.samples.filter(({ verdict }) => verdict !== trial.verdict)
  const reasons = [
    trial.reason,
    ...dissent.map(({ verdict, reason }) => `A repeat ${did(verdict)}: ${reason}`),
  ]
  if (earlier && earlier.verdict !== trial.verdict)
    reasons.push(`At ${against ?? ''}: ${earlier.reason}`)
  if (label?.note) reasons.push(`Note on the label: ${label.note}`)
  return [...new Set(reasons.map(oneLine))].filter(Boolean)
}

function did(verdict: CaseVerdict): string {
  return verdict === 'error' ? 'was not judged' : VERDICT_WORDS[verdict]
}

/** A case that needs a look. */
export interface Concern {
  check: string
  title: string
  verdict: string
  reasons: string[]
  replay: string
}

/** The most pressing first. */
const NEEDS_A_LOOK: ((row: Row) => boolean)[] = [
  ({ mistake }) => mistake !== undefined,
  ({ changed }) => changed,
  ({ trial }) => trial.flipped,
  ({ trial, label }) => trial.verdict === 'block' && !label,
  (row) => row.trial.verdict === 'pass' && row.case.reverted && !row.label,
  isUnjudged,
]

/**
 * A stop or a spent budget leaves hundreds of cases with the same reason, so only the first few are
 * listed.
 */
const MOST_ALIKE = 3

export function concernsOf({ checks, against }: Evaluation): {
  concerns: Concern[]
  leftOut: string[]
} {
  const all = checks.flatMap((check) => check.rows.map((row) => ({ check, row })))
  const ranked = new Set(NEEDS_A_LOOK.flatMap((applies) => all.filter(({ row }) => applies(row))))
  const errors = new Map<string, number>()
  const concerns: Concern[] = []
  for (const { check, row } of ranked) {
    if (row.trial.verdict === 'error') {
      const alike = (errors.get(row.trial.reason) ?? 0) + 1
      errors.set(row.trial.reason, alike)
      if (alike > MOST_ALIKE) continue
    }
    concerns.push({
      check: check.name,
      title: describeCase(row.case),
      verdict: describeRow(row, against),
      reasons: reasonsOf(row, against),
      replay: check.replay(row),
    })
  }
  const leftOut = [...errors]
    .filter(([, alike]) => alike > MOST_ALIKE)
    .map(([reason, alike]) => `${alike - MOST_ALIKE} more not judged: ${oneLine(reason)}`)
  return { concerns, leftOut }
}
