import { mkdirSync } from 'node:fs'
import { asFault } from '../base/fault.js'
import type { Log } from '../base/log.js'
import { earlierCost, keepTranscript } from '../claude/conversation/transcript.js'
import type { OutputListener } from '../claude/events/output.js'
import type { Conversation, Invocation } from '../claude/invocation/build.js'
import type { Surroundings } from '../claude/process/child.js'
import { converse } from '../claude/process/interactive.js'
import type { Relay } from '../claude/process/reader.js'
import { supervise, type Reply } from '../claude/process/supervise.js'
import type { Request } from '../plan/request.js'
import { unanswered, type Answer } from '../verdict/answer.js'
import { budgetFault } from '../verdict/classify.js'
import { objectionIn, type Objection } from '../verdict/objection.js'
import { readAnswer, readExit } from '../verdict/read-answer.js'
import { loadSchemaCheck } from '../verdict/schema.js'
import type { Launcher } from './launcher.js'
import type { Prices } from './prices.js'
import type { Lease } from './scheduler.js'

/**
 * How long others wait for a reply to begin: a fixed time, and more for a prompt that takes long to
 * read.
 */
const STALL_MS = 8000
const PROMPT_BYTES_PER_MS = 40

/** Where a running attempt shows itself. */
export interface Console {
  log: Log
  /** Gets Claude Code's events as they come, if the output format is stream-json. */
  relay: Relay | undefined
  /** Called as Claude Code takes the terminal, and with it Ctrl-C. */
  yieldTerminal: (() => void) | undefined
}

/** A request that has a session on this machine and a claim on the budget. */
export interface Session {
  request: Request
  lease: Lease
  /** Marks this session's processes. */
  marker: string
  signal: AbortSignal
  launcher: Launcher
  prices: Prices
  console: Console
}

/** Starts Claude Code once, and reads its answer. */
export async function attempt(session: Session, conversation: Conversation): Promise<Answer> {
  const { request, launcher, lease, console } = session
  const { options } = request.question
  const allowance = lease.account.beginAttempt()
  if (allowance === 0) return unanswered(budgetFault())

  const program = (await launcher.setup.claude()).command
  const budget = allowance === Infinity ? undefined : allowance
  const planned = launcher.invocationFor(request, { program, conversation, budget })
  if (options.trace || options.verbosity >= 4) console.log.trace(launcher.script(request, planned))
  const invocation = await launcher.prepare(request, planned, session.signal)
  const storage = launcher.storageFor(request)
  if (storage.sessionDir !== undefined) mkdirSync(storage.sessionDir, { recursive: true })

  let cost = 0
  try {
    const answer = await (options.print
      ? askInPrintMode(session, invocation, conversation)
      : handOver(session, invocation))
    cost = answer.usage.costUsd
    return answer
  } finally {
    launcher.release(invocation)
    lease.account.endAttempt(cost)
    await keepTranscript(conversation, storage, launcher.setup.redact).catch((error: unknown) => {
      console.log.warning(
        `session-dir: the conversation could not be saved: ${asFault(error).message}`,
      )
    })
  }
}

function surroundingsOf({ launcher, marker }: Session): Surroundings {
  return { env: launcher.env, scratch: launcher.setup.scratch, marker }
}

async function handOver(session: Session, invocation: Invocation): Promise<Answer> {
  session.console.yieldTerminal?.()
  const { code } = await converse(invocation, surroundingsOf(session), session.signal)
  return readExit(code, session.request.question.options)
}

async function askInPrintMode(
  session: Session,
  invocation: Invocation,
  conversation: Conversation,
): Promise<Answer> {
  const { request, lease, prices, launcher } = session
  const { options, check } = request.question
  const earlier = await earlierCost(conversation)
  const checkSchema = await loadSchemaCheck(options)
  session.console.log.status(
    check?.name,
    `Asking Claude Code (prompt ${request.fingerprint.slice(0, 16)})`,
  )
  const { reply, objection } = await follow(session, invocation)

  const facts = { env: launcher.env, promptBytes: request.promptBytes, isPart: request.isPart }
  const answer = readAnswer(reply, objection, options, facts, checkSchema)
  const { envelope } = reply.output
  // A child that was ended reports no cost, so the estimate from its events must do.
  if (!envelope) return { ...answer, usage: { ...answer.usage, costUsd: lease.account.running } }
  const paidBefore = earlier.sessionId === envelope.sessionId ? earlier.costUsd : 0
  const usage = { ...answer.usage, costUsd: Math.max(0, answer.usage.costUsd - paidBefore) }
  prices.noteSpend(options.model, usage)
  return { ...answer, usage }
}

/** Runs the child, and acts on its events as they come. */
async function follow(
  session: Session,
  invocation: Invocation,
): Promise<{ reply: Reply; objection?: Objection }> {
  const { request, lease, prices, console } = session
  const { options, check } = request.question
  const overBudget = new AbortController()
  let objection: Objection | undefined
  const listener: OutputListener = {
    onActivity: (line) => console.log.status(check?.name, line),
    onRetry() {
      lease.releaseFollowers(false)
      session.launcher.setup.federation.renew(invocation.set)
    },
    onStatement: (statement) => (objection ??= objectionIn(statement, options)),
    onTokens(tokens, model) {
      prices.noteModel(options.model, model)
      lease.account.running = prices.costOf(tokens, options.model)
      lease.releaseFollowers(invocation.stdin?.marked ?? false)
    },
    // A tool's result would start another request.
    onToolCall() {
      if (lease.account.isOverdrawn) overBudget.abort(budgetFault())
    },
  }
  const stalled = setTimeout(
    () => lease.releaseFollowers(false),
    STALL_MS + request.promptBytes / PROMPT_BYTES_PER_MS,
  )
  try {
    const reply = await supervise(invocation, {
      ...surroundingsOf(session),
      signal: AbortSignal.any([session.signal, overBudget.signal]),
      redact: session.launcher.setup.redact,
      relay: console.relay,
      listener,
    })
    return { reply, objection }
  } finally {
    clearTimeout(stalled)
  }
}
