// Many answers to one verdict: votes on a part, and then the parts of a change.
import { count } from '../base/text.js'
import type { Options } from '../options/derive.js'
import { totalUsage, type Answer, type Trail } from './answer.js'
import { invalidAnswer } from './classify.js'
import type { Finding } from './findings.js'
import { failure, highest, severityOf, verdictOf, type Tally, type Verdict } from './verdict.js'

/** The answers about one part of a change. */
export interface Ballot {
  answers: Answer[]
  /** The most that could have been asked for. */
  votes: number
}

const MOST_REASONS = 5

export function majorityOf(votes: number): number {
  return (votes + 1) / 2
}

function sideOf({ outcome, defaulted }: Verdict): keyof Tally {
  if (outcome === 'fail') return 'block'
  return outcome === 'pass' && !defaulted ? 'pass' : 'spoiled'
}

function tally(cast: readonly Verdict[]): Tally {
  const counts = { pass: 0, block: 0, spoiled: 0 }
  for (const vote of cast) counts[sideOf(vote)]++
  return counts
}

function verdictsOf({ answers }: Ballot, options: Options): Verdict[] {
  return answers.map((answer) => verdictOf(answer, options))
}

/** The fewest further votes that could settle it; 0 when it is settled or can no longer be. */
export function votesWanted(ballot: Ballot, options: Options): number {
  const { pass, block } = tally(verdictsOf(ballot, options))
  const short = majorityOf(ballot.votes) - Math.max(pass, block)
  return short > 0 && short <= ballot.votes - ballot.answers.length ? short : 0
}

/** What several requests cost and looked at, together. */
export function mergeTrails(trails: readonly Trail[]): Omit<Trail, 'reply'> {
  return {
    usage: totalUsage(trails),
    cached: trails.every(({ cached }) => cached),
    toolCalls: trails.flatMap(({ toolCalls }) => toolCalls),
    denied: [...new Set(trails.flatMap(({ denied }) => denied))],
  }
}

/** What the author could have written must not crowd out what the judge is known to have said. */
function unsealedLast(verdicts: readonly Verdict[]): Verdict[] {
  return [
    ...verdicts.filter(({ isUnsealed }) => !isUnsealed),
    ...verdicts.filter(({ isUnsealed }) => isUnsealed),
  ]
}

export function countVotes(ballot: Ballot, options: Options): Verdict {
  const cast = unsealedLast(verdictsOf(ballot, options))
  const [only] = cast
  if (only && ballot.votes === 1) return only
  const votes = tally(cast)
  const winner = cast.find(
    (vote) => sideOf(vote) !== 'spoiled' && votes[sideOf(vote)] >= majorityOf(ballot.votes),
  )
  if (winner)
    return { ...winner, ...mergeTrails(cast), votes, findings: findingsOfSide(winner, cast) }

  const spoiled = cast.filter((vote) => sideOf(vote) === 'spoiled')
  const worst = highest(spoiled, severityOf)
  const cause = worst.fault ?? invalidAnswer('A default answer does not count as a vote to pass.')
  const fault = cause.amend(
    { unreachable: votes.block === 0 && areAllOutages(spoiled) },
    `The votes gave no majority. ${cause.message}`,
  )
  return { ...failure(fault, worst), ...mergeTrails(cast), votes }
}

/**
 * The winner's findings, and those of the votes that agree with it about files that it does not
 * name.
 */
function findingsOfSide(winner: Verdict, cast: readonly Verdict[]): Finding[] {
  const findings = [...winner.findings]
  for (const vote of cast.filter(
    ({ outcome }) => outcome === 'fail' && winner.outcome === 'fail',
  )) {
    const named = new Set(
      findings.filter(({ severity }) => severity !== 'note').map(({ path }) => path),
    )
    findings.push(...vote.findings.filter(({ path }) => path !== undefined && !named.has(path)))
  }
  return distinct(findings)
}

function distinct(findings: readonly Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()]
}

/** on-error must not wave through a change that made any request fail in another way. */
function areAllOutages(verdicts: readonly Verdict[]): boolean {
  return verdicts.every(({ fault }) => fault?.traits.unreachable)
}

/**
 * Every part must pass. A block outranks a part that could not be judged, since asking again cannot
 * lift it.
 */
export function combineParts(parts: readonly Verdict[], options: Options): Verdict {
  const [only] = parts
  if (only && parts.length === 1) return only
  const ordered = unsealedLast(parts)
  const blocked = ordered.filter(({ outcome }) => outcome === 'fail')
  const unjudged = parts.filter(({ fault }) => fault)
  const whole = {
    ...mergeTrails(parts),
    parts: parts.length,
    findings: distinct(ordered.flatMap(({ findings }) => findings)),
  }
  const gap = `${unjudged.length} of ${count(parts.length, 'part')} could not be judged.`

  const { fault, ...worst } = highest(parts, severityOf)
  if (blocked.length === 0 && fault) {
    const amended = fault.amend({ unreachable: areAllOutages(unjudged) }, `${gap} ${fault.message}`)
    return { ...failure(amended, worst), ...whole }
  }
  const deciding = blocked.length > 0 ? blocked : parts
  const leader = findLeader(deciding, options)
  const distinctReasons = new Set([leader, ...blocked].map(({ reason }) => reason))
  const reasons = [...distinctReasons].slice(0, MOST_REASONS)
  if (fault) reasons.push(`${gap} ${fault.message}`)
  const defaulted = deciding.find((part) => part.defaulted)
  if (defaulted && !reasons.includes(defaulted.reason)) reasons.push(defaulted.reason)
  return {
    ...leader,
    ...whole,
    defaulted: defaulted?.defaulted,
    isIncomplete: fault !== undefined || parts.some(({ isIncomplete }) => isIncomplete),
    reason: reasons.join(' '),
  }
}

/** The part that speaks for the whole: one whose answer blocks, and then the latest in `expect`. */
function findLeader(parts: readonly Verdict[], options: Options): Verdict {
  const { expect, 'pass-on': passOn } = options
  const rank = ({ answer = '' }: Verdict): number =>
    expect.indexOf(answer) + (passOn.includes(answer) ? 0 : expect.length)
  const sealed = parts.filter(({ isUnsealed }) => !isUnsealed)
  return highest(sealed.length > 0 ? sealed : parts, rank)
}
