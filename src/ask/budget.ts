/**
 * One limit for sessions that run side by side. Claude Code reports its cost only when it ends, so each is
 * given a share beforehand, and what it leaves goes to those that start later.
 */
export class Budget {
  private free: number
  private holders = 0
  private expected = 0

  /** `width` is the most sessions that run at once. */
  constructor(
    limit: number | undefined,
    private readonly width: number,
  ) {
    this.free = limit ?? Infinity
  }

  /** Counts questions that may yet need a share, or with a negative number those that no longer do. */
  expect(questions: number): void {
    this.expected += questions
  }

  /** Sets a share aside: Infinity if there is no limit, 0 if too little is left. */
  take(): number {
    const sharers = Math.max(1, Math.min(this.width, this.expected) - this.holders++)
    const share = Math.floor((this.free / sharers) * 1e6 + 1e-3) / 1e6
    if (share === Infinity) return share
    if (share < 1e-6) return 0
    this.free -= share
    return share
  }

  settle(share: number, spent: number): void {
    this.holders--
    if (share !== Infinity) this.free += share - spent
  }
}
