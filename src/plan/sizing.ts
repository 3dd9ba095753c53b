import { PROMPT_LIMIT } from '../claude/invocation/prompt.js'
import { bytesOf, splitBySize, type Part } from './split.js'

/** Low, since asking too much costs nothing: the API refuses it, and the change is then split. */
const BYTES_PER_TOKEN = 4
/** Claude Code's tools, and clr's own words around the data. */
const OVERHEAD_BYTES = 10_000
/** Room for a pull request's description, whose length must not decide how the change is split. */
const DESCRIPTION_ROOM = 300_000
const LARGEST_PART = 2 ** 20
/**
 * When a part this small overflows, the cause is what the judge read, and a smaller one would not
 * help.
 */
const SMALLEST_PART = 16_000
const SMALLEST_CHANGE_TO_SPLIT = 2000

export function estimateTokens(promptBytes: number): number {
  return Math.ceil((promptBytes + OVERHEAD_BYTES) / BYTES_PER_TOKEN)
}

/** The context window in tokens, at best. An account or a gateway may allow less. */
export function windowOf(model: string | undefined): number {
  const isOlder = /claude-(3|(haiku|sonnet|opus)-4(-[0-5]\b|-\d{8}|@|$))/.test(model ?? '')
  return isOlder && !model?.endsWith('[1m]') ? 200_000 : 1_000_000
}

export function fitsWindow(promptBytes: number, window: number): boolean {
  return (
    promptBytes + DESCRIPTION_ROOM <= PROMPT_LIMIT && estimateTokens(promptBytes) <= window * 0.9
  )
}

/**
 * The most diff in a part. With the `fixedBytes` that every part repeats, it leaves half the window
 * for reading.
 */
export function partSize(fixedBytes: number, window: number): number {
  const half = (window * BYTES_PER_TOKEN) / 2
  return Math.max(SMALLEST_PART, Math.min(LARGEST_PART, half - fixedBytes - OVERHEAD_BYTES))
}

export function isLargeEnoughToSplit(part: Part): boolean {
  return bytesOf(part.pieces) > (part.whole ? SMALLEST_CHANGE_TO_SPLIT : SMALLEST_PART)
}

/**
 * Smaller parts in place of one that overflowed. `window` is the size that the API gave, if it gave
 * one.
 */
export function splitFurther(part: Part, fixedBytes: number, window = Infinity): Part[] {
  const overHalf = Math.ceil(bytesOf(part.pieces) * 0.6)
  return splitBySize(part.pieces, Math.min(overHalf, partSize(fixedBytes, window)))
}
