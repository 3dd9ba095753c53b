import { Fault } from '../../base/fault.js'
import { size } from '../../base/text.js'

/**
 * The most that one request may hold, system prompts included. Claude Code refuses not much more.
 */
export const PROMPT_LIMIT = 3 * 2 ** 20

/** What Claude Code is asked. */
export interface Prompt {
  /**
   * The material that other requests send too. It goes first, as a block of its own, so that the
   * API's prompt cache can serve it. It stays in pieces, since a large diff is held once however
   * many requests show it.
   */
  shared?: readonly string[]
  own: string
}

/** A prompt as Claude Code's stdin gets it. */
export interface Input extends Prompt {
  /** Tell the API to cache the shared block. */
  marked: boolean
}

const CHUNK_LENGTH = 2 ** 15

/** Plain text, or with a shared block one stream-json message, in chunks that keep memory flat. */
export function* encodeInput({ shared, own, marked }: Input): Generator<string> {
  if (shared === undefined) {
    yield own
    return
  }
  const mark = marked ? '"cache_control":{"type":"ephemeral"},' : ''
  yield `{"type":"user","message":{"role":"user","content":[{"type":"text",${mark}"text":"`
  for (const piece of shared) {
    // Half of a surrogate pair is written as an escape, which joins its other half again when
    // parsed.
    for (let start = 0; start < piece.length; start += CHUNK_LENGTH) {
      yield JSON.stringify(piece.slice(start, start + CHUNK_LENGTH)).slice(1, -1)
    }
  }
  yield `"},${JSON.stringify({ type: 'text', text: own })}]}}\n`
}

export interface Weight {
  name: string
  bytes: number
}

export function describeLargest(weights: readonly Weight[]): string {
  const largest = weights.toSorted((a, b) => b.bytes - a.bytes).slice(0, 5)
  return `Largest: ${largest.map(({ name, bytes }) => `${name} (${size(bytes)})`).join(', ')}.`
}

export function oversized(weights: readonly Weight[], advice: string): Fault {
  return new Fault(
    `The prompt is over the limit of 3 MB, and clr never cuts it. ${describeLargest(weights)} ${advice}`,
  )
}
