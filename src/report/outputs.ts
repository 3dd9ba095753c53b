import { clip } from '../base/text.js'
import { exitCodeOf } from '../verdict/decide.js'
import type { Finding } from '../verdict/findings.js'
import { summaryFields } from './fields.js'
import { findingsOf, resultsOf, type Run } from './run.js'

/**
 * A later step cannot start if one of its variables is over 128 KiB, and outputs are usually read
 * through one.
 */
const OUTPUT_LIMIT = 100_000

export const OUTPUTS = {
  outcome:
    'pass, skipped, fail, invalid or error. With checks, the worst that blocks, or else the worst.',
  waiver:
    'advisory, override or outage: why a fail, invalid or error does not fail the step. Otherwise empty.',
  answer: 'The answer, spelled as in expect. Empty if there was no valid one.',
  reason: 'The model’s reason, or what went wrong.',
  findings:
    'A JSON array of {check, path, line, message, severity}. If they pass 100,000 bytes, the last item says how many are left out.',
  result: 'The reply, cut to 100,000 bytes.',
  'result-file': 'The path of a file that holds the whole reply.',
  'structured-output':
    'The structured reply, as JSON. Past 100,000 bytes it is empty, with a warning, and result-file has it.',
  results: 'With checks: a JSON object of {outcome, answer, reason, waiver} by check name.',
  checks: 'With checks: a JSON array of the names of those that the change triggers.',
  'exit-code': 'The step’s exit code.',
  'error-class':
    'transient, account, auth, service, process, validation, runner or unknown. Empty if there was no error.',
  attempts: 'How many times Claude Code was started.',
  cached: 'true if a stored verdict was reused and nothing was asked.',
  model: 'The model that answered.',
  'num-turns': 'Turns, over all attempts.',
  'duration-ms': 'How long the run took.',
  command: 'The command that repeats the run in a clone. With checks, it repeats the worst one.',
  'session-id': 'Claude Code’s session id.',
  'is-error': 'true if the run or Claude Code reported an error.',
  subtype: 'The subtype of Claude Code’s result.',
  'input-tokens':
    'Input tokens, over all attempts, without those written to or read from the prompt cache.',
  'cache-creation-input-tokens': 'Input tokens written to the API’s prompt cache.',
  'cache-read-input-tokens':
    'Input tokens read from the API’s prompt cache, at a small part of the price.',
  'output-tokens': 'Output tokens, over all attempts.',
  'total-cost-usd': 'The cost that Claude Code reported, over all attempts.',
} as const

export function renderOutputs(
  run: Run,
  resultFile: string,
): Record<keyof typeof OUTPUTS, string | number | boolean> {
  const { overall, checks } = run
  const fields = summaryFields(run)
  const reasonLimit = Math.max(50, Math.floor(OUTPUT_LIMIT / 2 / (checks?.length ?? 1)))
  const results = checks?.map(({ name, outcome, answer = '', reason, waiver = '' }) => [
    name,
    { outcome, answer, reason: clip(reason, reasonLimit), waiver },
  ])
  const triggered =
    run.listed ??
    checks?.filter(({ outcome }) => outcome !== 'skipped').map(({ selector }) => selector)
  return {
    outcome: overall.outcome,
    waiver: overall.waiver ?? '',
    answer: overall.answer ?? '',
    reason: clip(overall.reason, OUTPUT_LIMIT),
    findings: JSON.stringify(findingsThatFit(run)),
    result: clip(
      overall.reply.text,
      OUTPUT_LIMIT,
      '\n… (cut; the result-file output has all of it)',
    ),
    'result-file': resultFile,
    'structured-output': structuredThatFits(run) ?? '',
    results: JSON.stringify(Object.fromEntries(results ?? [])),
    checks: JSON.stringify(triggered ?? []),
    'exit-code': exitCodeOf(overall),
    'error-class': overall.fault?.traits.errorClass ?? '',
    attempts: fields.attempts,
    cached: fields.cached,
    model: fields.model,
    'num-turns': fields.num_turns,
    'duration-ms': fields.duration_ms,
    command: overall.replay?.command ?? '',
    'session-id': fields.session_id,
    'is-error': fields.is_error,
    subtype: fields.subtype,
    'input-tokens': fields.input_tokens,
    'cache-creation-input-tokens': fields.cache_creation_input_tokens,
    'cache-read-input-tokens': fields.cache_read_input_tokens,
    'output-tokens': fields.output_tokens,
    'total-cost-usd': fields.total_cost_usd,
  }
}

/**
 * Part of a JSON document is no use to a later step, so one that is too large is left out whole.
 */
function structuredThatFits({ overall }: Run): string | undefined {
  const json =
    overall.reply.structured === undefined ? '' : JSON.stringify(overall.reply.structured)
  return Buffer.byteLength(json) <= OUTPUT_LIMIT ? json : undefined
}

function findingsThatFit(run: Run): Finding[] {
  const all = resultsOf(run).flatMap(findingsOf)
  const fitting: Finding[] = []
  // Room is kept for the item that tells of the rest.
  let room = OUTPUT_LIMIT - 200
  for (const finding of all) {
    const item = { ...finding, message: clip(finding.message, 4000), quote: undefined }
    room -= Buffer.byteLength(JSON.stringify(item)) + 1
    if (room < 0)
      return [
        ...fitting,
        {
          message: `${all.length - fitting.length} more findings did not fit. The report file has them all.`,
        },
      ]
    fitting.push(item)
  }
  return fitting
}

export function outputWarnings(run: Run): string[] {
  if (structuredThatFits(run) !== undefined) return []
  return [
    'The structured-output output is empty, because the reply is over 100,000 bytes. Read result-file instead.',
  ]
}
