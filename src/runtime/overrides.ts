import type { Redact } from '../auth/redact.js'
import { messageOf } from '../base/fault.js'
import { clip } from '../base/text.js'
import { isSameName } from '../checks/folder.js'
import type { MergeGroup, PullRequest } from '../github/event.js'
import { findOverrides, type Overrides } from '../github/override/find.js'
import { overrideLine } from '../github/override/format.js'
import { nearest } from '../options/suggest.js'
import { resultsOf, type Result, type Work } from '../report/run.js'
import { applyPolicy, whatToLift, worst } from '../verdict/decide.js'
import { stepIdentity } from './identity.js'
import type { Runtime } from './runtime.js'

/** Anyone who can review can write a line that does not count. */
const MOST_REJECTED_SHOWN = 3
/** A name that differs by more is probably that of another step's check. */
const MOST_SLIPS = 2

/** What the reviews hold. With no `head`, no line can be offered. */
type Reviewed = Pick<Overrides, 'overrides' | 'rejected'> & { head?: string }

/** Lifts each block that a reviewer has overridden, and gives the others the line that would. */
export async function applyOverrides(work: Work, runtime: Runtime): Promise<Work> {
  const { options, host, redact } = runtime
  // A run that failed before it had its questions is not one that a reviewer can answer for: it
  // would lift them all.
  const hadQuestions = resultsOf(work).every(({ expect }) => expect !== undefined)
  const event = work.overall.blocks && hadQuestions ? findReviewedEvent(runtime) : undefined
  if (!event) return work

  const notes = [...(work.notes ?? [])]
  const github = { env: host.env, token: host.githubToken, signal: host.cancelled }
  const reviewed = await findOverrides(github, event, options['override-by']).catch(
    (error: unknown): Reviewed => {
      notes.push(redact(`${messageOf(error)} So no override applies.`))
      const head = event.kind === 'pull_request' ? event.head : undefined
      return { overrides: [], rejected: [], head }
    },
  )

  // Two folders may each have a check of one name, and only the selector tells them apart.
  const nameOf = (result: Result): string =>
    result.selector ?? `gate-${stepIdentity(options, host.env).slice(0, 8)}`
  const names = resultsOf(work).map(nameOf)
  const results = resultsOf(work).map((result) =>
    result.blocks
      ? liftOrExplain(result, { name: nameOf(result), names }, reviewed, redact)
      : result,
  )
  return { ...work, overall: worst(results), checks: work.checks && results, notes }
}

interface Naming {
  /** What an override calls this question. */
  name: string
  /** The same for every question of the run. */
  names: readonly string[]
}

function liftOrExplain(result: Result, naming: Naming, reviewed: Reviewed, redact: Redact): Result {
  const overrides = reviewed.overrides
    .filter(({ check }) => isSameName(check, naming.name))
    .map((override) => ({ ...override, reason: redact(override.reason) }))
  const decision = applyPolicy(result, { overrides })
  if (!decision.blocks) return { ...result, ...decision }

  const { head } = reviewed
  const overrideLines =
    head === undefined
      ? undefined
      : whatToLift(result).map((what) => overrideLine(naming.name, head, what))
  const notes = [...(result.notes ?? []), ...explainRejections(naming, reviewed, redact)]
  return { ...result, overrideLines, notes }
}

/** Why the lines that were meant for a question that still blocks did not lift it. */
function explainRejections({ name, names }: Naming, reviewed: Reviewed, redact: Redact): string[] {
  const isAboutThis = ({ check }: { check: string }): boolean => isSameName(check, name)
  const slips = reviewed.overrides
    .filter(({ check }) => !names.some((known) => isSameName(check, known)))
    .filter(({ check }) => nearest(check, [name], MOST_SLIPS) !== undefined)
    .map(({ by, check }) => ({ by, why: `It names ${redact(check)}, and this is ${name}.` }))
  const mismatched = reviewed.overrides
    .filter(isAboutThis)
    .map(({ by }) => ({ by, why: 'It does not cover this outcome.' }))
  return [...reviewed.rejected.filter(isAboutThis), ...slips, ...mismatched]
    .slice(-MOST_REJECTED_SHOWN)
    .map(({ by, why }) => clip(`The override by ${by} does not count. ${why}`, 500))
}

function findReviewedEvent({
  options,
  host,
  checkout,
}: Runtime): PullRequest | MergeGroup | undefined {
  if (options['override-by'].length === 0 || options['dry-run'] || host.cancelled.aborted)
    return undefined
  try {
    const event = checkout.trigger.event()
    if (event?.kind === 'pull_request' && event.number !== undefined) return event
    // A range that was set by hand may hold other queued pull requests, which this one's reviewer
    // never saw.
    return event?.kind === 'merge_group' && ['auto', 'none'].includes(options.diff)
      ? event
      : undefined
  } catch {
    // The run has already failed on the unreadable event.
    return undefined
  }
}
