import { SUMMARY_FIELDS } from '../options/kinds.js'
import type { Options } from '../options/derive.js'
import { resultsOf, type Run } from './run.js'
import { usageOf } from './words.js'

type Field = (typeof SUMMARY_FIELDS)[number]

const SETS = {
  minimal: ['subtype', 'is_error', 'total_cost_usd'],
  standard: [
    'type',
    'subtype',
    'session_id',
    'is_error',
    'input_tokens',
    'output_tokens',
    'total_cost_usd',
  ],
  full: SUMMARY_FIELDS,
} satisfies Record<string, readonly Field[]>

export function chosenFields(options: Options): Field[] {
  const isSet = (item: string): item is keyof typeof SETS => item in SETS
  return [
    ...new Set(options['summary-fields'].flatMap((item) => (isSet(item) ? SETS[item] : item))),
  ]
}

/**
 * The summary's fields, which are step outputs too. Amounts cover all attempts, votes and checks.
 */
export function summaryFields(run: Run): Record<Field, string | number | boolean> {
  const { outcome, reply } = run.overall
  const envelope = reply.printed?.envelope
  const usage = usageOf(run)
  const asked = resultsOf(run).filter((result) => result.outcome !== 'skipped')
  return {
    type: 'result',
    subtype: envelope?.subtype ?? (run.overall.cached ? 'success' : ''),
    session_id: envelope?.sessionId ?? '',
    is_error: outcome === 'error' || envelope?.isError === true,
    input_tokens: usage.inputTokens,
    output_tokens: usage.outputTokens,
    total_cost_usd: usage.costUsd,
    cache_creation_input_tokens: usage.cacheCreationInputTokens,
    cache_read_input_tokens: usage.cacheReadInputTokens,
    model: reply.model ?? '',
    num_turns: usage.turns,
    duration_ms: run.durationMs,
    stop_reason: envelope?.stopReason ?? '',
    attempts: usage.attempts,
    cached: asked.length > 0 && asked.every(({ cached }) => cached),
    outcome,
  }
}
