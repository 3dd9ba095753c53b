import { VERSION } from '../base/version.js'
import { describeFile } from '../git/files.js'
import { exitCodeOf } from '../verdict/decide.js'
import { findingsOf, type Result, type Run, type Scope } from './run.js'
import { describeNotShown, usageOf } from './words.js'

const FORMAT_VERSION = 1

/** The `report` file. Within one version fields are only ever added. */
export function renderReport(run: Run): string {
  const report = {
    version: FORMAT_VERSION,
    clrVersion: VERSION,
    repository: run.origin?.repository ?? null,
    pullRequest: run.origin?.pullRequest ?? null,
    event: run.origin?.event ?? null,
    commit: run.origin?.commit ?? null,
    time: run.origin?.time ?? null,
    ...describe(run.overall),
    notes: [...(run.overall.notes ?? []), ...(run.notes ?? [])],
    usage: usageOf(run),
    durationMs: run.durationMs,
    checks: run.checks?.map(describe) ?? null,
  }
  return `${JSON.stringify(report, null, 2)}\n`
}

function describe(result: Result): object {
  return {
    name: result.name ?? null,
    outcome: result.outcome,
    exitCode: exitCodeOf(result),
    waiver: result.waiver ?? null,
    override: result.override
      ? { by: result.override.by, reason: result.override.reason, url: result.override.url }
      : null,
    advisory: result.isAdvisory ?? false,
    answer: result.answer ?? null,
    reason: result.reason,
    findings: findingsOf(result),
    errorClass: result.fault?.traits.errorClass ?? null,
    question: result.question ?? null,
    expect: result.expect ?? [],
    passOn: result.passOn ?? [],
    result: result.reply.text,
    structuredOutput: result.reply.structured ?? null,
    votes: result.votes ?? null,
    parts: result.parts ?? null,
    cached: result.cached,
    model: result.reply.model ?? null,
    claudeVersion: result.reply.claudeVersion ?? null,
    sessionId: result.reply.printed?.envelope?.sessionId ?? null,
    usage: result.usage,
    scope: result.scope ? describeScope(result.scope) : null,
    notes: result.notes ?? [],
    warnings: result.warnings ?? [],
    denied: result.denied,
    fingerprint: result.fingerprint ?? null,
    replay: result.replay ?? null,
  }
}

function describeScope(scope: Scope): object {
  const { range, judged, leftOut, inputs } = scope
  return {
    range,
    judged: judged.map(describeFile),
    notShown: describeNotShown(scope),
    leftOut: leftOut.map(describeFile),
    inputs,
  }
}
