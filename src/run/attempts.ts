import { mkdirSync } from 'node:fs'
import { planConversation } from '../claude/conversation/storage.js'
import { converse } from '../claude/process/interactive.js'
import { supervise } from '../claude/process/supervise.js'
import { buildInvocation, type Conversation, type Material } from '../claude/invocation/build.js'
import { withAnswerStripped } from '../report/terminal.js'
import { asFault } from '../base/fault.js'
import { pause } from '../base/time.js'
import { budgetFault } from '../verdict/classify.js'
import { judge, relayed, type SchemaCheck } from '../verdict/judge.js'
import { failed, totalUsage, type Judgement } from '../verdict/judgement.js'
import { retryDelayMs } from '../ask/retry.js'
import type { Budget } from '../ask/budget.js'
import type { Gate } from './gate.js'
import type { Job } from './job.js'
import { scriptOf, storageFor } from './preview.js'

/** A gate that is ready to be asked. */
export interface Question extends Gate {
  material: Material
  fingerprint: string
  misfit: SchemaCheck | undefined
}

export interface Session {
  job: Job
  budget: Budget
  /** Marks this session's processes. */
  marker: string
}

/** Asks until there is an answer or no retry is left, within the one deadline and budget. */
export async function askWithRetries(question: Question, session: Session): Promise<Judgement> {
  const { job } = session
  const { options, material } = question
  const attempts: Judgement[] = []
  let conversation: Conversation | undefined
  for (;;) {
    // A retry starts where the first attempt did, and not from whatever that one left behind.
    if (conversation === undefined || conversation.start === 'new') {
      conversation = planConversation(
        conversation ? { ...options, 'new-session': true } : options,
        storageFor(job, material),
      )
    }
    const last = await attempt(question, session, conversation).catch((error: unknown) => failed(asFault(error)))
    attempts.push(last)
    const whole = { ...last, usage: totalUsage(attempts), usedTools: attempts.some(({ usedTools }) => usedTools) }
    const { fault } = last
    if (!fault) return whole

    const made = attempts.filter((earlier) => earlier.fault?.errorClass === fault.errorClass).length - 1
    const delay = retryDelayMs(fault, made, options)
    if (delay === undefined || delay >= job.remainingMs()) {
      // An outage must not hide an invalid answer that came before it.
      const unreachable = fault.unreachable && !attempts.some(({ outcome }) => outcome === 'invalid')
      return { ...whole, fault: fault.amend({ unreachable }) }
    }
    const note = `Attempt ${attempts.length} failed (${fault.errorClass}); retrying in ${delay / 1000} s`
    if (question.check) job.progress(question.check.name, note)
    else job.log('progress', note)
    const stopped = await pause(delay, job.signal).then(() => undefined, asFault)
    if (stopped) return failed(stopped, whole)
  }
}

async function attempt(
  question: Question,
  { job, budget, marker }: Session,
  conversation: Conversation,
): Promise<Judgement> {
  const { options, material, check } = question
  const { sessionDir } = storageFor(job, material)
  const transcripts =
    conversation.start === 'new' && sessionDir === undefined
      ? undefined
      : await import('../claude/conversation/transcript.js')
  const earlier = await transcripts?.earlierCost(conversation)
  const claude = await job.claude()
  mkdirSync(material.cwd, { recursive: true })
  if (sessionDir !== undefined) mkdirSync(sessionDir, { recursive: true })

  const share = budget.take()
  let spent = 0
  try {
    if (share === 0) return failed(budgetFault())
    const planned = buildInvocation(options, material, {
      program: claude.command,
      conversation,
      budget: share === Infinity ? undefined : share,
    })
    if (options.trace || options.verbosity >= 4) job.log('trace', scriptOf(job, planned))
    const invocation = { ...planned, program: await claude.executable() }
    const surroundings = { env: job.host.env, scratch: job.scratch, marker }
    if (invocation.format === undefined) {
      job.host.yieldTerminal?.()
      const { code } = await converse(invocation, surroundings, job.signal)
      return relayed(code, options)
    }
    job.progress(check?.name, `Asking Claude Code (prompt ${question.fingerprint})`)
    const reply = await supervise(invocation, invocation.format, {
      ...surroundings,
      signal: job.signal,
      redact: job.redact,
      onActivity: (line) => {
        job.progress(check?.name, line)
      },
      relay:
        options['output-format'] === 'stream-json'
          ? (text) => job.sink.write(withAnswerStripped(text, options))
          : undefined,
    })
    const judgement = judge(reply, options, question.misfit)
    const { usage, envelope } = judgement
    spent = Math.max(0, usage.costUsd - (earlier && earlier.sessionId === envelope?.sessionId ? earlier.costUsd : 0))
    return { ...judgement, usage: { ...usage, costUsd: spent } }
  } finally {
    budget.settle(share, spent)
    await transcripts?.keepTranscript(conversation, storageFor(job, material), job.redact).catch((error: unknown) => {
      job.log('warning', `session-dir: the conversation could not be saved: ${asFault(error).message}`)
    })
  }
}
