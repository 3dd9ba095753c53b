/** Less than this buys nothing. */
const SMALLEST_AMOUNT = 1e-6

/** One running session's claim on the budget. */
export class Account {
  /** What its current attempt has cost so far, by estimate. */
  running = 0
  private othersAtStart = 0

  /**
   * `reserve` gives the estimated cost of its request, which gets more exact as prices become
   * known.
   */
  constructor(
    private readonly budget: Budget,
    readonly reserve: () => number,
  ) {}

  /**
   * Begins an attempt, and gives the most that it may spend: Infinity with no limit, and 0 if
   * nothing is left.
   */
  beginAttempt(): number {
    this.othersAtStart = this.budget.used()
    return this.budget.left()
  }

  /**
   * Others have spent the rest since this attempt began, so the limit that it was given no longer
   * holds it back.
   */
  get isOverdrawn(): boolean {
    const others = this.budget.used() - this.running
    return this.budget.left() === 0 && others > this.othersAtStart + SMALLEST_AMOUNT
  }

  endAttempt(cost: number): void {
    this.running = 0
    this.budget.spend(cost)
  }
}

/** One pool of money for all the sessions of a run. */
export class Budget {
  private spent = 0
  private readonly accounts = new Set<Account>()

  constructor(private readonly limit = Infinity) {}

  /** What has been paid, and what running attempts have cost so far. */
  used(): number {
    return [...this.accounts].reduce((sum, { running }) => sum + running, this.spent)
  }

  left(): number {
    const left = Math.floor((this.limit - this.used()) / SMALLEST_AMOUNT + 1e-3) * SMALLEST_AMOUNT
    return left >= SMALLEST_AMOUNT ? Number(left.toFixed(6)) : 0
  }

  /** What is neither spent nor reserved. */
  unreserved(): number {
    const held = [...this.accounts].reduce(
      (sum, account) => sum + Math.max(account.running, account.reserve()),
      0,
    )
    return this.limit - this.spent - held
  }

  spend(cost: number): void {
    this.spent += cost
  }

  open(reserve: () => number): Account {
    const account = new Account(this, reserve)
    this.accounts.add(account)
    return account
  }

  close(account: Account): void {
    this.accounts.delete(account)
  }
}
