/**
 * Cuts a byte stream into lines without holding more than `limit` bytes. `onLine` gets each line
 * with its newline, or only its start when `length` is over the limit. It must copy what it keeps.
 */
export class LineSplitter {
  /** Used for every line, since a new buffer for each long one would pile up until it is collected. */
  private buffer = Buffer.alloc(0)
  private kept = 0
  private length = 0

  constructor(
    private readonly limit: number,
    private readonly onLine: (line: Buffer, length: number) => void,
  ) {}

  /** The size so far of the line that has not ended yet. */
  get unfinished(): number {
    return this.length
  }

  push(chunk: Buffer): void {
    for (let start = 0; start < chunk.length;) {
      const newline = chunk.indexOf(10, start)
      const end = newline === -1 ? chunk.length : newline + 1
      if (this.length <= this.limit) this.keep(chunk.subarray(start, end))
      this.length += end - start
      if (newline !== -1) this.flush()
      start = end
    }
  }

  flush(): void {
    const { kept, length } = this
    if (kept === 0) return
    this.kept = 0
    this.length = 0
    this.onLine(this.buffer.subarray(0, kept), length)
  }

  private keep(bytes: Buffer): void {
    const needed = this.kept + bytes.length
    if (needed > this.buffer.length) {
      const larger = Buffer.allocUnsafe(2 * needed)
      this.buffer.copy(larger, 0, 0, this.kept)
      this.buffer = larger
    }
    this.kept += bytes.copy(this.buffer, this.kept)
  }
}
