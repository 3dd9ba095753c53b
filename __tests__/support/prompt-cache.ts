import { createHash } from 'node:crypto'

const BYTES_PER_TOKEN = 4
const SHORTEST_CACHED_TOKENS = 1024
const MOST_MARKS = 4

/** A request's blocks, in the order in which the API reads them: tools, system, messages. */
function blocksOf({ tools = [], system = [], messages }) {
  const content = messages.flatMap(({ role, content }) =>
    (typeof content === 'string' ? [{ type: 'text', text: content }] : content).map((block) => ({ role, ...block })),
  )
  return [...tools, ...system, ...content]
}

/** Why the API would refuse a request's cache marks, if it would. */
export function invalidMarks(body) {
  const lifetimes = blocksOf(body).flatMap(({ cache_control }) => (cache_control ? (cache_control.ttl ?? '5m') : []))
  if (lifetimes.length > MOST_MARKS) return `A maximum of ${MOST_MARKS} blocks with cache_control may be provided.`
  if (/5m.*1h/.test(lifetimes.join())) return "A ttl='1h' cache_control block must not come after a ttl='5m' block."
}

/** Bills requests by the documented rules of the API's prompt cache. */
export class PromptCache {
  private entries = new Set<string>()

  /** A request's token counts. Its own entries can be read only once `begin` is called, as its reply begins. */
  bill(body) {
    const hash = createHash('sha256').update(JSON.stringify([body.model, body.thinking, body.output_config]))
    let tokens = 0
    const prefixes = blocksOf(body).map(({ cache_control, ...block }) => {
      const text = JSON.stringify(block)
      tokens += Math.ceil(Buffer.byteLength(block.text ?? text) / BYTES_PER_TOKEN)
      const marked = Boolean(cache_control) && tokens >= SHORTEST_CACHED_TOKENS
      return { key: hash.update(text).copy().digest('hex'), tokens, marked }
    })
    const upToLastMark = prefixes.slice(0, prefixes.findLastIndex(({ marked }) => marked) + 1)
    const cacheable = upToLastMark.at(-1)?.tokens ?? 0
    const read = upToLastMark.findLast(({ key }) => this.entries.has(key))?.tokens ?? 0
    return {
      tokens,
      usage: {
        input_tokens: tokens - cacheable,
        cache_creation_input_tokens: cacheable - read,
        cache_read_input_tokens: read,
      },
      begin: () => prefixes.forEach(({ key, marked }) => marked && this.entries.add(key)),
    }
  }

  clear() {
    this.entries.clear()
  }
}
