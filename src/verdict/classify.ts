import { credentialAdvice } from '../auth/credentials.js'
import { EXIT, Fault } from '../base/fault.js'
import { clip } from '../base/text.js'
import type { Envelope } from '../claude/events/envelope.js'
import type { Output } from '../claude/events/output.js'
import type { Reply } from '../claude/process/supervise.js'
import { isGate, type Options } from '../options/derive.js'
import type { RawReply } from './answer.js'
import { classifyApiError, readPrintedError, type RequestFacts } from './api-errors.js'

export const AS_ROOT =
  'Claude Code will not bypass permissions as root. Use --profile ci or --no-skip-permissions, or run as another user.'

/** These each keep one meaning, so a child's own is not passed on. */
const RESERVED_EXIT_CODES: number[] = [EXIT.ok, EXIT.invalid, EXIT.deadline, EXIT.fail]

export function budgetFault(): Fault {
  return new Fault('The budget was spent before there was an answer. Raise max-budget-usd.')
}

export function invalidAnswer(message: string): Fault {
  return new Fault(message, { errorClass: 'validation', exitCode: EXIT.invalid, repeatable: true })
}

/** Why the child failed, if it did. `strict` also distrusts a reply with exit code 0. */
export function classify(reply: Reply, strict: boolean, facts: RequestFacts): Fault | undefined {
  const { exit, output, stopped } = reply
  const { envelope } = output
  if (stopped) {
    return stopped.amend(
      {},
      `${stopped.message} Claude Code's last activity: ${output.lastActivity ?? 'none seen'}.`,
    )
  }
  if (output.oversized) {
    return new Fault('Claude Code printed an event of over 64 MiB. Ask for less output.', {
      errorClass: 'process',
    })
  }
  if (output.keyRejected && !envelope) {
    const message = `The API rejected the credential (401). ${credentialAdvice(facts.env)}`
    return new Fault(message, { errorClass: 'auth', repeatable: true })
  }
  if (exit.code === 0 && !(strict && envelope?.isError)) return undefined

  const fault = envelope?.isError
    ? fromEnvelope(envelope, reply, facts)
    : withoutEnvelope(reply, facts)
  const keepsOwnCode =
    fault.traits.exitCode === EXIT.invalid || RESERVED_EXIT_CODES.includes(exit.code)
  return keepsOwnCode ? fault : fault.amend({ exitCode: exit.code })
}

/** The child succeeded, and yet there is nothing that can be trusted as its reply. */
export function findMissingReply(
  output: Output,
  { text, structured }: RawReply,
  options: Options,
): Fault | undefined {
  if (!output.envelope && (output.sawJson || options.strictReplies)) {
    const message = "Claude Code's output ended without a complete result. Run again."
    return new Fault(message, { errorClass: 'process', repeatable: true })
  }
  if (output.compacted && isGate(options)) {
    const message =
      'Claude Code summarised the conversation, so the judge no longer had the question or the change.'
    return new Fault(message, { errorClass: 'validation', overflow: {} })
  }
  if (output.swappedModel && isGate(options)) {
    const message =
      'The model refused, and Claude Code let an older one answer. Reword the question, or set model.'
    return new Fault(message, { errorClass: 'unknown' })
  }
  if (output.envelope?.unasked) {
    return new Fault(
      'Claude Code took the message for a command and never asked the model. Do not start it with "/".',
    )
  }
  if (text.trim() === '' && structured === undefined) {
    return new Fault('The reply was empty. Run again, or reword the message.', {
      errorClass: 'unknown',
      repeatable: true,
    })
  }
  return undefined
}

function asSentence(text: string): string {
  return clip(text.trim(), 1000).replace(/\.?$/, '.')
}

function fromEnvelope(envelope: Envelope, { exit, output }: Reply, facts: RequestFacts): Fault {
  const { subtype } = envelope
  const said = asSentence(
    envelope.result || envelope.errors.join(' ') || `Claude Code reported ${subtype}`,
  )
  if (subtype === 'error_max_turns') return new Fault(`${said} Raise max-turns.`)
  if (subtype === 'error_max_budget_usd') return new Fault(`${said} Raise max-budget-usd.`)
  if (subtype === 'error_max_structured_output_retries') {
    return invalidAnswer(`The model's replies did not fit the schema. ${said}`)
  }
  const apiFault = classifyApiError({ ...envelope, said }, output, facts)
  if (apiFault) return apiFault
  if (exit.code === 2)
    return new Fault(`${said} Run again.`, { errorClass: 'transient', repeatable: true })
  if (subtype === 'error_during_execution') {
    return new Fault(`${said} Run again.`, { errorClass: 'process', repeatable: true })
  }
  return new Fault(said, { errorClass: 'unknown', repeatable: true })
}

function withoutEnvelope({ exit, output, stderr }: Reply, facts: RequestFacts): Fault {
  if (exit.signal || exit.code > 128) {
    const how = exit.signal ?? `a signal (exit code ${exit.code})`
    const message = `Claude Code was ended by ${how}. Check the machine's memory, and run again.`
    return new Fault(message, { errorClass: 'process', repeatable: true })
  }
  const printed = output.format === 'text' ? readPrintedError(asSentence(output.text)) : undefined
  return (printed && classifyApiError(printed, output, facts)) ?? fromStderr(stderr, exit.code)
}

function fromStderr(stderr: string, code: number): Fault {
  const flag = /unknown option '(--[\w-]+)/.exec(stderr)?.[1]
  if (flag !== undefined) {
    const problem = `This Claude Code is too old: it does not know ${flag}, and clr never runs with less.`
    return new Fault(`${problem} Update it, or set claude-version.`)
  }
  if (stderr.includes('cannot be used with root/sudo privileges')) return new Fault(AS_ROOT)
  const lastLine = clip(stderr.trim().split('\n').at(-1) ?? '', 500)
  const detail = lastLine ? `: ${lastLine}` : '. Set verbosity to 4 to see its command.'
  const errorClass = code === 2 || /rate.limit/i.test(stderr) ? 'transient' : 'unknown'
  return new Fault(`Claude Code exited with code ${code}${detail}`, {
    errorClass,
    repeatable: true,
  })
}
