import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { verdict } from '../support/api.js'
import { Box, GATE, KEY, ROOT, until } from '../support/box.js'
import { Project } from '../support/repos.js'

const use = (name, input) =>
  `emit(${JSON.stringify({ type: 'assistant', message: { content: [{ type: 'tool_use', name, input }] } })});`
const TOOL = use('Grep', {})

function gate(body) {
  const box = new Box()
  const calls = box.fake(body)
  const cache = box.folder('cache')
  /** Runs the gate, and says whether it asked. If it did not, it must have reused a verdict and not have crashed. */
  const asks = async (flags: string[] = [], env = {}) => {
    const before = calls().length
    const args = [...GATE, '--cache-dir', cache, '--retry-default', '0', '--report', '../report.json', ...flags]
    await box.clr([...args, 'Is it?'], { env })
    const asked = calls().length > before
    if (!asked) expect(JSON.parse(box.read('../report.json'))).toMatchObject({ cached: true, errorClass: null })
    fs.rmSync(`${box.root}/report.json`)
    return asked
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
  expect(await run({ 'pass-on': '*' })).toMatchObject({ outcome: 'pass', answer: 'no', cached: 'true' })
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

/** Writes each file in turn, and says after each whether the gate asked again. */
async function asksAfter({ box, asks }, flags, edits: [string, string][]) {
  await asks(flags)
  const asked = {}
  for (const [name, text] of edits) {
    box.write(name, text)
    asked[`${name}=${text}`] = await asks(flags)
    expect(await asks(flags)).toBe(false)
  }
  return asked
}

test('a search ties a pass to all of the folder that was searched, and to no other', async () => {
  const run = gate(`${use('Grep', { path: 'src' })} ${use('Glob', { path: '../extra', pattern: '*' })} answer('yes')`)
  run.box.write('.gitignore', 'ignored\n')
  run.box.write('src/a', '1')
  if (process.platform === 'linux') fs.writeFileSync(Buffer.from(`${run.box.work}/src/caf\xe9`, 'latin1'), '')
  const edits = [
    ['src/a', '1'],
    ['src/a', '2'],
    ['src/new/file', ''],
    ['src/ignored', ''],
    ['../extra/b', ''],
    ['docs/a', ''],
    ['.gitignore', ''],
  ]
  expect(await asksAfter(run, ['--add-dir', run.box.folder('extra')], edits)).toEqual({
    'src/a=1': false,
    'src/a=2': true,
    'src/new/file=': true,
    'src/ignored=': true,
    '../extra/b=': true,
    'docs/a=': false,
    '.gitignore=': true,
  })
})

test.each(['yes', 'no'])('"%s" rests on the files that were read or missed, also through a link', async (word) => {
  const reads = ['link', 'missing'].map((file_path) => use('Read', { file_path }))
  const run = gate(`${reads.join('')} answer('${word}')`)
  run.box.write('target', 'A')
  fs.symlinkSync('target', `${run.box.work}/link`)
  const edits = [
    ['unread', ''],
    ['target', 'B'],
    ['target', 'A'],
    ['missing', ''],
  ]
  expect(await asksAfter(run, [], edits)).toEqual({
    'unread=': false,
    'target=B': true,
    'target=A': false,
    'missing=': true,
  })
})

test('after a search, a block stands until a tracked file changes', async () => {
  const run = gate(`${TOOL} answer('no')`)
  new Project(run.box, { tracked: 'A' }).clone()
  const edits = [
    ['untracked', ''],
    ['tracked', 'B'],
    ['tracked', 'A'],
  ]
  expect(await asksAfter(run, [], edits)).toEqual({ 'untracked=': false, 'tracked=B': true, 'tracked=A': false })
})

test.each([
  ['a finding about the code', [{ message: 'a' }], false],
  ['findings about the code and the description', [{ message: 'a' }, { message: 'b', about: 'description' }], false],
  ['a finding about the description', [{ message: 'a', about: 'description' }], true],
  ['no finding', [], true],
])('after a block with %s, a new description asks again: %j %s', async (_, findings, again) => {
  const { box, asks } = gate(`answer('no', { findings: ${JSON.stringify(findings)} })`)
  const project = new Project(box)
  const env = project.pullRequest({ a: 'a\n' })
  await asks([], env)
  box.write(env.GITHUB_EVENT_PATH, box.read(env.GITHUB_EVENT_PATH).replace('A body', '.'))
  expect(await asks([], env)).toBe(again)
})

test('a pass that was asked for at the same time does not replace a block', async () => {
  const { box } = gate(
    `if (call === 0) { while (!fs.existsSync('../go')) await sleep(20) } answer(call ? 'no' : 'yes')`,
  )
  const run = () => box.clr([...GATE, 'Is it?'])
  const slow = run()
  await until(() => box.exists('../calls.jsonl'))
  expect((await run()).code).toBe(5)
  box.write('../go', '')
  expect([(await slow).code, (await run()).code]).toEqual([5, 5])
})

test('an entry that is damaged, forged, moved or of an earlier format is a miss', async () => {
  const { box, asks, entries } = gate("answer('no', { reason: process.env.ANTHROPIC_API_KEY })")
  await asks()
  const [path] = entries()
  const genuine = box.read(path)
  expect(genuine).not.toMatch(new RegExp(`${KEY}|Is it`))
  await asks(['--model=other'])
  const other = box.read(entries().find((entry) => entry !== path))
  const earlierFormat = box.read(`${ROOT}__tests__/ask/entry-v1.json`)
  for (const text of [
    '',
    genuine.slice(0, 50),
    'null',
    genuine.replace('"answer":"no"', '"answer":"yes"'),
    other,
    earlierFormat,
  ]) {
    box.write(path, text)
    expect([text, await asks()]).toEqual([text, true])
  }
})

test.each([
  ['no', false],
  ['yes', true],
])('with another credential, a stored "%s" is asked again: %s', async (word, again) => {
  const { asks } = gate(`answer('${word}')`)
  await asks([], { ANTHROPIC_AUTH_TOKEN: 'one-made-up-token' })
  expect(await asks([], { ANTHROPIC_AUTH_TOKEN: 'another-made-up-token' })).toBe(again)
})

test('a block with no seal cannot pass as the answer of a trial', async () => {
  const { asks } = gate("answer('no')")
  await asks()
  expect(await asks(['--pass-on=*'], { ANTHROPIC_API_KEY: 'another-made-up-key' })).toBe(true)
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
