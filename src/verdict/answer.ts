import { asFault, EXIT, type Fault } from '../base/fault.js'
import { NO_TOKENS, type ToolCall } from '../claude/events/dialogue.js'
import type { Envelope, Spend } from '../claude/events/envelope.js'
import type { Effort } from './effort.js'
import type { Finding } from './findings.js'

export interface Usage extends Spend {
  attempts: number
}

/** What Claude Code printed, for the output formats that pass it on. */
export interface Printed {
  /** Undefined where it does not hold the answer. */
  stdout: string | undefined
  stderr: string
  failed: boolean
  envelope: Envelope | undefined
}

/** The model's reply as it came, and who gave it. */
export interface RawReply {
  text: string
  structured?: unknown
  model?: string
  claudeVersion?: string
  printed?: Printed
}

/** What is known of a request however it ended. */
export interface Trail {
  reply: RawReply
  usage: Usage
  /** It was stored by an earlier run. */
  cached: boolean
  /** It comes from a stored entry with no seal, which the change's author could have written. */
  isUnsealed?: boolean
  /** What it took when it was asked, in this run or an earlier one. */
  effort?: Effort
  /** What the judge looked at. */
  toolCalls: ToolCall[]
  /** What it asked to look at and was refused. */
  denied: string[]
}

export interface Answered extends Trail {
  kind: 'answered'
  /** One of the expected answers, spelled as in `expect`. A task has none. */
  value: string | undefined
  reason: string
  findings: Finding[]
  /** It blocks and has no seal, and the judge could not be asked to confirm it. */
  isUnconfirmed?: boolean
}

export interface Unanswered extends Trail {
  /** The model replied with something other than an expected answer, or there was no reply. */
  kind: 'invalid' | 'failed'
  fault: Fault
}

/** What one request came to. What that means for the run is for a Decision to say. */
export type Answer = Answered | Unanswered

export const NO_USAGE: Usage = { attempts: 0, turns: 0, ...NO_TOKENS, costUsd: 0 }

export const NO_TRAIL: Trail = {
  reply: { text: '' },
  usage: NO_USAGE,
  cached: false,
  toolCalls: [],
  denied: [],
}

export function totalUsage(parts: readonly { usage: Usage }[]): Usage {
  const total = { ...NO_USAGE }
  const fields = Object.keys(total) as (keyof Usage)[]
  for (const { usage } of parts) {
    for (const field of fields) total[field] += usage[field]
  }
  return { ...total, costUsd: Number(total.costUsd.toFixed(8)) }
}

/** A request that ended in `fault`. It keeps its cost and its text. */
export function unanswered(fault: Fault, trail: Trail = NO_TRAIL): Unanswered {
  const { errorClass, exitCode } = fault.traits
  const { reply, usage, cached, toolCalls, denied } = trail
  const kind = errorClass === 'validation' && exitCode === EXIT.invalid ? 'invalid' : 'failed'
  return {
    kind,
    fault,
    reply: { ...reply, structured: undefined },
    usage,
    cached,
    toolCalls,
    denied,
  }
}

/** A request that something thrown has ended. */
export function failedWith(error: unknown): Unanswered {
  return unanswered(asFault(error))
}
