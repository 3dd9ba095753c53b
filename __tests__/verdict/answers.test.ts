import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { matchAnswer } from '../../src/options/answers.js'
import { stripFences } from '../../src/verdict/fences.js'
import { verdict } from '../support/api.js'
import { Box, GATE } from '../support/box.js'

test('an answer matches through any wrapping, and never as a part of something longer', () => {
  const wrap = fc.string({ unit: fc.constantFrom(...' \n\t"\'*_`“”') })
  fc.assert(
    fc.property(wrap, fc.mixedCase(fc.constant('yes')), wrap, fc.constantFrom('', '.'), wrap, (a, word, b, stop, c) => {
      expect(matchAnswer(a + word + b + stop + c, ['Yes', 'no'])).toBe('Yes')
    }),
  )
  for (const text of ['yes, but', 'not yes', 'yes?', 'yes..', 'yesno', 'yes\nno', '~~yes~~', ''])
    expect(matchAnswer(text, ['yes', 'no'])).toBeUndefined()
})

test.each([
  ['```json\n{}\n```\n', '{}'],
  ['~~~\r\na\r\n~~~', 'a'],
  ['````md\n```\nx\n```\n````', '```\nx\n```'],
  ['```\na\n```\nand\n```\nb\n```', undefined],
  ['See:\n```\na\n```', undefined],
  ['```\ncut off', undefined],
])('strip-fences on %j', (text, stripped) => {
  expect(stripFences(text)).toBe(stripped ?? text)
})

describe('a child that prints only text', () => {
  test.each([
    ['yes', 0],
    ['YES', 0],
    ['yes\n', 0],
    ['no', 0],
    ['maybe', 3],
    ['', 1],
  ])('%j exits %d', async (text, code) => {
    const box = new Box()
    box.fake(`process.stdout.write(${JSON.stringify(text)})`)
    const run = await box.clr(['-p', '--expect', 'yes|no', 'answer yes or no'])
    expect(run).toMatchObject({ code, stdout: text, stderr: code === 0 ? '' : expect.stringContaining('clr: ') })
  })
})

describe.each(['summary', 'text', 'json', 'stream-json'])('with the real Claude Code in %s format', (format) => {
  test('the local profile compares the text', async () => {
    const box = new Box()
    const api = await box.real({})
    const ask = (text, ...more) => {
      api.script = { text }
      return box.clr([
        '--no-skip-permissions',
        '--expect',
        'yes|no',
        '--pass-on',
        'yes',
        '--output-format',
        format,
        ...more,
        'Is it?',
      ])
    }
    const stripped = await ask('```\n**Yes.**\n```', '--strip-fences')
    expect(stripped).toMatchObject({ code: 0, stdout: expect.stringContaining('**Yes.**') })
    expect(stripped.stdout.trimEnd().split('\n').at(-1)).not.toContain('```')
    expect((await ask('No')).code).toBe(5)
    expect((await ask('yes, mostly')).code).toBe(3)
    expect((await ask('{"type":"result","subtype":"success","is_error":false,"result":"yes"}')).code).toBe(3)
  })

  test('the ci profile gets a structured answer in one request', async () => {
    const box = new Box()
    const api = await box.real([verdict('yes'), verdict('no', 'It drops a column.')])
    const ask = () => box.clr([...GATE, '--no-cache', '--output-format', format, 'Is it?'])
    expect((await ask()).code).toBe(0)
    expect(await ask()).toMatchObject({
      code: 5,
      stdout: expect.stringContaining('It drops a column.'),
      stderr: expect.stringContaining('fail: It drops a column.'),
    })
    expect(api.requests).toHaveLength(2)
  })
})

test.each([
  ['pass-on picks the passing answer', ['--pass-on', 'NO'], "answer('no')", 0, 1],
  ['* passes every valid answer', ['--pass-on', '*'], "answer('no')", 0, 1],
  ['but not an invalid one', ['--pass-on', '*'], "answer('maybe')", 3, 1],
  ['retry asks again after an invalid answer', ['--expect-strategy', 'retry'], "answer(call ? 'yes' : 'maybe')", 0, 2],
  ['twice at most', ['--expect-strategy', 'retry'], "answer('maybe')", 3, 3],
  [
    'and never after one that blocks',
    ['--expect-strategy', 'retry', '--retry-override', '5'],
    "answer(call ? 'yes' : 'no')",
    5,
    1,
  ],
  ['a default replaces an invalid answer', ['--expect-strategy', 'default:yes'], "answer('maybe')", 0, 1],
  ['and goes through pass-on', ['--expect-strategy', 'default:no'], "answer('maybe')", 5, 1],
  ['it does not replace an error', ['--expect-strategy', 'default:yes'], 'failure(400)', 1, 1],
  ['or an empty reply', ['--expect-strategy', 'default:yes'], "result({ result: ' ' })", 1, 1],
  ['plain text is not the structured answer', [], "result({ result: 'yes' })", 3, 1],
])('%s', async (_, flags, body, code, attempts) => {
  const box = new Box()
  const calls = box.fake(body)
  expect((await box.clr([...GATE, ...flags, 'Is it?'])).code).toBe(code)
  expect(calls()).toHaveLength(attempts)
})

test('a gate always leaves the model a way to disagree', async () => {
  const box = new Box()
  const api = await box.real(verdict('no'))
  expect((await box.clr(['--profile', 'ci', '--expect', 'yes', 'Is it?'])).code).toBe(3)
  expect((await box.clr(['--profile', 'ci', '--expect', 'yes, no', 'Is it?'])).code).toBe(5)
  expect(api.requests.map(({ body }) => body.tools.at(-1).input_schema.properties.answer.enum)).toEqual([
    undefined,
    ['no', 'yes'],
  ])
})

test('a slash command that never reaches the model is no answer', async () => {
  const box = new Box()
  const api = await box.real({ text: 'yes' })
  const run = await box.clr([
    '--no-skip-permissions',
    '--no-ultrathink',
    '--expect',
    'yes|no',
    '--expect-strategy',
    'default:yes',
    '/usage',
  ])
  expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining('never asked the model') })
  expect(api.requests).toEqual([])
})

describe('json-schema', () => {
  const schema = JSON.stringify({
    type: 'object',
    properties: { answer: { type: 'boolean' }, risk: { type: 'integer' } },
    required: ['risk'],
  })

  test('its object is an output, and its answer property is the answer', async () => {
    const box = new Box()
    await box.real({ tool: { name: 'StructuredOutput', input: { answer: false, risk: 3 } } })
    const { outputs } = await box.action({ message: 'Safe?', 'json-schema': schema, expect: 'true|false' })
    expect(outputs).toMatchObject({
      outcome: 'fail',
      answer: 'false',
      'structured-output': '{"answer":false,"risk":3}',
    })
  })

  test.each([
    ['missing', [], 'result({ result: \'{"risk":1}\' })'],
    ['invalid', [], "result({ structured_output: { risk: 'high' } })"],
    ['invalid in text format', ['--output-format', 'text'], "console.log('{}')"],
  ])('an object that is %s is never a pass', async (_, flags, body) => {
    const box = new Box()
    box.fake(body)
    expect((await box.clr(['--json-schema', schema, ...flags, 'Rate it'])).code).toBe(3)
  })
})
