import type { Deadline } from '../base/deadline.js'
import { asFault } from '../base/fault.js'
import { clip, oneLine } from '../base/text.js'
import { pause } from '../base/time.js'
import { planConversation } from '../claude/conversation/storage.js'
import { allowsCacheMarks } from '../claude/invocation/environment.js'
import type { Options } from '../options/derive.js'
import type { Request } from '../plan/request.js'
import { estimateTokens } from '../plan/sizing.js'
import { failedWith, unanswered, type Answer } from '../verdict/answer.js'
import { mergeTrails } from '../verdict/combine.js'
import { attempt, type Console, type Session } from './attempt.js'
import { Budget } from './budget.js'
import type { Launcher } from './launcher.js'
import { Prices } from './prices.js'
import { retryDelayMs } from './retry.js'
import { Scheduler, sessionsThatFit, type Ticket } from './scheduler.js'
import { withSlot } from './slots/slots.js'

/** Code often takes a third more tokens than the usual estimate. */
const TOKEN_MARGIN = 4 / 3
const LIKELY_REPLY_TOKENS = 1000

/** Sends requests to Claude Code, all under one scheduler and one budget. */
export class Sender {
  readonly budget: Budget
  private readonly scheduler: Scheduler
  private readonly prices = new Prices()

  constructor(
    private readonly limits: Pick<Options, 'max-sessions' | 'max-budget-usd'>,
    private readonly launcher: Launcher,
    private readonly console: Console,
  ) {
    this.budget = new Budget(limits['max-budget-usd'])
    this.scheduler = new Scheduler(sessionsThatFit(limits['max-sessions']), this.budget)
  }

  /**
   * Waits for its turn, and asks until there is an answer or no retry is left. `onStart` is told
   * when that turn comes.
   */
  send(request: Request, deadline: Deadline, onStart: () => void): Promise<Answer> {
    const { launcher, prices, console } = this
    const { signal } = deadline
    return this.scheduler.run(this.ticketFor(request, signal), (lease) =>
      this.withMachineSlot(request, signal, (marker) => {
        onStart()
        const session = { request, lease, marker, signal, launcher, prices, console }
        return deadline.whileWorking(() => askWithRetries(session, deadline))
      }),
    )
  }

  private ticketFor(request: Request, signal: AbortSignal): Ticket {
    const { check, options } = request.question
    const sharing = allowsCacheMarks(this.launcher.env) ? request.sharing : undefined
    const estimate = (isCached: boolean): number => {
      const all = estimateTokens(request.promptBytes)
      const fresh = isCached ? estimateTokens(request.promptBytes - (sharing?.bytes ?? 0)) : all
      const tokens = {
        cacheCreationInputTokens: fresh * TOKEN_MARGIN,
        cacheReadInputTokens: (all - fresh) * TOKEN_MARGIN,
        outputTokens: LIKELY_REPLY_TOKENS,
      }
      return this.prices.costOf(tokens, options.model)
    }
    const onQueued = (): void => check && this.console.log.status(check.name, 'Queued')
    return { sharing, estimate, signal, onQueued }
  }

  /** Other clr runs on this machine count against max-sessions too. */
  private withMachineSlot(
    request: Request,
    signal: AbortSignal,
    work: (marker: string) => Promise<Answer>,
  ): Promise<Answer> {
    const { check, text = '' } = request.question
    const { log } = this.console
    const task = oneLine(clip(this.launcher.setup.redact(check?.name ?? text), 80))
    const details = { started: new Date().toISOString(), dir: request.material.cwd, task }
    const onWait = (line: string): void =>
      check ? log.status(check.name, line) : log.progress(line)
    return withSlot(
      { limit: this.limits['max-sessions'], details, env: this.launcher.env, signal, onWait },
      work,
    )
  }
}

async function askWithRetries(session: Session, deadline: Deadline): Promise<Answer> {
  const { request, launcher, console } = session
  const { options, check } = request.question
  const attempts: Answer[] = []
  let conversation = planConversation(options, launcher.storageFor(request))
  for (;;) {
    const last = await attempt(session, conversation).catch(failedWith)
    attempts.push(last)
    const answer = { ...last, ...mergeTrails(attempts) }
    if (answer.kind === 'answered') return answer
    session.lease.releaseFollowers(false)

    const { errorClass, unreachable } = answer.fault.traits
    const sameClass = attempts.filter(
      (earlier) => earlier.kind !== 'answered' && earlier.fault.traits.errorClass === errorClass,
    )
    const delayMs = retryDelayMs(answer.fault, sameClass.length - 1, options)
    if (delayMs === undefined || delayMs >= deadline.remainingMs()) {
      // An outage must not hide an invalid answer that came before it.
      const isOnlyOutage = unreachable && !attempts.some(({ kind }) => kind === 'invalid')
      return { ...answer, fault: answer.fault.amend({ unreachable: isOnlyOutage }) }
    }
    const note = `Attempt ${attempts.length} failed (${errorClass}); retrying in ${delayMs / 1000} s`
    if (check) console.log.status(check.name, note)
    else console.log.progress(note)
    const stopped = await pause(delayMs, deadline.signal).then(() => undefined, asFault)
    if (stopped) return unanswered(stopped, answer)

    // A retry starts where the first attempt did, and not from whatever that one left behind.
    if (conversation.start === 'new') {
      conversation = planConversation(
        { ...options, 'new-session': true },
        launcher.storageFor(request),
      )
    }
  }
}
