import { subjectOf } from '../cases/case.js'
import type { CheckFigures, Evaluation, Row } from '../measure.js'

/** The `evaluation` field of the report. */
export function describeEvaluation({ checks, repeat, against, notes }: Evaluation): object {
  return { repeat, against: against ?? null, notes, checks: checks.map(describeCheck) }
}

function describeCheck(check: CheckFigures): object {
  const { name, judged, skipped, blocked, errors, flipped, falseBlocks, misses } = check
  return {
    name,
    judged,
    skipped,
    blocked,
    errors,
    flipped,
    falseBlocks,
    misses,
    costUsd: check.usage.costUsd,
    totalCostUsd: check.totalCostUsd,
    costPerChangeUsd: check.costPerChangeUsd ?? null,
    medianMs: check.medianMs ?? null,
    p95Ms: check.p95Ms ?? null,
    rates: Object.fromEntries(
      Object.entries(check.rates).map(([rate, value]) => [rate, value ?? null]),
    ),
    cases: check.rows.map((row) => ({ ...describeRow(row), replay: check.replay(row) })),
  }
}

function describeRow({
  case: one,
  trial,
  earlier,
  label,
  mistake,
  changed,
  usage,
  totalCostUsd,
}: Row): object {
  return {
    id: one.id,
    kind: one.kind,
    subject: subjectOf(one),
    history: one.isHistory,
    reverted: one.reverted,
    messageWithheld: one.messageWithheld,
    should: label?.should ?? null,
    note: label?.note ?? null,
    verdict: trial.verdict,
    reason: trial.reason,
    mistake: mistake ?? null,
    flipped: trial.flipped,
    samples: trial.samples,
    against: earlier ? { verdict: earlier.verdict, reason: earlier.reason, changed } : null,
    costUsd: usage.costUsd,
    totalCostUsd,
  }
}
