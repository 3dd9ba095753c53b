import type { Spend, Tokens } from '../claude/events/envelope.js'

/**
 * Dollars for a million input tokens, as the pinned Claude Code counts them. The first match
 * applies.
 */
const LIST_PRICES: [RegExp, number][] = [
  [/haiku-5|^haiku/, 0.1],
  [/haiku/, 1],
  [/sonnet-5-6|^sonnet/, 2],
  [/sonnet/, 3],
  [/opus-5-6|^opus/, 4],
  [/opus/, 5],
]
/** The dearest current model's. */
const CAUTIOUS_PRICE = 8

/** Tokens in terms of plain input tokens. The ratios are much the same for every model. */
function weigh(tokens: Partial<Tokens>): number {
  const {
    inputTokens = 0,
    outputTokens = 0,
    cacheCreationInputTokens = 0,
    cacheReadInputTokens = 0,
  } = tokens
  return (
    inputTokens + cacheCreationInputTokens * 1.25 + cacheReadInputTokens * 0.05 + outputTokens * 5
  )
}

/**
 * Estimates costs, which Claude Code reports only when a session ends. Prices go by the model that
 * was asked for, which is undefined for Claude Code's default, and become exact as replies come in.
 */
export class Prices {
  private readonly perToken = new Map<string | undefined, number>()
  private readonly answeredBy = new Map<string | undefined, string>()

  costOf(tokens: Partial<Tokens>, model: string | undefined): number {
    const name = this.answeredBy.get(model) ?? model ?? ''
    const listPrice = LIST_PRICES.find(([pattern]) => pattern.test(name))?.[1] ?? CAUTIOUS_PRICE
    return weigh(tokens) * (this.perToken.get(model) ?? listPrice / 1e6)
  }

  noteModel(model: string | undefined, answeredBy: string | undefined): void {
    if (answeredBy !== undefined) this.answeredBy.set(model, answeredBy)
  }

  noteSpend(model: string | undefined, spend: Spend): void {
    const weight = weigh(spend)
    if (weight > 0 && spend.costUsd > 0) this.perToken.set(model, spend.costUsd / weight)
  }
}
