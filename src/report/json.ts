import { VERSION } from '../base/version.js'
import type { Result, Run } from './run.js'
import { usageOf } from './words.js'

const FORMAT_VERSION = 1

/** The `report` file. Within one version fields are only ever added. */
export function renderReport(run: Run): string {
  const report = {
    version: FORMAT_VERSION,
    clrVersion: VERSION,
    ...describe(run.overall),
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
    exitCode: result.exitCode,
    answer: result.answer ?? null,
    reason: result.reason,
    findings: result.findings,
    errorClass: result.fault?.errorClass ?? null,
    question: result.question ?? null,
    expect: result.expect ?? [],
    passOn: result.passOn ?? [],
    result: result.text,
    structuredOutput: result.structured ?? null,
    votes: result.votes ?? null,
    cached: result.cached,
    model: result.model ?? null,
    claudeVersion: result.claudeVersion ?? null,
    sessionId: result.envelope?.sessionId ?? null,
    usage: result.usage,
    scope: result.scope ?? null,
    notes: result.notes ?? [],
    fingerprint: result.fingerprint ?? null,
    replay: result.replay ?? null,
  }
}
