import type { Options } from '../options/derive.js'
import { failed, type Judgement } from '../verdict/judgement.js'
import type { Fault } from '../base/fault.js'

/** What the model was shown. */
export interface Scope {
  range?: { from: string; to: string; uncommitted: boolean }
  /** Changed files, each as "status: path". */
  judged: string[]
  leftOut: string[]
  /** Files and piped input. */
  inputs: string[]
}

export interface Replay {
  command: string
  /** Inputs that the command cannot bring back. */
  jobOnly: string[]
}

/** One question with all that is reported about it. */
export interface Result extends Judgement {
  /** Set for a check. */
  name?: string
  question?: string
  expect?: string[]
  passOn?: string[]
  notes?: string[]
  scope?: Scope
  fingerprint?: string
  replay?: Replay
}

export interface Run {
  /** Undefined when the parameters were refused. */
  options?: Options
  /** Decides the outcome and the exit code: the one result, or the worst check. */
  overall: Result
  checks?: Result[]
  /** A dry run's script. */
  preview?: string
  /** The checks that the change triggers, with `list`. */
  listed?: string[]
  durationMs: number
}

/** Fails a run for a cause outside its questions. What already blocks it stays the outcome. */
export function withFault(run: Run, fault: Fault): Run {
  const { overall } = run
  if (overall.exitCode !== 0)
    return { ...run, overall: { ...overall, notes: [...(overall.notes ?? []), fault.message] } }
  return { ...run, overall: { ...overall, ...failed(fault, overall), name: undefined } }
}

const SHOWN_FIRST = ['fail', 'invalid', 'error', 'pass', 'skipped']

export function blockersFirst(checks: readonly Result[]): Result[] {
  const rank = ({ outcome, exitCode }: Result): number =>
    SHOWN_FIRST.indexOf(outcome) + (exitCode === 0 ? SHOWN_FIRST.length : 0)
  return checks.toSorted((a, b) => rank(a) - rank(b))
}
