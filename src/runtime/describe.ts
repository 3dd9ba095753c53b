// Gathers what is reported about a question beside its decision.
import type { Gathered } from '../ask/asker.js'
import type { Redact } from '../auth/redact.js'
import { digest } from '../base/digest.js'
import { count } from '../base/text.js'
import type { ChangedFile } from '../git/files.js'
import { queuedNumber } from '../github/event.js'
import { isGate } from '../options/derive.js'
import { adviseOnBulk } from '../plan/bulk.js'
import { patchesOf, type Plan } from '../plan/plan.js'
import { describeReplay, type Replay } from '../plan/replay.js'
import { cutsOf } from '../plan/split.js'
import type { Result, RunOrigin, Scope } from '../report/run.js'
import type { Decision } from '../verdict/decide.js'
import { placeFindings } from './place-findings.js'
import type { Runtime } from './runtime.js'

/** One question after the first three phases. */
export interface Settled {
  plan: Plan
  gathered: Gathered
  decision: Decision
}

export async function describeResult(settled: Settled, runtime: Runtime): Promise<Result> {
  const { plan, gathered, decision } = settled
  const { check, text, options } = plan.question
  const { redact } = runtime
  const isSkippedCheck = check !== undefined && decision.outcome === 'skipped'
  const [findings, notes, replay] = await Promise.all([
    placeFindings(decision.findings, plan.subject, runtime.checkout),
    findNotes(settled, runtime),
    isSkippedCheck ? undefined : findReplay(settled, runtime),
  ])
  return {
    ...decision,
    findings,
    name: check?.name,
    selector: check?.selector,
    file: check?.source.inRepo,
    help: check?.help,
    isAdvisory: options.advisory,
    title: check?.title,
    description: check?.description,
    question: text && redact(text),
    expect: options.expect,
    passOn: options['pass-on'],
    judgedNoChange: judgedNoChange(plan),
    notes: notes.map(redact),
    warnings: findWarnings(settled, runtime).map(redact),
    scope: isSkippedCheck ? undefined : scopeOf(plan, redact),
    fingerprint: fingerprintOf(gathered),
    replay,
  }
}

function fingerprintOf({ fingerprints }: Gathered): string | undefined {
  return (fingerprints.length > 1 ? digest(...fingerprints) : fingerprints[0])?.slice(0, 16)
}

function judgedNoChange({ question: { options }, subject }: Plan): boolean {
  return options.judgesChanges && isGate(options) && !subject.change && subject.data.length === 0
}

async function findNotes({ plan, gathered }: Settled, { checkout }: Runtime): Promise<string[]> {
  const notes = adviseOnBulk(patchesOf(plan.diff))
  if (gathered.reusedFiles && gathered.parts.length > 0) {
    notes.push(
      `The results of ${count(gathered.reusedFiles, 'unchanged file')} were reused. A replay asks about all.`,
    )
  }
  if (judgedNoChange(plan)) {
    notes.push(
      'There was no diff, so the question was asked of the files as they are. Set diff to judge a change.',
    )
  }
  if (plan.subject.change?.files.length === 0 && plan.skip === undefined)
    notes.push('The diff is empty.')
  for (const source of plan.question.sources) {
    if (!(await checkout.edits(source))) continue
    notes.push(
      `This change edits ${source.name}. The base commit's version was used; the edit takes effect once it is merged.`,
    )
  }
  return notes
}

function findWarnings({ plan, decision }: Settled, { host }: Runtime): string[] {
  const { options, given } = plan.question
  const warnings = [...plan.warnings]
  const cannotBlock = options.profile === 'local' && options.expect.length > 1 && !given['pass-on']
  if (cannotBlock && host.entry === 'action') {
    warnings.push(
      'With profile: local every expected answer passes. Set pass-on to those that should.',
    )
  }
  if (isGate(options) && decision.denied.length > 0) {
    warnings.push(
      `The judge was denied, and answered without: ${decision.denied.slice(0, 10).join(', ')}`,
    )
  }
  return warnings
}

async function findReplay(
  { plan, gathered, decision }: Settled,
  runtime: Runtime,
): Promise<Replay | undefined> {
  const { options, host, workspace, checkout, redact } = runtime
  const isShown = options.unattended || host.entry === 'action' || options.report !== undefined
  if (!isShown) return undefined
  const { model, claudeVersion } = decision.reply
  const cuts = plan.question.options.split === 'auto' ? cutsOf(gathered.parts) : []
  const asked = { model, claudeVersion, usedTools: decision.toolCalls.length > 0, cuts }
  const replay = await describeReplay(plan, asked, workspace, checkout).catch(() => undefined)
  return (
    replay && {
      ...replay,
      command: redact(replay.command),
      confirm: replay.confirm && redact(replay.confirm),
    }
  )
}

function scopeOf({ subject, selection, diff }: Plan, redact: Redact): Scope {
  const { change, data } = subject
  const hidden = new Map(
    patchesOf(diff).flatMap(({ path, notShown }) => (notShown ? [[path, notShown]] : [])),
  )
  const files = selection?.files ?? []
  const safe = (file: ChangedFile): ChangedFile => withoutSecrets(file, redact)
  return {
    range: change && { from: change.from, to: change.to, uncommitted: change.uncommitted },
    judged: files.filter(({ path }) => !hidden.has(path)).map(safe),
    notShown: files.flatMap((file) =>
      hidden.has(file.path) ? { file: safe(file), what: hidden.get(file.path) ?? '' } : [],
    ),
    leftOut: (selection?.others() ?? []).map(safe),
    inputs: data.map(({ kind, name }) => redact(name ?? kind)),
  }
}

/** Every check of a suite lists the same files. */
const redactedFiles = new WeakMap<ChangedFile, ChangedFile>()

function withoutSecrets(file: ChangedFile, redact: Redact): ChangedFile {
  const known = redactedFiles.get(file) ?? {
    ...file,
    path: redact(file.path),
    oldPath: redact(file.oldPath),
  }
  redactedFiles.set(file, known)
  return known
}

/** Where and when the run took place, for those who collect reports from many repositories. */
export async function describeOrigin({ options, host, checkout }: Runtime): Promise<RunOrigin> {
  const origin: RunOrigin = {
    repository: host.env.GITHUB_REPOSITORY || host.env.CI_PROJECT_PATH,
    event: checkout.trigger.name,
    time: new Date(performance.timeOrigin).toISOString(),
  }
  try {
    const event = checkout.trigger.event()
    const isReported = options.report !== undefined || options['output-format'] === 'json'
    origin.commit =
      event?.head ??
      (isReported ? (await (await checkout.repositoryIfAny())?.commit())?.id : undefined)
    if (event?.kind === 'pull_request') origin.pullRequest = event.number
    if (event?.kind === 'merge_group') origin.pullRequest = queuedNumber(event)
  } catch {
    // A run that failed on its event or its checkout still reports the rest.
  }
  return origin
}
