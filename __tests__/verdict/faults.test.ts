import { describe, expect, test } from '@jest/globals'
import { verdict } from '../support/api.js'
import { Box, GATE, until } from '../support/box.js'

async function reportOf(box: Box, flags: string[], env = {}) {
  const run = await box.clr([...GATE, '--report', 'report.json', ...flags, 'Is it safe?'], { env })
  const report = JSON.parse(box.read('report.json'))
  expect(report.exitCode).toBe(run.code)
  expect(box.processes()).toEqual([])
  return { ...report, ...run, row: [report.outcome, report.errorClass, run.code] }
}

const read = { tool: { name: 'Glob', input: { pattern: '*' } } }
const SUBSCRIPTION = { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: 'made-up-oauth-token' }
const WEEKLY_LIMIT = {
  'anthropic-ratelimit-unified-status': 'rejected',
  'anthropic-ratelimit-unified-representative-claim': 'seven_day',
  'anthropic-ratelimit-unified-reset': '1999999999',
}
// Neither cloud's library may go looking for a metadata server.
const BEDROCK = {
  CLAUDE_CODE_USE_BEDROCK: '1',
  ANTHROPIC_BEDROCK_BASE_URL: 'http://127.0.0.1:9',
  AWS_REGION: 'us-east-1',
  AWS_EC2_METADATA_DISABLED: 'true',
}
const VERTEX = {
  CLAUDE_CODE_USE_VERTEX: '1',
  ANTHROPIC_VERTEX_BASE_URL: 'http://127.0.0.1:9',
  ANTHROPIC_VERTEX_PROJECT_ID: 'made-up',
  CLOUD_ML_REGION: 'global',
  GOOGLE_APPLICATION_CREDENTIALS: 'missing.json',
  METADATA_SERVER_DETECTION: 'none',
}
const QUICK = { CLAUDE_CODE_MAX_RETRIES: '0' }

describe('the real Claude Code', () => {
  // prettier-ignore
  test.each([
    ['401 with a key', { status: 401 }, {}, 'error', 'auth', 1, false],
    ['401 with a token', { status: 401 }, { env: { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: 'made-up-oauth-token' } }, 'error', 'auth', 1, false],
    ['403', { status: 403 }, {}, 'error', 'auth', 1, false],
    ['no key', {}, { env: { ANTHROPIC_API_KEY: '' } }, 'error', 'auth', 1, false],
    ['400 too long', { status: 400, message: 'prompt is too long: 300000 tokens > 200000 maximum' }, { says: /too long.*Largest: message/ }, 'error', 'validation', 1, false],
    ['400 credit', { status: 400, message: 'Your credit balance is too low to access the Anthropic API.' }, {}, 'error', 'account', 1, true],
    ['400 usage limit', { status: 400, message: 'You have reached your specified API usage limits.' }, {}, 'error', 'account', 1, true],
    ['a gateway’s budget', { status: 400, message: 'Budget has been exceeded! Current cost: 1, Max budget: 1' }, {}, 'error', 'account', 1, true],
    ['a weekly limit', { status: 429, headers: WEEKLY_LIMIT }, { env: SUBSCRIPTION }, 'error', 'account', 1, true],
    ['429 for long context', { status: 429, message: 'Extra usage is required for long context requests.' }, {}, 'error', 'validation', 1, false],
    ['429 that never lifts', { status: 429, message: 'This request would exceed your rate limit of 0 input tokens per minute.' }, { says: /raise the account/ }, 'error', 'transient', 1, false],
    ['501', { status: 501 }, { says: /something other than the API/ }, 'error', 'service', 1, false],
    ['429 that the prompt alone causes', { status: 429, message: 'This request would exceed your rate limit of 30,000 input tokens per minute.' }, { flags: ['--file', 'large.txt'], says: /size of this change/ }, 'error', 'transient', 1, false],
    ['a key with a line break', {}, { env: { ANTHROPIC_API_KEY: 'made-up\nkey' }, says: /Check anthropic-api-key/ }, 'error', 'auth', 1, false],
    ['no AWS credentials', {}, { env: BEDROCK, says: /AWS credentials and region/ }, 'error', 'auth', 1, false],
    ['no Google credentials', {}, { env: VERTEX, says: /ANTHROPIC_VERTEX_PROJECT_ID/ }, 'error', 'auth', 1, false],
    ['no Foundry resource', {}, { env: { CLAUDE_CODE_USE_FOUNDRY: '1', ANTHROPIC_FOUNDRY_API_KEY: 'made-up-key' }, says: /Azure sign-in/ }, 'error', 'auth', 1, false],
    ['a gateway’s 401', { status: 401 }, { env: { ANTHROPIC_API_KEY: '', ANTHROPIC_AUTH_TOKEN: 'made-up-token' }, says: /gateway's ANTHROPIC_AUTH_TOKEN/ }, 'error', 'auth', 1, false],
    ['400 other', { status: 400 }, {}, 'error', 'validation', 1, false],
    ['404 model', { status: 404 }, { says: /model/ }, 'error', 'validation', 1, false],
    ['413', { status: 413 }, {}, 'error', 'validation', 1, false],
    ['429, wait 3 s', { status: 429, headers: { 'retry-after': '3' } }, {}, 'error', 'transient', 1, true],
    ['429, wait 120 s', { status: 429, headers: { 'retry-after': '120' } }, { env: { CLAUDE_CODE_MAX_RETRIES: '' } }, 'error', 'transient', 1, true],
    ['500', { status: 500 }, {}, 'error', 'service', 1, true],
    ['529', { status: 529 }, {}, 'error', 'service', 1, true],
    ['a refused connection', {}, { closed: true }, 'error', 'service', 1, true],
    ['a stream cut inside a block', { text: 'yes', fault: 'cut-in-block' }, {}, 'error', 'service', 1, true],
    ['a stream cut after a block', { text: 'yes', fault: 'cut-after-block' }, {}, 'error', 'service', 1, true],
    ['HTML', { fault: 'html' }, { says: /ANTHROPIC_BASE_URL/ }, 'error', 'service', 1, false],
    ['a stall before the headers', { delayMs: 30_000 }, { env: { API_TIMEOUT_MS: '300' } }, 'error', 'service', 1, true],
    ['a stall in the stream', { text: 'y', fault: 'stall' }, { flags: ['--timeout', '2'], says: /timed out/ }, 'error', 'process', 4, false],
    ['max_tokens', { text: 'yes', stop: 'max_tokens' }, { says: /max-tokens/ }, 'error', 'unknown', 1, false],
    ['a refusal', { text: 'yes', stop: 'refusal' }, {}, 'error', 'unknown', 1, false],
    ['the turn limit', read, { flags: ['--max-turns', '1', '--retry-override', '2'], says: /Raise max-turns/ }, 'error', 'runner', 1, false],
    ['the budget', { ...read, inputTokens: 1e5 }, { flags: ['--max-budget-usd', '0.01', '--retry-override', '2'], says: /Raise max-budget-usd/ }, 'error', 'runner', 1, false],
    ['an empty reply', { text: '' }, { says: /empty/ }, 'error', 'unknown', 1, false],
    ['max_tokens once, then a last "yes"', [{ text: 'It would be wrong to say', stop: 'max_tokens' }, { text: 'yes' }], {}, 'invalid', 'validation', 3, false],
    ['a refusal once, then a verdict', [{ text: '', stop: 'refusal' }, verdict('no')], {}, 'fail', null, 5, false],
    ['text that only sounds like an outage', { text: 'API Error: 529 rate limit' }, {}, 'invalid', 'validation', 3, false],
    ['an answer outside the schema', verdict('maybe'), {}, 'invalid', 'validation', 3, false],
  ])('%s', async (_, script, { env, flags = [], says = /./, closed }, outcome, errorClass, code, letThrough) => {
    const box = new Box()
    box.write('large.txt', 'word '.repeat(40_000))
    const api = await box.real(script)
    if (closed) api.close()
    const run = (...more) => {
      api.requests.length = 0
      return reportOf(box, ['--model', 'claude-opus-5-6', '--no-cache', '--retry-default', '0', ...flags, ...more], { ...QUICK, ...env })
    }
    expect(await run()).toMatchObject({ row: [outcome, errorClass, code], reason: expect.stringMatching(says), usage: { attempts: 1 } })
    expect((await run('--on-error', 'warn')).row).toEqual([outcome, errorClass, letThrough ? 0 : code])
  })

  test.each([[GATE], [['--no-skip-permissions']], [['--no-skip-permissions', '--output-format', 'text']]])(
    'is not left to retry a rejected key, with %j',
    async (flags) => {
      const box = new Box()
      const api = await box.real({ status: 401 })
      expect(await box.clr([...flags, 'Is it?'])).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('error (auth)'),
      })
      expect(api.requests.length).toBeLessThanOrEqual(3)
    },
  )

  test('names the older model that answered after a silent downgrade', async () => {
    const box = new Box()
    const api = await box.real((_, index) => (index === 0 ? { status: 404 } : verdict('yes')))
    const { model, replay } = await reportOf(box, [])
    expect(model).toBe(api.requests.at(-1).body.model)
    expect(replay.command).toContain(`--model ${model} `)
  })

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGQUIT', 131],
  ])('is ended with its shell commands on %s, and the outputs are written', async (signal, code) => {
    const box = new Box()
    await box.real({ tool: { name: 'Bash', input: { command: 'touch started; sleep 300' } } })
    const run = box.action(
      { message: 'Wait', 'allowed-tools': 'Bash', 'on-error': 'warn' },
      { env: { SHELL: `${box.bin}/bash` } },
    )
    await until(() => box.exists('started'))
    run.child.kill(signal)
    expect(await run).toMatchObject({
      code,
      outputs: { outcome: 'error', 'error-class': 'process', 'exit-code': String(code) },
    })
    expect(box.processes()).toEqual([])
  })

  ;(process.getuid?.() === 0 ? test : test.skip)(
    'refuses to bypass permissions as root, and clr gives the way out',
    async () => {
      const box = new Box()
      await box.real({ text: 'hello' })
      expect(await box.clr(['Say hello'])).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/root\/sudo[^]*--profile ci or --no-skip-permissions/),
      })
    },
  )
})

describe('a child', () => {
  const deaf = "process.on('SIGTERM', () => {});"
  const escapee = "spawn('sleep', ['300'], { stdio: 'inherit', detached: true }).unref();"
  const tool =
    "emit({ type: 'assistant', message: { content: [{ type: 'tool_use', name: 'Read', input: { file_path: 'a.sql' } }] } });"
  // prettier-ignore
  test.each([
    ['that answers and never exits', `${deaf} answer('yes'); hang()`, {}, 'pass', null, 0],
    ['that errs and never exits', 'failure(400); hang()', {}, 'error', 'validation', 1],
    ['whose own child keeps the pipe open', `${escapee} answer('no')`, {}, 'fail', null, 5],
    ['with an interim result', "answer('yes'); await sleep(300); answer('no')", {}, 'fail', null, 5],
    ['whose background task outlasts the grace', "emit({ type: 'system', subtype: 'background_tasks_changed', tasks: [{}] }); answer('yes'); await sleep(3600); answer('no')", {}, 'fail', null, 5],
    ['whose interim result is never followed up', `answer('yes'); ${tool}`, {}, 'error', 'process', 1],
    ['whose later result is cut off', `answer('yes'); process.stdout.write('{"type":"result","resu')`, {}, 'error', 'process', 1],
    ['that prints nothing', '', {}, 'error', 'process', 1],
    ['that stalls and ignores SIGTERM', `${deaf} ${escapee} ${tool} hang()`, { flags: ['--timeout', '1.5'], says: /last activity: Read a.sql/ }, 'error', 'process', 4],
    ['that sets is_error and exits 0', "result({ is_error: true, structured_output: { answer: 'yes' } })", {}, 'error', 'unknown', 1],
    ['that answers and exits 1', "answer('yes'); process.exitCode = 1", {}, 'error', 'unknown', 1],
    ['that exits 2', 'process.exitCode = 2', {}, 'error', 'transient', 2],
    ['that exits 3', 'process.exitCode = 3', {}, 'error', 'unknown', 1],
    ['that exits 4', 'process.exitCode = 4', {}, 'error', 'unknown', 1],
    ['that exits 5', 'process.exitCode = 5', {}, 'error', 'unknown', 1],
    ['that exits 42', 'process.exitCode = 42', {}, 'error', 'unknown', 42],
    ['that is killed', `${escapee} process.kill(process.pid, 'SIGKILL')`, {}, 'error', 'process', 137],
    ['that does not read its stdin', "/* no-read */ answer('yes')", { flags: ['--file', 'big.txt'] }, 'pass', null, 0],
    ['with an event over 64 MiB', "emit({ type: 'user', text: 'x'.repeat(65 * 2 ** 20) }); answer('yes')", { says: /64 MiB/ }, 'error', 'process', 1],
    ['with 100 MB of events', "for (let i = 0; i < 1000; i++) emit({ type: 'assistant', text: 'x'.repeat(1e5) }); answer('yes')", {}, 'pass', null, 0],
    ['that is too old', `console.error("error: unknown option '--restricted'"); process.exitCode = 1`, { flags: ['--retry-override', '2'], says: /too old.*--restricted/ }, 'error', 'runner', 1],
  ])('%s', async (_, body, { flags = [], says = /./ }, outcome, errorClass, code) => {
    const box = new Box()
    box.write('big.txt', 'x'.repeat(2e6))
    const calls = box.fake(body)
    const report = await reportOf(box, ['--retry-default', '0', '--on-error', 'warn', ...flags])
    expect(report).toMatchObject({ row: [outcome, errorClass, code], reason: expect.stringMatching(says) })
    expect(calls()).toHaveLength(1)
  })

  test('that answers "yes" as it is cancelled does not pass', async () => {
    const box = new Box()
    box.fake("process.on('SIGTERM', () => { answer('yes'); process.exit(0) }); fs.writeFileSync('ready', ''); hang()")
    const run = box.clr([...GATE, 'Is it?'])
    await until(() => box.exists('ready'))
    run.child.kill('SIGINT')
    expect((await run).code).toBe(130)
  })

  test('whose JSON is cut off does not pass a local gate, even with a default', async () => {
    const box = new Box()
    box.fake(`process.stdout.write('{"type":"result","result":"yes"')`)
    expect((await box.clr(['--expect', 'yes|no', '--expect-strategy', 'default:yes', 'Is it?'])).code).toBe(1)
  })
})
