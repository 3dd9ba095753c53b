import type { Reply } from '../claude/process/supervise.js'
import { asksForVerdict, replySchema } from '../plan/instructions.js'
import { matchAnswer } from '../options/answers.js'
import type { Options } from '../options/derive.js'
import { EXIT, Fault } from '../base/fault.js'
import { at, parseJson, stringAt } from '../base/json.js'
import { clip, oneLine } from '../base/text.js'
import { AS_ROOT, classify, invalidAnswer } from './classify.js'
import { stripFences } from './fences.js'
import { readFindings } from './findings.js'
import { failed, NO_USAGE, skipped, type Judgement } from './judgement.js'

/** Says why a value does not fit the user's json-schema, if it does not. */
export type SchemaCheck = (value: unknown) => string | undefined

/** Turns one reply into an outcome. This is the only place where a reply becomes a pass. */
export function judge(reply: Reply, options: Options, misfit?: SchemaCheck): Judgement {
  const { output } = reply
  const { envelope } = output
  const wantsObject = replySchema(options) !== undefined
  const strict = options.profile === 'ci' || options.expect.length > 0 || wantsObject
  const whole = envelope?.result ?? output.text
  const text = options['strip-fences'] ? stripFences(whole) : whole
  const known: Judgement = {
    ...skipped(''),
    text,
    envelope,
    usage: { ...NO_USAGE, ...envelope?.spend, attempts: 1 },
    usedTools: output.usedTools,
    model: output.model ?? envelope?.model,
    claudeVersion: output.version,
    child: {
      stdout: envelope && output.format === 'stream-json' ? output.envelopeText : output.text,
      stderr: reply.stderr,
      failed: reply.exit.code !== 0,
    },
  }

  const fault = classify(reply, strict) ?? (strict ? unanswered(reply, options, text) : undefined)
  if (fault) return failed(fault, known)

  const structured = !wantsObject ? undefined : output.format === 'text' ? parseJson(text) : envelope?.structured
  // Plain text is no substitute: by then Claude Code has told the model off, and "yes" may be its reply to that.
  if (wantsObject && structured === undefined)
    return failed(invalidAnswer(`The model replied in text, not with the structured answer: ${excerpt(text)}`), known)
  const problem = misfit?.(structured)
  if (problem !== undefined) return failed(invalidAnswer(`The reply does not fit json-schema: ${problem}`), known)

  const read = {
    ...known,
    structured,
    reason: stringAt(structured, 'reason') ?? '',
    findings: readFindings(structured),
  }
  if (options.expect.length === 0) return { ...read, outcome: 'pass' }
  const given = wantsObject ? scalar(at(structured, 'answer')) : text
  const answer = matchAnswer(given, options.expect)
  if (answer !== undefined) return decide(answer, read, options)
  const advice = asksForVerdict(options) ? 'List every possible answer in expect' : 'Ask for one of them alone'
  return failed(
    invalidAnswer(
      `Expected ${options.expect.join('|')} but the answer was ${excerpt(given)}. ${advice}, or set expect-strategy.`,
    ),
    known,
  )
}

/** An interactive session has no answer, only an exit code, which is passed on as it is. */
export function relayed(code: number, options: Options): Judgement {
  if (code !== EXIT.ok) {
    const refused = process.getuid?.() === 0 && !options['no-skip-permissions']
    return {
      ...failed(
        new Fault(`Claude Code exited with code ${code}. ${refused ? AS_ROOT : ''}`.trim(), { errorClass: 'unknown' }),
      ),
      exitCode: code,
    }
  }
  if (options.expect.length === 0) return { ...skipped(''), outcome: 'pass' }
  // With no message expect is ignored in silence, as the Rust tool does.
  return skipped(options.interactive ? 'expect has no effect in interactive mode, so nothing was judged.' : '')
}

/** Applies `default:VALUE`, which replaces an invalid answer and never an error. */
export function withDefault(judgement: Judgement, options: Options): Judgement {
  const strategy = options['expect-strategy']
  const answer = typeof strategy === 'object' ? matchAnswer(strategy.fallback, options.expect) : undefined
  if (judgement.outcome !== 'invalid' || answer === undefined) return judgement
  const reason = `The model gave no valid answer, so expect-strategy made it ${JSON.stringify(answer)}.`
  return decide(answer, { ...judgement, reason, defaulted: true, fault: undefined }, options)
}

function decide(answer: string, judgement: Judgement, options: Options): Judgement {
  if (options['pass-on'].includes(answer)) return { ...judgement, answer, outcome: 'pass', exitCode: EXIT.ok }
  const reason =
    judgement.reason.trim() ||
    `The answer was ${JSON.stringify(answer)}, and only ${options['pass-on'].join('|')} passes.`
  return { ...judgement, answer, reason, outcome: 'fail', exitCode: EXIT.fail }
}

/** The child exited 0, and yet there is nothing to judge. */
function unanswered({ output }: Reply, options: Options, text: string): Fault | undefined {
  const { envelope } = output
  const traits = { errorClass: 'unknown', repeatable: true } as const
  if (!envelope && (output.sawJson || options.profile === 'ci')) {
    return new Fault("Claude Code's output ended without a complete result. Run again.", {
      ...traits,
      errorClass: 'process',
    })
  }
  if (output.compacted && options.expect.length > 0) {
    const problem = 'Claude Code summarised the conversation, so the judge no longer had the question or the change.'
    return new Fault(`${problem} Narrow the change with paths or exclude, or ask for less reading.`, {
      errorClass: 'validation',
    })
  }
  if (envelope?.unasked)
    return new Fault('Claude Code took the message for a command and never asked the model. Do not start it with "/".')
  return text.trim() === '' && envelope?.structured === undefined
    ? new Fault('The reply was empty. Run again, or reword the message.', traits)
    : undefined
}

function scalar(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : ''
}

function excerpt(text: string): string {
  return JSON.stringify(oneLine(clip(text, 300)))
}
