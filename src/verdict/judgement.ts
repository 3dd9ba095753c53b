import type { Envelope, Spend } from '../claude/events/envelope.js'
import { EXIT, type Fault } from '../base/fault.js'

export type Outcome = 'pass' | 'skipped' | 'fail' | 'invalid' | 'error'

export interface Finding {
  path?: string
  line?: number
  message: string
}

export interface Usage extends Spend {
  attempts: number
}

export interface Tally {
  pass: number
  block: number
  /** Errors and invalid answers. */
  spoiled: number
}

/** What became of one question. */
export interface Judgement {
  outcome: Outcome
  exitCode: number
  /** One of the expected answers, spelled as in `expect`. */
  answer?: string
  /** The answer is the `default:` value, not the model's. */
  defaulted?: boolean
  reason: string
  findings: Finding[]
  /** The whole reply. */
  text: string
  structured?: unknown
  /** Set when the outcome is `invalid` or `error`. */
  fault?: Fault
  usage: Usage
  cached: boolean
  usedTools: boolean
  votes?: Tally
  model?: string
  claudeVersion?: string
  envelope?: Envelope
  /** What the last child printed, in the format asked for. */
  child?: { stdout: string; stderr: string; failed: boolean }
}

export const NO_USAGE: Usage = {
  attempts: 0,
  turns: 0,
  inputTokens: 0,
  outputTokens: 0,
  cacheCreationInputTokens: 0,
  cacheReadInputTokens: 0,
  costUsd: 0,
}

export function totalUsage(parts: readonly { usage: Usage }[]): Usage {
  const total = { ...NO_USAGE }
  for (const { usage } of parts) for (const key of Object.keys(total) as (keyof Usage)[]) total[key] += usage[key]
  return { ...total, costUsd: Number(total.costUsd.toFixed(8)) }
}

export function skipped(reason: string): Judgement {
  return {
    outcome: 'skipped',
    exitCode: EXIT.ok,
    reason,
    findings: [],
    text: '',
    usage: NO_USAGE,
    cached: false,
    usedTools: false,
  }
}

/** Turns whatever was known into a failure, keeping its cost and its text. */
export function failed(fault: Fault, known: Judgement = skipped('')): Judgement {
  const outcome = fault.exitCode === EXIT.invalid ? 'invalid' : 'error'
  return {
    ...known,
    outcome,
    exitCode: fault.exitCode,
    reason: fault.message,
    fault,
    answer: undefined,
    structured: undefined,
    findings: [],
  }
}

const MILDEST_FIRST: Outcome[] = ['skipped', 'pass', 'fail', 'invalid', 'error']

/** The one that decides a whole run. An error that on-error lets through ranks below anything that blocks. */
export function worst<T extends Judgement>(judgements: readonly [T, ...T[]]): T {
  const rank = ({ outcome, exitCode }: Judgement): number =>
    MILDEST_FIRST.indexOf(outcome) + (exitCode === EXIT.ok ? 0 : MILDEST_FIRST.length)
  return judgements.reduce((most, next) => (rank(next) > rank(most) ? next : most))
}
