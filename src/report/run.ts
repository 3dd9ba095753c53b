import type { Fault } from '../base/fault.js'
import { count } from '../base/text.js'
import type { ChangedFile } from '../git/files.js'
import type { Options } from '../options/derive.js'
import type { Plan } from '../plan/plan.js'
import type { Replay } from '../plan/replay.js'
import { applyPolicy, worst, type Decision, type Policy } from '../verdict/decide.js'
import type { Finding } from '../verdict/findings.js'
import { failure, skipped, type Outcome } from '../verdict/verdict.js'

/** What the model was shown. */
export interface Scope {
  range?: { from: string; to: string; uncommitted: boolean }
  judged: ChangedFile[]
  /** Files that the question is about, but whose contents cannot be shown. */
  notShown: { file: ChangedFile; what: string }[]
  leftOut: ChangedFile[]
  /** Files and piped input. */
  inputs: string[]
}

export interface RunOrigin {
  repository?: string
  pullRequest?: number
  event?: string
  commit?: string
  time: string
}

/** One question with all that is reported about it. */
export interface Result extends Decision {
  /** Set for a check. */
  name?: string
  /** The item of `checks` that runs it alone. */
  selector?: string
  /** The check's own file, if the repository has it. */
  file?: string
  title?: string
  description?: string
  help?: string
  isAdvisory?: boolean
  /** What a reviewer can paste to lift the block. */
  overrideLines?: string[]
  question?: string
  expect?: string[]
  passOn?: string[]
  /** A gate was asked about the files as they are. */
  judgedNoChange?: boolean
  notes?: string[]
  warnings?: string[]
  scope?: Scope
  fingerprint?: string
  replay?: Replay
}

/** What a run came to, before it is written anywhere. */
export interface Work {
  /** Decides the outcome and the exit code: the one result, or the worst check. */
  overall: Result
  checks?: Result[]
  /** Remarks on the run as a whole. */
  notes?: string[]
  /** A dry run's script. */
  preview?: string
  /** The checks that the change triggers, with `list`. */
  listed?: string[]
}

export interface Run extends Work {
  /** Undefined when the parameters were refused. */
  options?: Options
  origin?: RunOrigin
  durationMs: number
}

export function runOf(results: Result[], isSuite: boolean, notes: string[]): Work {
  if (results.length === 0)
    return {
      overall: applyPolicy(skipped('This change deletes the only check, which was broken.')),
    }
  return { overall: worst(results), checks: isSuite ? results : undefined, notes }
}

export function failedRun(fault: Fault, policy: Policy): Work {
  return { overall: applyPolicy(failure(fault), policy) }
}

export function dryRun(preview: string): Work {
  return { preview, overall: applyPolicy(skipped('This was a dry run.')) }
}

export function listing(plans: readonly Plan[]): Work {
  const listed = plans
    .filter(({ skip }) => skip === undefined)
    .map(({ question }) => question.check?.selector ?? '')
  const warnings = plans.flatMap((plan) => plan.warnings)
  const verdict = skipped(
    `Listed ${count(listed.length, 'check')} and ran none: ${listed.join(', ')}`,
  )
  return { listed, overall: { ...applyPolicy(verdict), warnings } }
}

export function resultsOf(run: Work): Result[] {
  return run.checks ?? [run.overall]
}

/** A result's findings, each with the name of its check. */
export function findingsOf({ findings, name }: Result): (Finding & { check?: string })[] {
  return findings.map((finding) => ({ check: name, ...finding }))
}

/**
 * Fails a run for a cause outside its questions. If the run already blocks, or the fault does not,
 * it is only noted.
 */
export function withFault(run: Run, fault: Fault, policy: Policy = {}): Run {
  const { overall } = run
  const decision = applyPolicy(failure(fault, overall), policy)
  if (overall.blocks || !decision.blocks)
    return { ...run, notes: [...(run.notes ?? []), fault.message] }
  return {
    ...run,
    overall: { ...overall, answer: undefined, override: undefined, name: undefined, ...decision },
  }
}

const SHOWN_FIRST: Outcome[] = ['fail', 'invalid', 'error', 'pass', 'skipped']

export function blockersFirst(checks: readonly Result[]): Result[] {
  const rank = ({ outcome, blocks }: Result): number =>
    SHOWN_FIRST.indexOf(outcome) + (blocks ? 0 : SHOWN_FIRST.length)
  return checks.toSorted((a, b) => rank(a) - rank(b))
}
