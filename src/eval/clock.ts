import { Deadline } from '../base/deadline.js'
import { Fault } from '../base/fault.js'

/**
 * A deadline that runs only while one of its requests has a session, and not while all wait for
 * their turn.
 */
export class WorkingClock extends Deadline {
  private working = 0
  private countedMs = 0
  private resumedAt = 0
  private alarm: NodeJS.Timeout | undefined

  /** 0 seconds is no limit. `onTurn` is told whenever a request gets a session. */
  constructor(
    private readonly seconds: number,
    cancelled: AbortSignal,
    private readonly onTurn: () => void,
  ) {
    super(0, cancelled)
  }

  private get elapsedMs(): number {
    return this.countedMs + (this.working > 0 ? performance.now() - this.resumedAt : 0)
  }

  override remainingMs(): number {
    return this.seconds === 0 ? Infinity : this.seconds * 1000 - this.elapsedMs
  }

  override async whileWorking<T>(work: () => Promise<T>): Promise<T> {
    this.onTurn()
    if (this.working++ === 0) this.resume()
    try {
      return await work()
    } finally {
      this.countedMs += this.working === 1 ? performance.now() - this.resumedAt : 0
      if (--this.working === 0) clearTimeout(this.alarm)
    }
  }

  private resume(): void {
    this.resumedAt = performance.now()
    if (this.seconds === 0) return
    const late = new Fault(`The case timed out after ${this.seconds} s. Raise timeout.`, {
      errorClass: 'process',
    })
    this.alarm = setTimeout(() => this.stop(late), Math.max(0, this.remainingMs()))
  }
}

/**
 * An evaluation has no deadline of its own, so a step of git's that hangs must end it. 0 seconds is
 * no limit.
 */
export async function orStop<T>(
  run: Deadline,
  seconds: number,
  step: () => Promise<T>,
): Promise<T> {
  const late = new Fault(`Getting the cases ready timed out after ${seconds} s. Raise timeout.`, {
    errorClass: 'process',
  })
  const alarm = seconds === 0 ? undefined : setTimeout(() => run.stop(late), seconds * 1000)
  try {
    return await step()
  } finally {
    clearTimeout(alarm)
  }
}
