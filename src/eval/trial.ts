// What one wording of one check made of one case, over all its repeats.
import { clip } from '../base/text.js'
import { NO_USAGE, totalUsage, type Usage } from '../verdict/answer.js'
import type { Decision } from '../verdict/decide.js'
import { totalEffort, type Effort } from '../verdict/effort.js'
import type { Outcome } from '../verdict/verdict.js'

const LONGEST_REASON = 2000

export type CaseVerdict = 'pass' | 'block' | 'skipped' | 'error'

/** One run of the gate. It keeps little, since an evaluation holds every one. */
export interface Sample {
  verdict: CaseVerdict
  reason: string
  /** It was stored by an earlier run. */
  cached: boolean
  /** What it cost and how long it had a session, in whichever run asked it. */
  costUsd: number
  durationMs: number
}

export interface Trial {
  verdict: CaseVerdict
  reason: string
  /** Some repeats passed and some blocked. */
  flipped: boolean
  samples: Sample[]
  /** Of each request, stored or fresh. */
  efforts: Effort[]
  /** What this run spent. */
  usage: Usage
}

/** A waiver changes whether a result blocks a merge, and not what the judge found. */
const VERDICTS: Record<Outcome, CaseVerdict> = {
  pass: 'pass',
  fail: 'block',
  skipped: 'skipped',
  invalid: 'error',
  error: 'error',
}

export interface Repeat {
  decision: Pick<Decision, 'outcome' | 'reason' | 'cached' | 'usage'>
  efforts: Effort[]
}

export function trialOf(repeats: readonly Repeat[]): Trial {
  const samples = repeats.map(sampleOf)
  const counted = (verdict: CaseVerdict): number =>
    samples.filter((sample) => sample.verdict === verdict).length
  const verdict = majority(counted, samples.length)
  return {
    verdict,
    reason: samples.find((sample) => sample.verdict === verdict)?.reason ?? '',
    flipped: verdict !== 'error' && counted('pass') > 0 && counted('block') > 0,
    samples,
    efforts: repeats.flatMap(({ efforts }) => efforts),
    usage: totalUsage(repeats.map(({ decision }) => decision)),
  }
}

function sampleOf({ decision: { outcome, reason, cached }, efforts }: Repeat): Sample {
  const { costUsd, durationMs } = totalEffort(efforts)
  return {
    verdict: VERDICTS[outcome],
    reason: clip(reason, LONGEST_REASON),
    cached,
    costUsd,
    durationMs,
  }
}

/**
 * A tie blocks. An error takes no side, so a case has a verdict only if its errors could not have
 * changed that.
 */
function majority(counted: (verdict: CaseVerdict) => number, all: number): CaseVerdict {
  if (counted('skipped') === all) return 'skipped'
  if (counted('block') * 2 >= all) return 'block'
  return counted('pass') * 2 > all ? 'pass' : 'error'
}

/** For a case that was never put to the judge. */
export function unasked(reason: string): Trial {
  return {
    verdict: 'error',
    reason: clip(reason, LONGEST_REASON),
    flipped: false,
    samples: [],
    efforts: [],
    usage: NO_USAGE,
  }
}
