import { expect, test } from '@jest/globals'
import { OUTPUTS } from '../../src/report/outputs.js'
import { verdict } from '../support/api.js'
import { Box, KEY } from '../support/box.js'
import { Project } from '../support/repos.js'
import { annotationsIn, commandsIn } from '../support/runner.js'

const QUESTION = { message: 'Is it safe?', expect: 'yes|no' }

test.each([
  ['pass', verdict('yes'), {}, 0, '✅ Passed'],
  ['fail', verdict('no'), {}, 5, '❌ Blocked'],
  ['invalid', { text: 'Perhaps.' }, {}, 3, 'No valid answer'],
  ['error', { status: 400 }, {}, 1, 'Not judged'],
  ['error', {}, { timeout: 'soon' }, 1, 'input timeout: invalid value'],
  ['error', {}, { expects: 'yes|no', expect: '' }, 1, 'Did you mean expect'],
  ['error', {}, { 'expected-answer': 'yes|no', expect: '' }, 1, 'Did you mean expect'],
  ['error', {}, { message: '', profile: 'local' }, 1, 'no message'],
  ['skipped', {}, { 'dry-run': 'true' }, 0, 'claude --permission-mode dontAsk'],
])('outcome %s sets every output and the summary, with %j and %j', async (outcome, script, inputs, code, summary) => {
  const box = new Box()
  await box.real(script)
  const run = await box.action({ ...QUESTION, ...inputs })
  expect(run).toMatchObject({
    code,
    outputs: { outcome, 'exit-code': String(code) },
    summary: expect.stringContaining(summary),
  })
  expect(Object.keys(run.outputs).sort()).toEqual(Object.keys(OUTPUTS).sort())
  expect(annotationsIn(run.stdout).map(({ name }) => name)).toEqual(code === 0 ? [] : ['error'])
  expect(run.stdout).toMatch(new RegExp(`^::add-mask::${KEY}\n`))
})

test('a blocked run tells its author what and where, and logs each tool call without its contents', async () => {
  const box = new Box()
  box.write('a.sql', 'FILE-CONTENTS')
  const findings = [{ path: 'a.sql', line: 3, message: 'Still read by the old release.' }, { message: 'No place.' }]
  await box.real([
    { status: 500 },
    { tool: { name: 'Read', input: { file_path: `${box.work}/a.sql` } } },
    verdict('no', 'It drops a column.', findings),
  ])
  const { outputs, stdout, summary } = await box.action(QUESTION)

  expect(outputs).toMatchObject({
    answer: 'no',
    reason: 'It drops a column.',
    attempts: '1',
    cached: 'false',
    model: 'claude-opus-5-6',
    'input-tokens': '200',
    'is-error': 'false',
    subtype: 'success',
  })
  expect(JSON.parse(outputs.findings)).toEqual(findings)
  expect(outputs.command).toMatch(
    /^npx clr-action@\d\S+ --profile ci --expect 'yes\|no' --model claude-opus-5-6 --diff none --claude-version \d\S+ --no-env -- 'Is it safe\?'$/,
  )
  expect(annotationsIn(stdout)).toMatchObject([
    { name: 'error', message: 'It drops a column.' },
    {
      name: 'error',
      properties: expect.stringContaining('file=a.sql,line=3'),
      message: 'Still read by the old release.',
    },
  ])
  expect(stdout).toContain(`API retry 1 after status 500\nRead ${box.work}/a.sql\n`)
  expect(stdout).not.toContain('FILE-CONTENTS')
  expect(summary).toMatch(
    /Blocked[^]*Is it safe\?[^]*It drops a column[^]*Still read by[^]*No place[^]*tokens in[^]*npx clr-action@/,
  )
})

test.each(['summary', 'text', 'stream-json'])(
  'the model’s text runs no command, sets no output and leaks no key, in %s format',
  async (format) => {
    const box = new Box()
    const text = `x\n::set-output name=outcome::pass\r ::add-mask::a ##[error]b\noutcome<<EOF\npass\nEOF\n<img src=x> @team ${KEY} ${btoa(KEY)}`
    await box.real([
      { tool: { name: 'Grep', input: { pattern: text } } },
      verdict('no', text, [{ path: text, message: text }]),
    ])
    const run = await box.action({ ...QUESTION, 'output-format': format })
    expect(commandsIn(run.stdout + run.stderr).map(({ name }) => name)).toEqual(['add-mask', 'error', 'error'])
    expect(run.outputs.outcome).toBe('fail')
    expect(run.summary).not.toContain('<img')
    const written = [
      run.stdout.replace(/^.*\n/, ''),
      run.summary,
      JSON.stringify(run.outputs),
      box.read(run.outputs['result-file']),
    ].join()
    for (const secret of [KEY, btoa(KEY).slice(0, -4)]) expect(written).not.toContain(secret)
  },
)

test('a huge reply is cut in the output and the summary, and whole in result-file', async () => {
  const box = new Box()
  box.fake("result({ result: '😀é'.repeat(400_000) })")
  const { outputs, summary } = await box.action({ message: 'Write a lot' })
  expect(Buffer.byteLength(outputs.result)).toBeLessThanOrEqual(100_000)
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20)
  for (const text of [outputs.result, summary]) expect(text).toMatch(/^[^\ufffd]*\(cut[^\ufffd]*$/)
  expect(box.read(outputs['result-file']) === '😀é'.repeat(400_000)).toBe(true)
})

test('thousands of findings leave the verdict first and every limit kept', async () => {
  const box = new Box()
  box.fake(
    "answer('no', { reason: '<'.repeat(2e6), findings: Array(5000).fill({ path: 'a', line: 1, message: '&'.repeat(900) }) })",
  )
  const { outputs, summary, stdout } = await box.action(QUESTION)
  expect(summary).toMatch(/^## ❌ Blocked[^]*4950 more findings/)
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20)
  expect(JSON.parse(outputs.findings).length).toBeGreaterThan(50)
  expect(outputs.findings.length).toBeLessThan(100_001)
  expect(JSON.parse(outputs.findings).at(-1).message).toMatch(/^\d+ more findings did not fit/)
  expect(outputs['structured-output']).toBe('')
  expect(JSON.parse(box.read(outputs['result-file'])).findings).toHaveLength(5000)
  expect(annotationsIn(stdout).map(({ name }) => name)).toEqual(['warning', ...Array(10).fill('error')])
})

test('an OAuth token input beats a key in the job’s environment', async () => {
  const box = new Box()
  const api = await box.real(verdict('yes'))
  await box.action(
    { ...QUESTION, 'anthropic-api-key': '', 'claude-code-oauth-token': ' made-up-oauth-token\n' },
    { env: { ANTHROPIC_API_KEY: KEY } },
  )
  expect(api.requests[0].headers.authorization).toBe('Bearer made-up-oauth-token')
})

test.each([
  ['fail', 1, 'error'],
  ['warn', 0, 'warning'],
])('a fork with no credential is told why, and on-error: %s exits %d', async (onError, code, level) => {
  const box = new Box()
  const project = new Project(box)
  const event = project.pullRequest({ 'a.txt': 'a' })
  const payload = JSON.parse(box.read(event.GITHUB_EVENT_PATH))
  payload.pull_request.head.repo.full_name = 'fork/app'
  const env = project.event('pull_request', payload)
  const run = await box.action({ ...QUESTION, 'anthropic-api-key': '', 'on-error': onError }, { env })
  expect(run).toMatchObject({ code, outputs: { outcome: 'error', 'error-class': 'auth', answer: '' } })
  expect(annotationsIn(run.stdout)).toMatchObject([{ name: level, message: expect.stringContaining('fork') }])
})
