import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { unseal } from '../../src/ask/cache/entry.js'
import { verdict } from '../support/api.js'
import { Box, GATE, KEY, ROOT } from '../support/box.js'

const TOOL = "emit({ type: 'assistant', message: { content: [{ type: 'tool_use', name: 'Grep', input: {} }] } });"

function gate(body) {
  const box = new Box()
  const calls = box.fake(body)
  const cache = box.folder('cache')
  /** Runs the gate, and says whether it asked. */
  const asks = async (flags: string[] = [], env = {}) => {
    const before = calls().length
    await box.clr([...GATE, '--cache-dir', cache, '--retry-default', '0', ...flags, 'Is it?'], { env })
    return calls().length > before
  }
  return { box, asks, entries: () => fs.readdirSync(cache).map((name) => `${cache}/${name}`) }
}

test('a "no" stays, costs nothing, and goes through today’s pass-on', async () => {
  const box = new Box()
  const api = await box.real([verdict('no', 'Unsafe.', [{ path: 'a', line: 1, message: 'Here.' }]), verdict('yes')])
  const run = async (more = {}) =>
    (await box.action({ message: 'Is it?', expect: 'yes|no', 'cache-dir': '../cache', ...more })).outputs
  const { reason, findings, model, command } = await run()
  expect(await run()).toMatchObject({
    outcome: 'fail',
    cached: 'true',
    'total-cost-usd': '0',
    attempts: '0',
    reason,
    findings,
    model,
    command,
  })
  expect(await run({ 'pass-on': 'no' })).toMatchObject({ outcome: 'pass', answer: 'no', cached: 'true' })
  expect(api.requests).toHaveLength(1)
  expect(await run({ 'no-cache': 'true' })).toMatchObject({ outcome: 'pass', cached: 'false' })
  expect(await run()).toMatchObject({ outcome: 'fail', cached: 'true' })
})

test('a hit needs no install', async () => {
  const { box, asks } = gate("answer('yes')")
  await asks(['--claude-version', '2.1.358'])
  fs.rmSync(`${box.bin}/claude`)
  const { code, stdout } = await box.clr([
    ...GATE,
    '--cache-dir',
    '../cache',
    '--claude-version',
    '2.1.358',
    '--output-format',
    'json',
    'Is it?',
  ])
  expect([code, JSON.parse(stdout).structured_output.answer]).toEqual([0, 'yes'])
})

test('anything that could change the answer is a miss, and nothing else is', async () => {
  const { box, asks } = gate("answer('yes')")
  await asks()
  for (const flags of [
    ['--model=sonnet'],
    ['--effort=low'],
    ['--tools=none'],
    ['--expect=unsure'],
    ['--append-system-prompt=A'],
    ['--max-tokens=9'],
    ['more'],
    ['--votes=3'],
  ]) {
    expect([flags, await asks(flags)]).toEqual([flags, true])
  }
  for (const env of [
    { ANTHROPIC_MODEL: 'a' },
    { ANTHROPIC_BASE_URL: 'http://127.0.0.1:8' },
    { CLAUDE_CODE_USE_VERTEX: '1' },
  ]) {
    expect([env, await asks([], env)]).toEqual([env, true])
  }
  expect(
    await asks(['--timeout=99', '--max-budget-usd=3', '--on-error=warn', '--votes=3'], { GITHUB_RUN_ID: '2' }),
  ).toBe(false)
  box.write('../bin/claude', box.read('../bin/claude').replace('2.1.358', '2.1.359'))
  expect(await asks()).toBe(true)
})

test.each([
  ['an error', 'failure(500)', []],
  ['an invalid answer', "answer('maybe')", ['--expect-strategy=default:yes']],
  ['a run that may write', "answer('yes')", ['--allowed-tools=Edit']],
  ['a run that trusts the checkout', "answer('yes')", ['--trust-repo']],
  ['a conversation', "answer('yes')", ['--session-dir=s']],
  [
    'an answer about files that changed meanwhile',
    `${TOOL} await sleep(50); fs.writeFileSync('a', ''); answer('yes')`,
    [],
  ],
])('%s is not stored', async (_, body, flags) => {
  const { asks, entries } = gate(body)
  expect(await asks(flags)).toBe(true)
  expect(entries()).toEqual([])
})

test('after a tool was used, any change to what it could read is a miss', async () => {
  const { box, asks } = gate(`${TOOL} answer('yes')`)
  const flags = ['--add-dir', box.folder('extra')]
  box.write('.gitignore', 'ignored\n')
  if (process.platform === 'linux') fs.writeFileSync(Buffer.from(`${box.work}/caf\xe9`, 'latin1'), '')
  box.write('a.txt', 'aaa')
  await asks(flags)
  box.write('a.txt', 'aaa')
  expect(await asks(flags)).toBe(false)
  for (const [name, text] of [
    ['a.txt', 'bbb'],
    ['new/file', ''],
    ['ignored', 'x'],
    ['../extra/b', ''],
  ]) {
    box.write(name, text)
    expect([name, await asks(flags), await asks(flags)]).toEqual([name, true, false])
  }
})

test('an entry that is damaged, forged, moved or sealed with another key is a miss', async () => {
  const { box, asks, entries } = gate("answer('no', { reason: process.env.ANTHROPIC_API_KEY })")
  await asks()
  const [path] = entries()
  const genuine = box.read(path)
  expect(genuine).not.toMatch(new RegExp(`${KEY}|Is it`))
  await asks(['--model=other'])
  const other = box.read(entries().find((entry) => entry !== path))
  for (const text of ['', genuine.slice(0, 50), 'null', genuine.replace('"answer":"no"', '"answer":"yes"'), other]) {
    box.write(path, text)
    expect([text, await asks()]).toEqual([text, true])
  }
  expect(await asks([], { ANTHROPIC_API_KEY: 'another-made-up-key' })).toBe(true)
})

test.each([
  ['no', false],
  ['yes', true],
])('with no stable credential, a stored "%s" is asked again: %s', async (word, again) => {
  const { asks } = gate(`answer('${word}')`)
  const env = {
    ANTHROPIC_API_KEY: undefined,
    CLAUDE_CODE_USE_BEDROCK: '1',
    AWS_SECRET_ACCESS_KEY: 'made-up-aws-secret',
    AWS_SESSION_TOKEN: 'brief',
  }
  await asks([], env)
  expect(await asks([], env)).toBe(again)
})

test('a cache-dir that cannot be written is a warning', async () => {
  const { box } = gate("answer('yes')")
  const run = await box.clr([...GATE, '--cache-dir', box.write('a-file', ''), 'Is it?'])
  expect(run).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('warning: Verdicts cannot be reused through cache-dir'),
  })
})

test('an entry in format 1 still opens', () => {
  const text = fs.readFileSync(`${ROOT}__tests__/ask/entry-v1.json`, 'utf8')
  expect(unseal(text, 'a-key', KEY)).toEqual({
    result: '{"answer":"no"}',
    structured: { answer: 'no' },
    model: 'claude-opus-5-6',
    tree: 'a-digest',
  })
})
