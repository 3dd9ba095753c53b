import { EXIT } from '../base/fault.js'
import type { Override } from '../github/override/find.js'
import type { Lifts } from '../github/override/format.js'
import type { Options } from '../options/derive.js'
import type { Plan } from '../plan/plan.js'
import type { Answer } from './answer.js'
import { combineParts, countVotes, mergeTrails, type Ballot } from './combine.js'
import { failure, highest, MILDEST_FIRST, severityOf, skipped, type Verdict } from './verdict.js'

/** Why a result that would block does not. */
export type Waiver = 'advisory' | 'override' | 'outage'

/** A question's outcome, and whether it blocks. */
export interface Decision extends Verdict {
  blocks: boolean
  waiver?: Waiver
  /** The review behind the waiver `override`. */
  override?: Override
}

/** All that was answered for one plan. */
export interface Answers {
  ballots: Ballot[]
  /** Requests that overflowed and gave way to smaller parts. Only their cost counts. */
  superseded: Answer[]
}

export interface Policy extends Partial<Pick<Options, 'on-error' | 'advisory'>> {
  /** The valid overrides that name this question. */
  overrides?: readonly Override[]
}

export function decide(plan: Plan, answers: Answers): Decision {
  return applyPolicy(findVerdict(plan, answers), plan.question.options)
}

function findVerdict(
  { skip, fault, question: { options } }: Plan,
  { ballots, superseded }: Answers,
): Verdict {
  if (skip !== undefined) return skipped(skip)
  if (fault) return failure(fault)
  const parts = ballots.map((ballot) => countVotes(ballot, options))
  const verdict = combineParts(parts, options)
  const { usage, cached } = mergeTrails([verdict, ...superseded])
  return { ...verdict, usage, cached }
}

/** The only place that says what blocks. A waiver never changes what was found. */
export function applyPolicy(verdict: Verdict, policy: Policy = {}): Decision {
  const waived = (waiver: Waiver): Decision => ({ ...verdict, blocks: false, waiver })
  if (verdict.outcome === 'pass' || verdict.outcome === 'skipped')
    return { ...verdict, blocks: false }
  if (policy.advisory) return waived('advisory')
  if (policy['on-error'] === 'warn' && verdict.fault?.traits.unreachable) return waived('outage')
  const lifting = whatToLift(verdict).map((what) =>
    policy.overrides?.find(({ lifts }) => lifts === what),
  )
  const isLifted = lifting.every((override) => override !== undefined)
  return isLifted
    ? { ...waived('override'), override: lifting[0] }
    : { ...verdict, blocks: true, waiver: undefined }
}

/**
 * A reviewer who answers for a "no" has not answered for what nobody judged, nor the other way
 * round.
 */
export function whatToLift({ outcome, isIncomplete }: Verdict): Lifts[] {
  if (outcome !== 'fail') return ['error']
  return isIncomplete ? ['fail', 'error'] : ['fail']
}

/** The only place where a decision becomes an exit code. */
export function exitCodeOf({ blocks, fault }: Decision): number {
  if (!blocks) return EXIT.ok
  return fault?.traits.exitCode ?? EXIT.fail
}

/** The one that stands for a whole run: the worst that blocks, or else the worst. */
export function worst<T extends Decision>(decisions: readonly T[]): T {
  return highest(
    decisions,
    (decision) => severityOf(decision) + (decision.blocks ? MILDEST_FIRST.length : 0),
  )
}
