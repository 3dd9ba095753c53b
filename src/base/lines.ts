/**
 * Cuts a byte stream into lines without holding more than `limit` bytes. `onLine` gets each line
 * with its newline, or only its start when `length` is over the limit.
 */
export class LineSplitter {
  private parts: Buffer[] = []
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
      if (this.length <= this.limit) this.parts.push(chunk.subarray(start, end))
      this.length += end - start
      if (newline !== -1) this.flush()
      start = end
    }
  }

  flush(): void {
    const { parts, length } = this
    const [first] = parts
    if (!first) return
    this.parts = []
    this.length = 0
    this.onLine(parts.length === 1 ? first : Buffer.concat(parts), length)
  }
}
