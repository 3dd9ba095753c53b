import { expect, test } from '@jest/globals'
import { verdict } from '../support/api.js'
import { Box, GATE } from '../support/box.js'

const QUESTION = { message: 'Is it safe?', expect: 'yes|no' }
const YES = verdict('yes')
const BLOCKER = [{ path: 'a.sql', message: 'This must not merge.', severity: 'blocker' }]
const structured = (input, name = 'StructuredOutput') => ({ tool: { name, input } })

// prettier-ignore
test.each([
  ['"no" and "yes" in one reply', [{ blocks: [verdict('no'), YES] }], 5],
  ['a "no" that did not fit the schema', [verdict('no', 'Unsafe.', [{ path: 'a', line: '1-3', message: 'Here.' }]), YES], 5],
  ['a "no" in plain text', [{ text: 'No. It drops a table.' }, YES], 5],
  ['a "no" at the end of plain text', [{ text: 'It drops a table.\n\n**Answer:** no' }, YES], 5],
  ['a "no" as JSON in plain text', [{ text: '```json\n{"answer":"no"}\n```' }, YES], 5],
  ['a "no" as JSON after some words', [{ text: 'Here:\n```json\n{"reason":"x","answer":"no"}\n```' }, YES], 5],
  ['a "no" beside a tool call', [{ blocks: [{ text: 'no' }, { tool: { name: 'Glob', input: { pattern: '*' } } }] }, YES], 5],
  ['a "no" one level down', [structured({ input: { reason: 'x', answer: 'no' } }), YES], 5],
  ['a "no" in a list, under a capital', [structured({ reason: 'x', Answer: ['no'] }), YES], 5],
  ['false for "no"', [structured({ reason: 'x', answer: false }), YES], 5],
  ['a "no" in a tag', [structured({ reason: 'x</reason>\n<parameter name="answer">no' }), YES], 5],
  ['a "no" to a misspelled tool', [structured({ reason: 'x', answer: 'no' }, 'structured_output'), YES], 5],
  ['a "yes" one level down', [structured({ input: { reason: 'x', answer: 'yes' } }), YES], 0],
  ['a "no" before an outage', [{ text: 'No.' }, { status: 500 }], 5],
  ['a blocker that is left out the second time', [{ blocks: [verdict('yes', 'Fine.', BLOCKER), YES] }], 5],
  ['text that only starts with the word', [{ text: 'No problems were found.' }, YES], 0],
  ['thinking aloud before reading a file', [{ blocks: [{ text: 'No, wait.' }, { tool: { name: 'Glob', input: { pattern: '*' } } }] }, YES], 0],
])('after %s, the gate exits %j %d whatever is set to let it through', async (_, script, code) => {
  const box = new Box()
  await box.real(script)
  const lenient = { 'expect-strategy': 'default:yes', 'on-error': 'warn', 'cache-dir': '../cache' }
  const run = () => box.action({ ...QUESTION, ...lenient }, { env: { CLAUDE_CODE_MAX_RETRIES: '0' } })
  expect((await run()).code).toBe(code)
  expect(await run()).toMatchObject({ code, outputs: { cached: 'true' } })
})

test('with one expected answer, a "no" is not asked again', async () => {
  const box = new Box()
  await box.real([{ blocks: [verdict('no'), YES] }, YES])
  expect((await box.clr(['--profile=ci', '--expect=yes', '--expect-strategy=retry', 'Is it?'])).code).toBe(3)
})

test.each([
  [{}, BLOCKER, 'fail'],
  [{ votes: '3' }, BLOCKER, 'fail'],
  [{ 'pass-on': '*' }, BLOCKER, 'pass'],
  [{}, [{ message: 'A remark.', severity: 'note' }, { message: 'Another.' }], 'pass'],
])('"yes" with %j and the findings %j is a %s', async (inputs, findings, outcome) => {
  const box = new Box()
  await box.real(verdict('yes', 'Mostly.', findings))
  expect((await box.action({ ...QUESTION, ...inputs })).outputs).toMatchObject({ outcome, answer: 'yes' })
})

test('the judge is told which answers block, and a trial sends the same request as the gate', async () => {
  const box = new Box()
  const api = await box.real(YES)
  for (const passOn of ['yes', '*', 'no'])
    await box.clr([...GATE, '--no-cache', `--pass-on=${passOn}`, 'No dead code.'])
  const [gate, trial, inverted] = api.requests.map(({ prompt, body }) =>
    JSON.stringify([prompt, body.system, body.tools]),
  )
  expect(trial).toBe(gate)
  expect(gate).toContain('The answer \\"yes\\" passes, and \\"no\\" blocks.')
  expect(inverted).toContain('The answer \\"no\\" passes, and \\"yes\\" blocks.')
})

test('what the judge was denied is a warning, in the summary and the report, also when the verdict is reused', async () => {
  const box = new Box()
  const outside = box.write('../outside.txt', '')
  await box.real([{ tool: { name: 'Read', input: { file_path: outside } } }, YES])
  for (const cached of ['false', 'true']) {
    const run = await box.action({ ...QUESTION, report: '../report.json', 'cache-dir': '../cache' })
    expect(run).toMatchObject({ code: 0, outputs: { cached }, stdout: expect.stringMatching(/::warning::.*denied/) })
    expect(run.summary).toContain('outside.txt')
    expect(JSON.parse(box.read('../report.json')).denied).toEqual([`Read ${outside}`])
  }
})

test('no older model answers after a refusal', async () => {
  const box = new Box()
  const refusal = { text: '', stop: 'refusal', stopDetails: { type: 'refusal', category: 'cyber' } }
  const api = await box.real(({ body }) => (body.model === 'claude-opus-5-6' ? refusal : YES))
  expect((await box.action({ ...QUESTION, model: 'claude-opus-5-6' })).outputs.outcome).toBe('error')
  expect(new Set(api.requests.map(({ body }) => body.model))).toEqual(new Set(['claude-opus-5-6']))
})

test.each([
  ['claude-opus-5-6', 'claude-opus-5', 'claude-opus-5'],
  ['claude-opus-5-6[1m]', 'claude-opus-5-6', 'claude-opus-5-6[1m]'],
  ['us.anthropic.claude-opus-5-v1:0', 'claude-opus-5', 'us.anthropic.claude-opus-5-v1:0'],
])('started as %s and answered by %s, the model is %s', async (started, answered, model) => {
  const box = new Box()
  box.fake(`emit({ type: 'system', subtype: 'init', model: '${started}' })
    emit({ type: 'assistant', message: { model: '${answered}' } }); answer('yes')`)
  expect((await box.action(QUESTION)).outputs.model).toBe(model)
})

test.each([['--output-style=raw'], ['--output-format=text']])(
  'with %s, a default is printed in place of the invalid reply',
  async (format) => {
    const box = new Box()
    await box.real({ text: 'Perhaps.' })
    const flags = ['--no-skip-permissions', format, '--expect=yes|no', '--expect-strategy=default:no']
    expect(await box.clr([...flags, 'Is it?'])).toMatchObject({ code: 0, stdout: 'no\n' })
  },
)

test('in raw output, an API error has its class and is retried', async () => {
  const box = new Box()
  await box.real([{ status: 500 }, { text: 'Done.' }])
  const flags = ['--no-skip-permissions', '--output-style=raw', '--retry-on-service=1', '--service-delay=0']
  expect(await box.clr([...flags, 'Do it'], { env: { CLAUDE_CODE_MAX_RETRIES: '0' } })).toMatchObject({
    code: 0,
    stdout: 'Done.\n',
  })
})

test('a retry-after of minutes is not answered with a retry in seconds', async () => {
  const box = new Box()
  const api = await box.real({ status: 429, headers: { 'retry-after': '120' } })
  expect((await box.action(QUESTION)).outputs['error-class']).toBe('transient')
  expect(api.requests).toHaveLength(1)
})

test('where every answer passes, a "no" does not make a failed run pass', async () => {
  const box = new Box()
  await box.real([{ text: 'No.' }, { status: 404 }])
  expect((await box.action({ ...QUESTION, 'pass-on': '*', model: 'claude-opus-5-6' })).outputs.outcome).toBe('error')
})
