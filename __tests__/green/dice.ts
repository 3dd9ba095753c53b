import { createHash } from 'node:crypto'

/** Choices that depend on the seed alone, so that any seed can be run by itself. */
export class Dice {
  private rolls = 0

  constructor(private seed: number) {}

  /** A whole number from `least` to `most`. */
  between(least: number, most: number) {
    const hash = createHash('sha256').update(`${this.seed}/${this.rolls++}`).digest()
    return least + (hash.readUInt32BE() % (most - least + 1))
  }

  oneIn(count: number) {
    return this.between(1, count) === 1
  }

  pick<Item>(items: Item[]) {
    return items[this.between(0, items.length - 1)]
  }
}
