import type { Envelope } from '../claude/events/envelope.js'
import type { Reply } from '../claude/process/supervise.js'
import { EXIT, Fault, type ErrorClass, type FaultTraits } from '../base/fault.js'
import { clip } from '../base/text.js'

const CHECK_KEY = 'Check anthropic-api-key (ANTHROPIC_API_KEY) or claude-code-oauth-token (CLAUDE_CODE_OAUTH_TOKEN).'
export const AS_ROOT =
  'Claude Code will not bypass permissions as root. Use --profile ci or --no-skip-permissions, or run as another user.'
const SHRINK = 'Narrow the change with paths or exclude, or send less.'
const OUTAGES = ['connection_failed', 'unexpected_response', 'request_timeout']

export function budgetFault(): Fault {
  return new Fault('The budget was spent before there was an answer. Raise max-budget-usd.')
}

export function invalidAnswer(message: string): Fault {
  return new Fault(message, { errorClass: 'validation', exitCode: EXIT.invalid, repeatable: true })
}

/** Why the child gave no usable reply, if that is so. `strict` also distrusts a reply with exit code 0. */
export function classify({ exit, output, stderr, stopped }: Reply, strict: boolean): Fault | undefined {
  if (stopped)
    return stopped.amend({}, `${stopped.message} Claude Code's last activity: ${output.lastActivity ?? 'none seen'}.`)
  if (output.oversized)
    return new Fault('Claude Code printed an event of over 64 MiB. Ask for less output.', { errorClass: 'process' })
  const { envelope } = output
  if (output.keyRejected && !envelope)
    return new Fault(`The API rejected the credential (401). ${CHECK_KEY}`, { errorClass: 'auth', repeatable: true })
  if (exit.code === 0 && !(strict && envelope?.isError)) return undefined

  // 3, 4 and 5 each keep one meaning.
  const exitCode = ([EXIT.ok, EXIT.invalid, EXIT.deadline, EXIT.fail] as number[]).includes(exit.code)
    ? EXIT.error
    : exit.code
  if (envelope?.isError) return fromEnvelope(envelope, exit.code, exitCode)
  if (exit.signal || exit.code > 128) {
    const how = exit.signal ?? `a signal (exit code ${exit.code})`
    return new Fault(`Claude Code was ended by ${how}. Check the machine's memory, and run again.`, {
      errorClass: 'process',
      exitCode,
      repeatable: true,
    })
  }
  return fromStderr(stderr, exit.code).amend({ exitCode })
}

function fromEnvelope(envelope: Envelope, childCode: number, exitCode: number): Fault {
  const { subtype, terminalReason, apiStatus: status = 0, apiError = '' } = envelope
  const said = clip(envelope.result || envelope.errors.join(' ') || `Claude Code reported ${subtype}`, 1000).replace(
    /\.?$/,
    '.',
  )
  const fault = (errorClass: ErrorClass, advice: string, traits: FaultTraits = {}): Fault =>
    new Fault(`${said} ${advice}`, { errorClass, exitCode, repeatable: true, ...traits })
  const final = { repeatable: false }
  const unreachable = { unreachable: true }

  if (subtype === 'error_max_turns') return fault('runner', 'Raise max-turns.', final)
  if (subtype === 'error_max_budget_usd') return fault('runner', 'Raise max-budget-usd.', final)
  if (subtype === 'error_max_structured_output_retries')
    return invalidAnswer(`The model's replies did not fit the schema. ${said}`)
  if (status === 413 || terminalReason === 'prompt_too_long' || terminalReason === 'blocking_limit')
    return fault('validation', SHRINK, final)
  if (status === 401 || status === 403 || apiError === 'no_credential') return fault('auth', CHECK_KEY)
  // With a status, the text is the API's or Claude Code's and never the model's.
  if (
    status === 402 ||
    (status === 400 && /^(Credit balance is too low|API Error: 400 You have reached your specified)/.test(said))
  ) {
    return fault('account', "Check the account's credit and limits.", unreachable)
  }
  if (status === 429) return fault('transient', 'Run again later.', unreachable)
  if (status >= 500 || status === 408 || OUTAGES.includes(apiError))
    return fault('service', 'Run again later.', unreachable)
  if (status >= 400) return fault('validation', 'Check the model and the other parameters.', final)
  if (apiError === 'max_output_tokens') return fault('unknown', 'Ask for a shorter reply, or raise max-tokens.')
  if (envelope.stopReason === 'refusal') return fault('unknown', 'Reword the question, or try another model.')
  return fault(
    childCode === 2 ? 'transient' : subtype === 'error_during_execution' ? 'process' : 'unknown',
    'Run again.',
  )
}

function fromStderr(stderr: string, code: number): Fault {
  const flag = /unknown option '(--[\w-]+)/.exec(stderr)?.[1]
  if (flag !== undefined) {
    return new Fault(
      `This Claude Code is too old: it does not know ${flag}, and clr never runs with less. Update it, or set claude-version.`,
    )
  }
  if (stderr.includes('cannot be used with root/sudo privileges')) {
    return new Fault(AS_ROOT)
  }
  const said = clip(stderr.trim().split('\n').at(-1) ?? '', 500)
  const message = `Claude Code exited with code ${code}${said ? `: ${said}` : '. Run again with verbosity 4 to see its command.'}`
  return new Fault(message, {
    errorClass: code === 2 || /rate.limit/i.test(stderr) ? 'transient' : 'unknown',
    repeatable: true,
  })
}
