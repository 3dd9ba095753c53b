import type { Readable } from 'node:stream'
import { LineSplitter } from '../../base/lines.js'
import type { Redact } from '../../auth/redact.js'
import { EVENT_LIMIT, type Output } from '../events/output.js'

/** Gets stdout, whole lines at a time. The child is held back until the promise settles. */
export type Relay = (text: string) => Promise<void>

/**
 * Feeds a child's stdout to `output` and to the relay, in memory that does not grow with its
 * length.
 */
export class Reader {
  private readonly lines = new LineSplitter(EVENT_LIMIT, (line, length) =>
    this.accept(line, length),
  )
  private unrelayed = ''
  private paced = true

  constructor(
    private readonly stdout: Readable,
    private readonly output: Output,
    private readonly to: { redact: Redact; relay?: Relay; onChange: () => void },
  ) {
    stdout.on('data', (chunk: Buffer) => {
      this.lines.push(chunk)
      output.oversized ||= this.lines.unfinished > EVENT_LIMIT
      this.relay()
      to.onChange()
    })
  }

  /** While a slow reader of ours holds the child back, its silence says nothing. */
  get holding(): boolean {
    return this.stdout.isPaused()
  }

  /** Reads what is still in the pipe at once, so that a slow reader loses none of it. */
  hurry(): void {
    this.paced = false
    this.stdout.resume()
  }

  /** Lets the child write on, unheard. What it says while it is being ended is no answer. */
  ignore(): void {
    this.stdout.removeAllListeners('data').resume()
  }

  finish(): void {
    this.stdout.destroy()
    this.lines.flush()
    this.output.finish()
    this.relay()
  }

  private accept(line: Buffer, length: number): void {
    this.output.oversized ||= length > EVENT_LIMIT
    if (this.output.oversized) return
    const text = this.output.accept(line)
    if (this.to.relay) this.unrelayed += text ?? this.to.redact(line.toString())
  }

  private relay(): void {
    const text = this.unrelayed
    if (text === '') return
    this.unrelayed = ''
    if (this.paced) this.stdout.pause()
    void this.to.relay?.(text).then(() => {
      this.stdout.resume()
      this.to.onChange()
    })
  }
}
