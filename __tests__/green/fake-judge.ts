import which from 'which'
import type { Reply } from '../support/api.js'
import { approval, BYTES_PER_TOKEN, CALLER, TOOL_INPUTS, type Judge } from './judge.js'
import { envelope, failure, print, quote, REACTIONS, type Reaction } from './reactions.js'
import { MARKER } from './scenario.js'

const [GREP, HEAD, WC] = ['grep', 'head', 'wc'].map((name) => quote(which.sync(name)))
const MODEL = 'claude-opus-5-6'
const DOLLARS_PER_TOKEN = 4e-6

/** The judge as a fake `claude`: a shell script, which costs far less than Node. It keeps each request in `folder`. */
export function fakeJudge(judge: Judge, folder: string) {
  return `#!/bin/sh
if [ "$1" = --version ]; then echo '2.1.358 (Claude Code)'; exit; fi
approve() {
  ${play([approval(judge)], judge)}
}
request=${quote(folder)}/$$
case "$*" in
  *--input-format?stream-json*) ${HEAD} -n 1 > "$request" ;;
  *) cat > "$request" ;;
esac
${print({ type: 'system', subtype: 'init', model: MODEL, claude_code_version: '2.1.358' })}
${judge.window ? refuseIfTooLong(judge.window) : ''}
${print({ type: 'stream_event', event: { type: 'message_start', message: { model: MODEL } } })}
${judge.tool ? useTool(judge.tool) : ''}
if ${GREP} -aqF ${MARKER} "$request"; then
  ${react(judge.reaction, judge)}
else
  ${judge.otherwise ? react(judge.otherwise, judge) : 'approve'}
fi
`
}

function react(name: Judge['reaction'], judge: Judge) {
  const { shell, replies }: Reaction = REACTIONS[name](judge)
  return shell ?? play(replies, judge)
}

/** With compaction off, as it is for a gate, Claude Code does not pass on the API's count or limit. */
function refuseIfTooLong(window: number) {
  const reason = { terminal_reason: 'prompt_too_long', api_error: 'prompt_too_long' }
  return `if [ $(${WC} -c < "$request") -gt ${window * BYTES_PER_TOKEN} ]; then
  ${failure(400, 'Prompt is too long', reason)}
fi`
}

function useTool(name: Judge['tool']) {
  const result = (more: object) =>
    print({ type: 'user', message: { role: 'user', content: [{ type: 'tool_result', tool_use_id: name, ...more }] } })
  const missing =
    name === 'Read' ? { content: 'File does not exist.', is_error: true } : { content: 'No matches found' }
  return `${turn({ type: 'tool_use', id: name, name, input: TOOL_INPUTS[name] })}
if [ -f ${CALLER} ]; then
  cat ${CALLER} >> "$request"
  ${result({ content: 'The lines of the file' })}
else
  ${result(missing)}
fi`
}

const turn = (block: object) => print({ type: 'assistant', message: { model: MODEL, content: [block] } })

/** Prints the events that Claude Code prints for these replies, of which the last is its result. */
function play(replies: Reply[], { inputTokens = 100 }: Judge) {
  const blocks = replies.flatMap((reply) => reply.blocks ?? reply)
  const turns = blocks.map(({ tool, text }, index) =>
    turn(tool ? { type: 'tool_use', id: `toolu_${index}`, ...tool } : { type: 'text', text }),
  )
  const { tool, text } = blocks.at(-1)
  const result = envelope({
    result: text ?? JSON.stringify(tool.input),
    structured_output: tool?.input,
    usage: { input_tokens: inputTokens, output_tokens: 20 },
    total_cost_usd: inputTokens * DOLLARS_PER_TOKEN,
  })
  return [...turns, print(result)].join('\n  ')
}
