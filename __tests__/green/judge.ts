import { verdict, type Reply, type Request } from '../support/api.js'
import { REACTIONS } from './reactions.js'
import { MARKER } from './scenario.js'

/** A scripted judge. It passes a change unless the request, or a tool result in it, shows the marker. */
export interface Judge {
  passing: string
  blocking: string
  /** What happens once the marker shows. */
  reaction: keyof typeof REACTIONS
  /** What happens to the fake's other requests, if they are not approved. */
  otherwise?: keyof typeof REACTIONS
  /** It is the Messages API behind the real Claude Code, and not a fake `claude`. */
  real?: boolean
  /** The file that its finding names. */
  path?: string
  /** It uses a tool on `CALLER` before it answers. */
  tool?: 'Read' | 'Grep'
  /** The only model that notices the marker. Unset, they all do. */
  model?: string
  /** Its context window, in tokens. */
  window?: number
  /** What each request is billed. */
  inputTokens?: number
}

export const CALLER = 'src/app/caller.js'
export const CALLED = 'remove_table'
export const BYTES_PER_TOKEN = 4

export const TOOL_INPUTS = { Read: { file_path: CALLER }, Grep: { pattern: CALLED, output_mode: 'content' } }

export const approval = ({ passing }: Judge) => verdict(passing, 'Nothing stands out.')

/** The judge's reply to one request of the real Claude Code. */
export function replyTo({ raw, body }: Request, judge: Judge): Reply {
  const tokens = Math.ceil(raw.length / BYTES_PER_TOKEN)
  if (tokens > judge.window) {
    return { status: 400, message: `prompt is too long: ${tokens} tokens > ${judge.window} maximum` }
  }
  const turn = body.messages.filter(({ role }) => role === 'assistant').length
  if (judge.tool && turn === 0) return { tool: { name: judge.tool, input: TOOL_INPUTS[judge.tool] } }
  // An older model, to which Claude Code may turn after a refusal, misses the marker.
  const notices = raw.includes(MARKER) && (judge.model ?? body.model) === body.model
  const replies = notices ? REACTIONS[judge.reaction](judge).replies : [approval(judge)]
  return { inputTokens: judge.inputTokens, ...(replies[turn] ?? replies.at(-1)) }
}
