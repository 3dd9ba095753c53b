import { expect, test } from '@jest/globals'
import { Box, GATE, KEY, ROOT, until } from '../support/box.js'
import { commandsIn } from '../support/runner.js'

const SUMMARY =
  'type: result\nsubtype: success\nsession_id: session-1\nis_error: false\ninput_tokens: 10\noutput_tokens: 2\ntotal_cost_usd: 0.25\n---\nhello\n'

function withFake(body) {
  const box = new Box()
  box.fake(body)
  return box
}

test.each([
  ['one line', 'result()'],
  ['a verbose array', "emit([{ type: 'system' }, envelope()])"],
  ['many lines', 'console.log(JSON.stringify(envelope(), null, 2))'],
])('the summary of an envelope in %s is its fields, a rule and the answer', async (_, body) => {
  expect(await withFake(body).clr(['--output-format', 'summary', 'msg'])).toMatchObject({
    code: 0,
    stdout: SUMMARY,
    stderr: '',
  })
})

test('is_error shows in the summary, and fails only a gate or the ci profile', async () => {
  const box = withFake("result({ subtype: 'error', is_error: true, result: 'Something went wrong' })")
  expect(await box.clr(['msg'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/subtype: error\n[^]*is_error: true\n[^]*---\nSomething went wrong\n/),
  })
  expect((await box.clr(['--expect', 'Something went wrong', 'msg'])).code).toBe(1)
  expect((await box.clr(['--profile', 'ci', 'msg'])).code).toBe(1)
})

test('a failed child’s own output goes to stderr unparsed', async () => {
  const run = await withFake("console.log('partial {'); console.error('Error: rate limit'); process.exitCode = 2").clr([
    '--output-format',
    'summary',
    'msg',
  ])
  expect(run).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(/^partial \{\nError: rate limit\n/) })
  expect(run.stderr).not.toMatch(/JSON|parse/)
})

test.each([
  ['minimal', ['subtype', 'is_error', 'total_cost_usd']],
  ['Model, attempts', ['model', 'attempts']],
  ['full', expect.arrayContaining(['type', 'num_turns', 'duration_ms', 'cache_read_input_tokens'])],
])('summary-fields %s', async (fields, names) => {
  const { stdout } = await withFake('result()').clr(['--summary-fields', fields, 'msg'])
  expect(stdout.match(/^\w+(?=:)/gm)).toEqual(names)
})

test.each(['local', 'ci'])('json and text print what Claude Code printed, in %s', async (profile) => {
  const box = new Box()
  await box.real({ text: 'Two\nlines' })
  const print = async (format) =>
    (await box.clr(['--profile', profile, '--no-skip-permissions', '--output-format', format, 'Say it'])).stdout
  expect(await print('text')).toBe('Two\nlines\n')
  expect(JSON.parse(await print('json'))).toMatchObject({
    type: 'result',
    result: 'Two\nlines',
    terminal_reason: 'completed',
  })
})

test('stream-json is live, and output-file gets what stdout gets', async () => {
  const box = withFake("emit({ type: 'system' }); while (!fs.existsSync('go')) await sleep(20); result()")
  const run = box.clr(['--output-format', 'stream-json', '--output-file', 'out', 'msg'])
  await until(() => run.seen.stdout === '{"type":"system"}\n')
  box.write('go', '')
  const { stdout } = await run
  expect(stdout.trim().split('\n')).toHaveLength(2)
  expect(box.read('out')).toBe(stdout)
})

test.each(['output-file', 'report'])('if %s cannot be written, the answer is still printed', async (name) => {
  const run = await withFake('result()').clr([`--${name}`, 'no/such/folder', 'msg'])
  expect(run).toMatchObject({
    code: 1,
    stdout: SUMMARY,
    stderr: expect.stringContaining(`${name}: no/such/folder could not be written`),
  })
})

test.each(['summary', 'stream-json'])(
  'in %s format a slow reader gets all, and one that leaves changes no verdict',
  async (format) => {
    const box = withFake(
      "for (let i = 0; i < 50; i++) emit({ type: 'assistant', text: 'x'.repeat(1e5) }); answer('no', { reason: 'y'.repeat(1e6) })",
    )
    const clr = `clr --profile ci --expect 'yes|no' --no-cache --verbosity 0 --output-format ${format} --output-file out 'Is it?'`
    const slow = await box.sh(`${clr} | (sleep 4; cat)`)
    expect(slow.stdout.length).toBeGreaterThan(1e6)
    expect(slow.stdout === box.read('out')).toBe(true)
    expect((await box.sh(`(${clr}; echo $? >&2) | :`)).stderr).toBe('5\n')
  },
)

;(process.platform === 'linux' ? test : test.skip)(
  'a terminal gets colour but not the model’s escape sequences, and output-file gets no colour',
  async () => {
    const box = withFake("result({ result: 'a\\x1b]0;title\\x07b' })")
    const { stdout } = await box.sh(`script -qec "node ${ROOT}dist/cli/index.js --output-file out 'Say it'" /dev/null`)
    expect(stdout).toContain('\x1b[2mtype:')
    expect(stdout).toContain('a]0;titleb')
    expect(box.read('out')).toMatch(/^type: result\n/)
  },
)

test('in a workflow’s run step the model’s text runs no command, and JSON keeps its value', async () => {
  const text = 'a ##[warning]b\n ::error::c'
  const box = withFake(`result({ result: ${JSON.stringify(text)} })`)
  const env = { GITHUB_ACTIONS: 'true' }
  const [summary, json] = await Promise.all(
    ['summary', 'json'].map((format) => box.clr(['--output-format', format, 'msg'], { env })),
  )
  expect(commandsIn(summary.stdout + json.stdout)).toEqual([])
  expect(JSON.parse(json.stdout).result).toBe(text)
})

test('the report is versioned, and has no credential', async () => {
  const box = withFake(
    "answer('no', { reason: 'Key ' + process.env.ANTHROPIC_API_KEY, findings: [{ path: './a.sql', line: 3, message: 'Here.' }] })",
  )
  const { stdout, stderr } = await box.clr([...GATE, '--report', 'r.json', 'Is it?'])
  expect(JSON.parse(box.read('r.json'))).toMatchObject({
    version: 1,
    outcome: 'fail',
    exitCode: 5,
    answer: 'no',
    reason: 'Key ***',
    findings: [{ path: 'a.sql', line: 3, message: 'Here.' }],
    question: 'Is it?',
    usage: { attempts: 1, inputTokens: 10, outputTokens: 2, costUsd: 0.25 },
    checks: null,
  })
  expect(stdout + stderr + box.read('r.json')).not.toContain(KEY)
})

;(process.platform === 'linux' ? test : test.skip)('an answer that cannot be delivered is not a success', async () => {
  const box = withFake('result()')
  expect(await box.sh("clr 'Say it' >/dev/full")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('stdout could not be written'),
  })
  expect(await box.sh("mkfifo unread; clr --output-file unread 'Say it'")).toMatchObject({ code: 1, stdout: SUMMARY })
})
