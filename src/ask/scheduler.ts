import { totalmem } from 'node:os'
import type { Account, Budget } from './budget.js'

/**
 * A session takes about 140 MiB, and more with a large prompt. Half the memory is left for the rest
 * of the job.
 */
const MEMORY_PER_SESSION = 400 * 2 ** 20
/** Below this, waiting for the API's cache would cost more in time than it saves in money. */
const WORTH_SHARING_BYTES = 16 * 1024

/** What the scheduler must know of a request. */
export interface Ticket {
  /**
   * Requests with the same key begin alike, and the first to be answered puts that start in the
   * API's cache.
   */
  sharing: { key: string; bytes: number } | undefined
  /** Its likely cost in dollars, if the API's cache holds its shared block or if it does not. */
  estimate: (isCached: boolean) => number
  signal: AbortSignal
  onQueued: () => void
}

/** A session's leave to run. */
export interface Lease {
  account: Account
  /**
   * Lets the requests that wait on this one go. `isCached` says that its reply began, and it did
   * not fail or stall.
   */
  releaseFollowers: (isCached: boolean) => void
}

/** The requests that share one block. */
interface Group {
  order: number
  state: 'unsent' | 'leading' | 'cached' | 'uncached'
}

interface Waiting {
  ticket: Ticket
  group: Group
  start: (lease: Lease) => void
}

/**
 * The most sessions at once: `maxSessions`, unless that is 0 or the machine cannot hold so many.
 */
export function sessionsThatFit(maxSessions: number): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity)
  return Math.max(1, Math.min(maxSessions || Infinity, Math.floor(memory / MEMORY_PER_SESSION)))
}

/**
 * Starts each request once there is a free session, money for it, and nothing to gain by waiting
 * for the cache.
 */
export class Scheduler {
  private waiting: Waiting[] = []
  private running = 0
  private groupsMade = 0
  private readonly groups = new Map<string, Group>()

  constructor(
    private readonly width: number,
    private readonly budget: Budget,
  ) {}

  async run<T>(ticket: Ticket, work: (lease: Lease) => Promise<T>): Promise<T> {
    const lease = await this.waitForTurn(ticket)
    try {
      return await work(lease)
    } finally {
      this.running--
      this.budget.close(lease.account)
      lease.releaseFollowers(false)
      this.startWhatFits()
    }
  }

  private waitForTurn(ticket: Ticket): Promise<Lease> {
    const { signal } = ticket
    signal.throwIfAborted()
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        this.waiting = this.waiting.filter((other) => other !== entry)
        reject(signal.reason as Error)
      }
      const start = (lease: Lease): void => {
        signal.removeEventListener('abort', giveUp)
        resolve(lease)
      }
      const entry = { ticket, group: this.groupOf(ticket), start }
      signal.addEventListener('abort', giveUp)
      // A group goes together, since the API's cache lasts only minutes.
      const place = this.waiting.findLastIndex(({ group }) => group.order <= entry.group.order) + 1
      this.waiting.splice(place, 0, entry)
      this.startWhatFits()
      if (this.waiting.includes(entry)) ticket.onQueued()
    })
  }

  private groupOf({ sharing }: Ticket): Group {
    if (!sharing || sharing.bytes < WORTH_SHARING_BYTES)
      return { order: this.groupsMade++, state: 'uncached' }
    const group = this.groups.get(sharing.key) ?? { order: this.groupsMade++, state: 'unsent' }
    this.groups.set(sharing.key, group)
    return group
  }

  private startWhatFits(): void {
    for (const entry of [...this.waiting]) {
      if (this.running >= this.width) return
      const { ticket, group } = entry
      if (group.state === 'leading' || ticket.signal.aborted) continue
      // An estimate may be too high, so with nothing running one request goes ahead and finds what
      // is left.
      const fits =
        this.running === 0 || ticket.estimate(group.state === 'cached') <= this.budget.unreserved()
      if (fits) this.start(entry)
    }
  }

  private start(entry: Waiting): void {
    const { ticket, group } = entry
    const wasCached = group.state === 'cached'
    const leads = group.state === 'unsent'
    if (leads) group.state = 'leading'
    const releaseFollowers = (isCached: boolean): void => {
      const before = group.state
      if (isCached && ticket.sharing && ticket.sharing.bytes >= WORTH_SHARING_BYTES)
        group.state = 'cached'
      else if (leads && before === 'leading') group.state = 'uncached'
      if (group.state !== before) this.startWhatFits()
    }
    this.waiting.splice(this.waiting.indexOf(entry), 1)
    this.running++
    entry.start({ account: this.budget.open(() => ticket.estimate(wasCached)), releaseFollowers })
  }
}
