import type { Envelope } from '../events/envelope.js'
import type { Output } from '../events/output.js'

/** How long a child may stay alive after its result with nothing more to come. */
const LINGER_MS = 3000

/** It answered and stayed, or there is no point in waiting for its answer. */
export type GiveUp = 'lingered' | 'hopeless'

/** Decides when to stop waiting for a child that has not exited. */
export class Watchdog {
  readonly gaveUp: Promise<GiveUp>
  private giveUp: ((why: GiveUp) => void) | undefined
  private timer: NodeJS.Timeout | undefined
  private timed: Envelope | undefined
  private readonly abandon = (): void => this.giveUp?.('hopeless')

  constructor(
    private readonly output: Output,
    private readonly signal: AbortSignal,
  ) {
    this.gaveUp = new Promise((resolve) => (this.giveUp = resolve))
    signal.addEventListener('abort', this.abandon)
    if (signal.aborted) this.abandon()
  }

  /** Looks at the output again. `holding` says that we are the reason for the child's silence. */
  review(holding: boolean): void {
    const { output, giveUp } = this
    if (output.keyRejected || output.oversized) this.abandon()
    const final = output.backgroundTasks === 0 && !holding ? output.envelope : undefined
    if (!giveUp || final === this.timed) return
    clearTimeout(this.timer)
    this.timed = final
    if (final) this.timer = setTimeout(giveUp, LINGER_MS, 'lingered')
  }

  dismiss(): void {
    this.giveUp = undefined
    clearTimeout(this.timer)
    this.signal.removeEventListener('abort', this.abandon)
  }
}
