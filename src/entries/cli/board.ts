/** One line for each check, redrawn in place on a terminal. */
export class Board {
  private readonly statuses = new Map<string, string>()
  private drawn = 0

  constructor(private readonly stream: NodeJS.WriteStream) {}

  show(check: string, status: string): void {
    this.statuses.set(check, status)
    const { columns, rows } = this.stream
    const width = Math.min(
      Math.max(...[...this.statuses.keys()].map((name) => name.length)),
      (columns || 80) >> 1,
    )
    // The cursor cannot go back over lines that have scrolled away or wrapped, so there are none of
    // either.
    const lines = [...this.statuses]
      .slice(-Math.max(1, (rows || 24) - 2))
      .map(([name, text]) =>
        `${name.slice(0, width).padEnd(width)}  ${text}`.slice(0, columns || 80),
      )
    this.erase()
    this.stream.write(`\x1b[?7l${lines.join('\n')}\x1b[?7h\n`)
    this.drawn = lines.length
  }

  erase(): void {
    if (this.drawn > 0) this.stream.write(`\x1b[${this.drawn}F\x1b[J`)
    this.drawn = 0
  }
}
