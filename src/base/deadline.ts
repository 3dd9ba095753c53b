import { setMaxListeners } from 'node:events'
import { EXIT, Fault } from './fault.js'

/**
 * The time that a piece of work has. Its signal aborts, with a Fault, when that is up or when
 * `cancelled` does.
 */
export class Deadline {
  private readonly controller = new AbortController()
  readonly signal = this.controller.signal
  private readonly endsAt: number = Infinity
  private readonly timer: NodeJS.Timeout | undefined
  private readonly follow = (): void => this.controller.abort(this.cancelled.reason)

  /** 0 seconds is no limit. */
  constructor(
    seconds: number,
    private readonly cancelled: AbortSignal,
  ) {
    setMaxListeners(0, this.signal)
    cancelled.addEventListener('abort', this.follow)
    if (cancelled.aborted) this.follow()
    if (seconds === 0) return
    const late = new Fault(
      `The run timed out after ${seconds} s. Raise timeout, or ask for less.`,
      {
        errorClass: 'process',
        exitCode: EXIT.deadline,
      },
    )
    this.endsAt = performance.now() + seconds * 1000
    this.timer = setTimeout(() => this.stop(late), seconds * 1000)
  }

  remainingMs(): number {
    return this.endsAt - performance.now()
  }

  /** Wraps the work that holds a session, for a deadline that counts only such time. */
  whileWorking<T>(work: () => Promise<T>): Promise<T> {
    return work()
  }

  stop(fault: Fault): void {
    this.controller.abort(fault)
  }

  /** Ends whatever is still going. */
  close(): void {
    clearTimeout(this.timer)
    this.cancelled.removeEventListener('abort', this.follow)
    this.stop(new Fault('The run is over.'))
  }
}
