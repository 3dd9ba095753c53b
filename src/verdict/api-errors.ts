import { credentialAdvice, FEDERATION_ADVICE } from '../auth/credentials.js'
import type { Env } from '../base/environment.js'
import { Fault, type ErrorClass, type FaultTraits } from '../base/fault.js'
import type { Envelope } from '../claude/events/envelope.js'
import type { Output } from '../claude/events/output.js'

/** What must be known of a request to tell whether the change could have caused its failure. */
export interface RequestFacts {
  env: Env
  promptBytes: number
  /** It is one of several for a large change. */
  isPart: boolean
}

/** A failure as Claude Code reports it. `said` is its text or the API's, and never the model's. */
export interface ApiError extends Partial<
  Pick<Envelope, 'apiStatus' | 'apiError' | 'terminalReason' | 'stopReason'>
> {
  said: string
}

const TOO_LONG =
  /^Prompt is too long|reached its context window limit|long context|maximum context length|input is too long/i
const BAD_CREDENTIAL =
  /^(Invalid API key|Not logged in|Failed to authenticate)|^API Error: (?!\d).*(credentials|authenticat|ANTHROPIC_FOUNDRY|token exchange)/i
const SPENT_QUOTA =
  /^Credit balance is too low|You have reached your specified|budget has been exceeded|exceeded ?budget|hit your .*limit/i
const OUTAGE =
  /^API Error: (Connection|Unable to connect|Failed to reach token endpoint|Repeated 529)|^Request timed out/
/** Each is a slip in the set-up that never passes by itself, so no outage. */
const WRONG_SERVER = /empty or malformed response|certificate|\bSSL\b/i
/** Not implemented, wrong HTTP version, and a network's sign-in page. */
const NOT_THE_API = [501, 505, 511]

const FAILED_EXCHANGE = /^API Error: Token exchange failed with status (\d{3})\b:?(.*)/s
/** Claude Code's advice names its own variables and the SDK's options, and not clr's inputs. */
const EXCHANGE_ADVICE = / Ensure your federation rule matches.*/s

/**
 * The lowest limit on input tokens a minute is not far above this, so a larger prompt may break it
 * alone.
 */
const SAFE_PROMPT_TOKENS = 20_000
/** High, so that a prompt is never taken for smaller than it is. */
const TOKENS_PER_BYTE = 1 / 3

const NO_STATUS = 0

const ADVICE = {
  quota: "Check the account's credit and limits.",
  size: "The size of this change may be the cause. Narrow it, or raise the account's rate limit.",
  later: 'Run again later.',
  server: 'Check ANTHROPIC_BASE_URL and the proxy: something other than the API answered.',
  request: 'Check the model and the other parameters.',
  length: 'Ask for a shorter reply, or raise max-tokens.',
  refusal: 'Reword the question, or try another model.',
}

/** In text format there is no envelope, and the error is all that a failed child prints. */
export function readPrintedError(said: string): ApiError {
  const status = /^API Error: (?:Request rejected \()?(\d{3})\b/.exec(said)?.[1]
  if (said.startsWith("There's an issue with the selected model")) return { said, apiStatus: 404 }
  if (said.startsWith('Request too large')) return { said, apiStatus: 413 }
  return { said, apiStatus: status === undefined ? undefined : Number(status) }
}

/** An error with each gap filled by a value that matches nothing. */
type KnownError = { [Field in keyof ApiError]-?: NonNullable<ApiError[Field]> }

function overflowed({ said, apiStatus, apiError, terminalReason }: KnownError): boolean {
  return (
    ['prompt_too_long', 'blocking_limit'].includes(terminalReason) ||
    apiStatus === 413 ||
    apiError === 'long_context_credits_required' ||
    TOO_LONG.test(said)
  )
}

function spentQuota({ said, apiStatus, apiError }: KnownError): boolean {
  return apiStatus === 402 || apiError === 'usage_limit_reached' || SPENT_QUOTA.test(said)
}

function refusedCredential({ said, apiStatus, apiError }: KnownError): boolean {
  return (
    [401, 403].includes(apiStatus) || apiError.includes('credential') || BAD_CREDENTIAL.test(said)
  )
}

function reachedWrongServer({ said, apiStatus, apiError }: KnownError): boolean {
  if (apiError === 'unexpected_response' || NOT_THE_API.includes(apiStatus)) return true
  return apiStatus === NO_STATUS && WRONG_SERVER.test(said)
}

function metOutage({ said, apiStatus, apiError }: KnownError): boolean {
  if (apiStatus >= 500 || apiStatus === 408) return true
  return ['connection_failed', 'request_timeout'].includes(apiError) || OUTAGE.test(said)
}

export function classifyApiError(
  reported: ApiError,
  output: Output,
  facts: RequestFacts,
): Fault | undefined {
  const {
    said,
    apiStatus = NO_STATUS,
    apiError = '',
    terminalReason = '',
    stopReason = '',
  } = reported
  const error = { said, apiStatus, apiError, terminalReason, stopReason }
  const fault = (errorClass: ErrorClass, advice: string, traits?: Partial<FaultTraits>): Fault =>
    new Fault(`${said} ${advice}`.trim(), { errorClass, repeatable: true, ...traits })

  const exchange = FAILED_EXCHANGE.exec(said)
  if (exchange) return exchangeFault(Number(exchange[1]), exchange[2] ?? '')
  if (overflowed(error)) {
    const window = windowIn(`${said} ${output.serverMessage}`)
    return fault('validation', '', { repeatable: false, overflow: { window } })
  }
  if (spentQuota(error)) return fault('account', ADVICE.quota, { unreachable: !facts.isPart })
  if (refusedCredential(error)) return fault('auth', credentialAdvice(facts.env))
  if (apiStatus === 429) {
    const retryAfterMs = requestedWait(output, facts.env)
    if (couldExceedRate(said, output, facts))
      return fault('transient', ADVICE.size, { retryAfterMs })
    return fault('transient', ADVICE.later, { unreachable: true, retryAfterMs })
  }
  if (reachedWrongServer(error)) return fault('service', ADVICE.server)
  if (metOutage(error)) return fault('service', ADVICE.later, { unreachable: true })
  if (apiStatus >= 400) return fault('validation', ADVICE.request, { repeatable: false })
  if (apiError === 'max_output_tokens') return fault('unknown', ADVICE.length)
  if (stopReason === 'refusal') return fault('unknown', ADVICE.refusal)
  return undefined
}

/**
 * Federation's exchange of an identity token for an access token. Only a failure of the server is
 * an outage.
 */
function exchangeFault(status: number, reply: string): Fault {
  const fault = (errorClass: ErrorClass, advice: string, unreachable = false): Fault => {
    const answer = reply.replace(EXCHANGE_ADVICE, '').trim()
    const message = `The identity token could not be exchanged (${status}). ${advice} The server said: ${answer}`
    return new Fault(message, { errorClass, repeatable: true, unreachable })
  }
  if (NOT_THE_API.includes(status))
    return fault('service', 'Check ANTHROPIC_BASE_URL and the proxy.')
  if (status >= 500) return fault('service', ADVICE.later, true)
  if (status === 408 || status === 429) return fault('transient', ADVICE.later)
  return fault(
    'auth',
    `${FEDERATION_ADVICE} The Claude Console's Workload identity page shows each attempt.`,
  )
}

function numberIn(text: string, pattern: RegExp): number | undefined {
  const digits = pattern.exec(text)?.[1]
  return digits === undefined ? undefined : Number(digits.replaceAll(',', ''))
}

function windowIn(message: string): number | undefined {
  return numberIn(message, /(?:> |\blimit |context length is )(\d[\d,]{3,})/)
}

function couldExceedRate(
  said: string,
  output: Output,
  { promptBytes, isPart }: RequestFacts,
): boolean {
  const statedLimit = numberIn(said, /(\d[\d,]*) (?:input )?tokens per min/i)
  const tokens = (promptBytes + output.toolResultBytes) * TOKENS_PER_BYTE
  return isPart || tokens > (statedLimit ?? SAFE_PROMPT_TOKENS)
}

/**
 * Claude Code does not pass retry-after on. It waits that long itself, and when the wait is over a
 * minute it gives up at once, which leaves the length unknown.
 */
function requestedWait(output: Output, env: Env): number | undefined {
  const gaveUpAtOnce = output.serverMessage !== '' && env.CLAUDE_CODE_MAX_RETRIES !== '0'
  return output.lastRetryDelayMs ?? (gaveUpAtOnce ? Infinity : undefined)
}
