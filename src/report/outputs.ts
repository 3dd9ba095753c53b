import { clip } from '../base/text.js'
import { summaryFields } from './fields.js'
import type { Run } from './run.js'

/** A later step cannot start if one of its variables is over 128 KiB, and outputs are usually read through one. */
const OUTPUT_LIMIT = 100_000

export const OUTPUTS = {
  outcome: 'pass, skipped, fail, invalid or error. With checks, the worst of them.',
  answer: 'The answer, spelled as in expect. Empty if there was no valid one.',
  reason: 'The model’s reason, or what went wrong.',
  findings: 'A JSON array of {path, line, message}.',
  result: 'The reply, cut to 100,000 bytes.',
  'result-file': 'The path of a file that holds the whole reply.',
  'structured-output': 'The structured reply, as JSON.',
  results: 'With checks: a JSON object of {outcome, answer, reason} by check name.',
  checks: 'With checks: a JSON array of the names of those that the change triggers.',
  'exit-code': 'The step’s exit code.',
  'error-class':
    'transient, account, auth, service, process, validation, runner or unknown. Empty if there was no error.',
  attempts: 'How many times Claude Code was started.',
  cached: 'true if a stored verdict was reused and nothing was asked.',
  model: 'The model that answered.',
  'num-turns': 'Turns, over all attempts.',
  'duration-ms': 'How long the run took.',
  command: 'The command that repeats the run in a clone.',
  'session-id': 'Claude Code’s session id.',
  'is-error': 'true if the run or Claude Code reported an error.',
  subtype: 'The subtype of Claude Code’s result.',
  'input-tokens': 'Input tokens, over all attempts, without those written to or read from the prompt cache.',
  'output-tokens': 'Output tokens, over all attempts.',
  'total-cost-usd': 'The cost that Claude Code reported, over all attempts.',
} as const

export function renderOutputs(run: Run, resultFile: string): Record<keyof typeof OUTPUTS, string | number | boolean> {
  const { overall, checks } = run
  const fields = summaryFields(run)
  const reasonLimit = Math.max(50, Math.floor(OUTPUT_LIMIT / 2 / (checks?.length ?? 1)))
  const results = checks?.map(({ name, outcome, answer = '', reason }) => [
    name,
    { outcome, answer, reason: clip(reason, reasonLimit) },
  ])
  const triggered = run.listed ?? checks?.filter(({ outcome }) => outcome !== 'skipped').map(({ name }) => name)
  let room = OUTPUT_LIMIT
  const findings = (checks ?? [overall])
    .flatMap((result) => result.findings)
    .map((finding) => ({ ...finding, message: clip(finding.message, 4000) }))
    .filter((finding) => (room -= Buffer.byteLength(JSON.stringify(finding)) + 2) > 0)
  return {
    outcome: overall.outcome,
    answer: overall.answer ?? '',
    reason: clip(overall.reason, OUTPUT_LIMIT),
    findings: JSON.stringify(findings),
    result: clip(overall.text, OUTPUT_LIMIT, '\n… (cut; the result-file output has all of it)'),
    'result-file': resultFile,
    'structured-output': overall.structured === undefined ? '' : JSON.stringify(overall.structured),
    results: JSON.stringify(Object.fromEntries(results ?? [])),
    checks: JSON.stringify(triggered ?? []),
    'exit-code': overall.exitCode,
    'error-class': overall.fault?.errorClass ?? '',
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
    'output-tokens': fields.output_tokens,
    'total-cost-usd': fields.total_cost_usd,
  }
}
