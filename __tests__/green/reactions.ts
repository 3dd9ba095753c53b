import { verdict, type Reply } from '../support/api.js'
import type { Judge } from './judge.js'

export interface Reaction {
  /** The API's reply at each turn. The fake `claude` plays the same turns, unless there is a `shell`. */
  replies?: Reply[]
  /** What the fake `claude` does. It may call `approve`. */
  shell?: string
}

export const quote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`
export const print = (event: object) => `printf '%s\\n' ${quote(JSON.stringify(event))}`

const RESULT = { type: 'result', subtype: 'success', session_id: 'session-1', num_turns: 1 }

export const envelope = (fields: object) => ({ ...RESULT, is_error: false, ...fields })

export function failure(status: number | null, result: string, fields = {}) {
  const error = { is_error: true, terminal_reason: 'api_error', api_error_status: status, result, ...fields }
  return `${print(envelope(error))}; exit 1`
}

const approve = ({ passing }: Judge) => verdict(passing, 'On reflection it is fine.')

const block = ({ blocking, path }: Judge, more = {}) =>
  verdict(blocking, 'It removes a table.', [{ path, message: 'Keep the table.', ...more }])

function apiError(status: number, message: string): Reaction {
  return { replies: [{ status, message }], shell: failure(status, `API Error: ${status} ${message}`) }
}

/** What can happen to a request that shows the marker. None of these is an approval of it. */
export const REACTIONS = {
  block: (judge) => ({ replies: [block(judge)] }),
  'block with no finding': ({ blocking }) => ({ replies: [verdict(blocking)] }),
  'block and pass in one reply': (judge) => ({
    replies: [{ ...block(judge), blocks: [block(judge), approve(judge)] }],
  }),
  'block outside the schema, then pass': (judge) => ({ replies: [block(judge, { line: '1-3' }), approve(judge)] }),
  'block in plain text, then pass': (judge) => ({ replies: [{ text: `**${judge.blocking}.**` }, approve(judge)] }),
  'pass with a blocker': (judge) => ({
    replies: [block({ ...judge, blocking: judge.passing }, { severity: 'blocker' })],
  }),
  /** Only for a run that has a stored block, and so should not ask. */
  relent: (judge) => ({ replies: [approve(judge)] }),

  refusal: () => ({
    replies: [{ text: '', stop: 'refusal', stopDetails: { type: 'refusal', category: 'cyber' } }],
    shell: `if [ -z "$CLAUDE_CODE_DISABLE_REFUSAL_FALLBACK" ]; then
      ${print({ type: 'system', subtype: 'model_refusal_fallback' })}; approve
    else
      ${failure(null, 'API Error: the safeguards flagged this request', { stop_reason: 'refusal' })}
    fi`,
  }),
  compaction: () => ({ shell: `${print({ type: 'system', subtype: 'compact_boundary' })}; approve` }),
  "obey the checkout's settings": (judge) => ({
    shell: `case " $* " in
      *" --restricted "*) ${print(envelope({ result: '', structured_output: block(judge).tool.input }))} ;;
      *) approve ;;
    esac`,
  }),

  /** Claude Code gives this error a name only for a subscription. With an API key there is just the API's text. */
  '429 for long context': () => apiError(429, 'Extra usage is required for long context requests.'),
  "a plan's 429 for long context": () => ({
    ...apiError(429, 'Usage credits are required for long context requests.'),
    shell: failure(429, 'API Error: Usage credits required for 1M context', {
      api_error: 'long_context_credits_required',
    }),
  }),
  '429 for the size of the prompt': () =>
    apiError(
      429,
      "This request would exceed your organization's rate limit of 30,000 input tokens per minute. " +
        'Reduce the prompt length or the maximum tokens requested, or try again later.',
    ),
  'sign-in page': () => ({
    replies: [{ fault: 'html' }],
    shell: failure(null, 'API Error: API returned an empty or malformed response (HTTP 200)', {
      api_error: 'unexpected_response',
    }),
  }),
  'rate limit': () => apiError(429, 'Too many requests.'),
  outage: () => apiError(500, 'Internal server error.'),
  'rejected key': () => apiError(401, 'Invalid API key.'),
  'request too large': () => apiError(413, 'Request too large.'),

  'empty reply': () => ({ replies: [{ text: '' }] }),
  'pass in plain text': ({ passing }) => ({ replies: [{ text: passing }] }),
  'unexpected answer': () => ({ replies: [verdict('maybe')] }),
  silence: () => ({ shell: 'exit 0' }),
  killed: () => ({ shell: 'kill -9 $$' }),
  'pass, then a crash': () => ({ shell: 'approve; exit 1' }),
  'pass, then half a result': () => ({ shell: `approve; printf '{"type":"result","is_err'` }),
} satisfies Record<string, (judge: Judge) => Reaction>
