/**
 * The source of a fake `claude`, for what the real one cannot be made to do. `body` may use `call` (how many
 * calls came before), `args`, `stdin`, `emit(event)`, `result(fields)`, `answer(word)`, `hang()`, `sleep(ms)`,
 * `fs` and `spawn`. Its stdin is read first, unless the body says "no-read".
 */
export function fakeClaude(log: string, body: string) {
  return `#!${process.execPath}
const fs = require('node:fs'), { spawn } = require('node:child_process')
const args = process.argv.slice(2), log = ${JSON.stringify(log)}
if (process.argv[1].endsWith('/rg')) { console.log('ripgrep 14'); process.exit(0) }
if (args[0] === '--version') { console.log('2.1.358 (Claude Code)'); process.exit(0) }
const input = ${body.includes('no-read')} ? '' : fs.readFileSync(0, 'utf8')
const stdin = input && args.includes('--input-format') ? JSON.parse(input).message.content.map(({ text }) => text).join('\\n\\n') : input
const call = fs.existsSync(log) ? fs.readFileSync(log, 'utf8').split('\\n').length - 1 : 0
fs.appendFileSync(log, JSON.stringify({ args, stdin, input, env: process.env, cwd: process.cwd(), pid: process.pid }) + '\\n')
const envelope = (fields) => ({ type: 'result', subtype: 'success', session_id: 'session-1', is_error: false, result: 'hello',
  usage: { input_tokens: 10, output_tokens: 2 }, total_cost_usd: 0.25, ...fields })
const emit = (event) => process.stdout.write(JSON.stringify(event) + '\\n')
const result = (fields) => emit(envelope(fields))
const answer = (word, more) => {
  const object = { reason: 'Because.', answer: word, ...more }
  result(args.includes('--json-schema') ? { result: JSON.stringify(object), structured_output: object } : { result: word })
}
const failure = (status) => { result({ is_error: true, terminal_reason: 'api_error', api_error_status: status, result: 'API Error' }); process.exitCode = 1 }
const hang = () => setInterval(() => {}, 1000)
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
;(async () => { ${body}
})()
`
}
