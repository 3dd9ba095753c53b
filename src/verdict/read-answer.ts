import { Fault } from '../base/fault.js'
import { parseJson } from '../base/json.js'
import { sandboxFault } from '../claude/events/commands.js'
import { needsSandbox } from '../claude/invocation/tools.js'
import { clip, oneLine } from '../base/text.js'
import { readToolCall } from '../claude/events/dialogue.js'
import type { Output } from '../claude/events/output.js'
import type { Reply } from '../claude/process/supervise.js'
import { matchAnswer } from '../options/answers.js'
import { asksForVerdict, isGate, passesEveryAnswer, type Options } from '../options/derive.js'
import { replySchema } from '../plan/instructions.js'
import { NO_TRAIL, NO_USAGE, unanswered, type Answer, type RawReply, type Trail } from './answer.js'
import type { RequestFacts } from './api-errors.js'
import { AS_ROOT, classify, findMissingReply, invalidAnswer } from './classify.js'
import { stripFences } from './fences.js'
import { contentOf, givenAnswer, objects, type Objection } from './objection.js'
import type { SchemaCheck } from './schema.js'

/**
 * Turns what Claude Code printed into an Answer. `objection` is the first blocking answer that the
 * model gave.
 */
export function readAnswer(
  reply: Reply,
  objection: Objection | undefined,
  options: Options,
  facts: RequestFacts,
  checkSchema: SchemaCheck,
): Answer {
  const last = readLastReply(reply, options, facts, checkSchema)
  if (!objection || reply.stopped) return last
  if (last.kind === 'answered' && objects(last, options)) return last
  // Where every answer passes, an objection must not turn a failed run into a pass.
  if (last.kind !== 'answered' && passesEveryAnswer(options)) return last

  const { structured, ...content } = objection
  if (!objects(content, options))
    return unanswered(unexpected(givenAnswer(structured), options), last)
  const { usage, cached, toolCalls, denied } = last
  const raw = withAnswer(last.reply, JSON.stringify(structured), structured)
  return { kind: 'answered', ...content, reply: raw, usage, cached, toolCalls, denied }
}

function readLastReply(
  reply: Reply,
  options: Options,
  facts: RequestFacts,
  checkSchema: SchemaCheck,
): Answer {
  const { output } = reply
  const wantsObject = replySchema(options) !== undefined
  const strict = options.strictReplies || isGate(options) || wantsObject
  const paidFor = reply.stopped ? undefined : answerDroppedAtBudget(output, wantsObject)
  const trail = trailOf(reply)
  if (paidFor) trail.reply = withAnswer(trail.reply, paidFor.text, paidFor.structured)
  if (options['strip-fences']) trail.reply.text = stripFences(trail.reply.text)
  if (!wantsObject) trail.reply.structured = undefined
  else if (output.format === 'text') trail.reply.structured = parseJson(trail.reply.text)

  const { complaint } = output.commands
  if (complaint !== undefined && needsSandbox(options))
    return unanswered(sandboxFault(complaint), trail)
  const failure = paidFor ? undefined : classify(reply, strict, facts)
  const fault = failure ?? (strict ? findMissingReply(output, trail.reply, options) : undefined)
  return fault ? unanswered(fault, trail) : interpret(trail, options, checkSchema)
}

/**
 * Reads a whole reply, fresh or stored. This is the only place where one becomes a valid answer.
 */
export function interpret(trail: Trail, options: Options, checkSchema: SchemaCheck): Answer {
  const { text, structured } = trail.reply
  const wantsObject = replySchema(options) !== undefined
  // Plain text is no substitute: by then Claude Code has told the model off, and "yes" may be its
  // reply to that.
  if (wantsObject && structured === undefined) {
    return unanswered(
      invalidAnswer(`The model replied in text, not with the structured answer: ${excerpt(text)}`),
      trail,
    )
  }
  const problem = checkSchema(structured)
  if (problem !== undefined)
    return unanswered(invalidAnswer(`The reply does not fit json-schema: ${problem}`), trail)

  const given = wantsObject ? givenAnswer(structured) : text
  const value = matchAnswer(given, options.expect)
  if (isGate(options) && value === undefined) return unanswered(unexpected(given, options), trail)
  return { ...trail, kind: 'answered', ...contentOf(structured, value) }
}

/** An interactive session has no reply, only an exit code, which is passed on as it is. */
export function readExit(code: number, options: Options): Answer {
  if (code === 0) return { ...NO_TRAIL, kind: 'answered', ...contentOf(undefined, undefined) }
  const refusedAsRoot = process.getuid?.() === 0 && !options['no-skip-permissions']
  const message = `Claude Code exited with code ${code}. ${refusedAsRoot ? AS_ROOT : ''}`.trim()
  return unanswered(new Fault(message, { errorClass: 'unknown', exitCode: code }))
}

function trailOf({ output, stderr, exit }: Reply): Trail {
  const { envelope, dialogue } = output
  const stdout = envelope && output.format === 'stream-json' ? output.envelopeText : output.text
  const denied = (envelope?.denials ?? []).map(({ tool, input }) => readToolCall(tool, input))
  return {
    reply: {
      text: envelope?.result ?? output.text,
      structured: envelope?.structured,
      model: output.model,
      claudeVersion: output.version,
      printed: { stdout, stderr, failed: exit.code !== 0, envelope },
    },
    usage: { ...NO_USAGE, ...(envelope?.spend ?? dialogue.tokens), attempts: 1 },
    cached: false,
    toolCalls: dialogue.toolCalls,
    denied: denied.map(({ tool, path, subject }) =>
      oneLine(clip(`${tool} ${path ?? subject}`, 200)),
    ),
  }
}

/**
 * Claude Code checks its budget after a request, and then reports an error even if that request
 * held the answer.
 */
function answerDroppedAtBudget(output: Output, wantsObject: boolean): RawReply | undefined {
  const { closing } = output.dialogue
  if (output.envelope?.subtype !== 'error_max_budget_usd' || !closing) return undefined
  if (wantsObject) {
    return closing.structured === undefined
      ? undefined
      : { ...closing, text: JSON.stringify(closing.structured) }
  }
  return output.envelope.stopReason === 'end_turn' ? closing : undefined
}

/** The reply with an answer that Claude Code's own result does not hold. */
function withAnswer(reply: RawReply, text: string, structured: unknown): RawReply {
  const { stderr = '', envelope: own } = reply.printed ?? {}
  const envelope = own && { ...own, subtype: 'success', isError: false }
  return {
    ...reply,
    text,
    structured,
    printed: { stdout: undefined, stderr, failed: false, envelope },
  }
}

function unexpected(given: string, options: Options): Fault {
  const problem = `Expected ${options.expect.join('|')} but the answer was ${excerpt(given)}.`
  if (!asksForVerdict(options))
    return invalidAnswer(`${problem} Ask for one of them alone, or set expect-strategy.`)
  const fault = invalidAnswer(`${problem} List every possible answer in expect.`)
  // With one expected answer, any other is the judge's way to disagree, and must not be asked
  // again.
  return fault.amend({ repeatable: options.expect.length > 1 })
}

function excerpt(text: string): string {
  return JSON.stringify(oneLine(clip(text, 300)))
}
