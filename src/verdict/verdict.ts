import type { Fault } from '../base/fault.js'
import { matchAnswer } from '../options/answers.js'
import { isGate, passesEveryAnswer, type Options } from '../options/derive.js'
import { NO_TRAIL, unanswered, type Answer, type Answered, type Trail } from './answer.js'
import { hasBlocker, type Finding } from './findings.js'

export type Outcome = 'pass' | 'skipped' | 'fail' | 'invalid' | 'error'

export interface Tally {
  pass: number
  block: number
  /** Errors and invalid answers. */
  spoiled: number
}

/** What was found, before any waiver. */
export interface Verdict extends Trail {
  outcome: Outcome
  /** One of the expected answers, spelled as in `expect`. */
  answer?: string
  /** The answer is the `default:` value, not the model's. */
  defaulted?: boolean
  reason: string
  findings: Finding[]
  /** Set when the outcome is `invalid` or `error`. */
  fault?: Fault
  votes?: Tally
  /** How many parts the change was judged in, if more than one. */
  parts?: number
  /** It blocks, and some of the change may not have been judged at all. */
  isIncomplete?: boolean
}

export function skipped(reason: string): Verdict {
  return { ...NO_TRAIL, outcome: 'skipped', reason, findings: [] }
}

/** A verdict that `fault` prevented. It keeps the cost and the text of what came before. */
export function failure(fault: Fault, trail: Trail = NO_TRAIL): Verdict {
  const { kind, ...rest } = unanswered(fault, trail)
  return {
    ...rest,
    outcome: kind === 'invalid' ? 'invalid' : 'error',
    reason: fault.message,
    findings: [],
  }
}

/** What one answer comes to under the question's `pass-on` and `expect-strategy`. */
export function verdictOf(answer: Answer, options: Options): Verdict {
  if (answer.kind === 'answered') return compare(answer, options)
  const strategy = options['expect-strategy']
  const value =
    typeof strategy === 'object' ? matchAnswer(strategy.fallback, options.expect) : undefined
  // A default replaces an invalid answer, and never an error.
  if (answer.kind === 'failed' || value === undefined) return failure(answer.fault, answer)
  const reason = `The model gave no valid answer, so expect-strategy made it ${JSON.stringify(value)}.`
  return {
    ...compare({ ...answer, kind: 'answered', value, reason, findings: [] }, options),
    defaulted: true,
  }
}

function compare(answer: Answered, options: Options): Verdict {
  const { value, reason, findings, reply, usage, cached, toolCalls, denied } = answer
  const verdict: Verdict = {
    outcome: 'pass',
    answer: value,
    reason,
    findings,
    reply,
    usage,
    cached,
    toolCalls,
    denied,
    isUnsealed: answer.isUnsealed,
    isIncomplete: answer.isUnconfirmed,
  }
  if (!isGate(options)) return verdict
  // With no message expect is ignored in silence, as the Rust tool does.
  if (!options.print)
    return skipped(
      options.interactive ? 'expect has no effect in interactive mode, so nothing was judged.' : '',
    )

  const passOn = options['pass-on']
  if (value === undefined || !passOn.includes(value)) {
    const obvious = `The answer was ${JSON.stringify(value ?? '')}, and only ${passOn.join('|')} passes.`
    return { ...verdict, outcome: 'fail', reason: reason.trim() || obvious }
  }
  if (hasBlocker(findings) && !passesEveryAnswer(options)) {
    return {
      ...verdict,
      outcome: 'fail',
      reason: `A finding must be fixed, although the answer passes. ${reason}`.trim(),
    }
  }
  return verdict
}

export const MILDEST_FIRST: Outcome[] = ['skipped', 'pass', 'fail', 'invalid', 'error']

export function severityOf({ outcome }: Verdict): number {
  return MILDEST_FIRST.indexOf(outcome)
}

/** The first of those that rank highest. */
export function highest<T>(items: readonly T[], rank: (item: T) => number): T {
  return items.reduce((most, next) => (rank(next) > rank(most) ? next : most))
}
