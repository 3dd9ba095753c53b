import { describe, expect, test } from '@jest/globals'
import { resolveOptions } from '../../src/options/resolve.js'
import { ERROR_CLASSES, Fault } from '../../src/base/fault.js'
import { retryDelayMs } from '../../src/ask/retry.js'
import { verdict } from '../support/api.js'
import { Box, GATE } from '../support/box.js'

function delays(errorClass, given: Record<string, string>) {
  const texts = Object.fromEntries(Object.entries({ message: 'Q', ...given }).map(([name, value]) => [name, [value]]))
  const { options } = resolveOptions([{ label: String, texts }], 'ci')
  const fault = new Fault('', { errorClass, repeatable: true })
  return [0, 1, 2, 3, 4].flatMap((made) => retryDelayMs(fault, made, options) ?? [])
}

describe.each(ERROR_CLASSES)('class %s', (name) => {
  test('is retried by default only if it may pass, and only if no tool writes', () => {
    expect(delays(name, {})).toEqual(['transient', 'service', 'process'].includes(name) ? [1000, 2000] : [])
    expect(delays(name, { 'allowed-tools': 'Edit' })).toEqual([])
    expect(delays(name, { profile: 'local' })).toEqual([])
  })

  test('takes the override, else its own, else the default', () => {
    const fallback = { 'retry-default': '1', 'retry-default-delay': '1' }
    const own = { ...fallback, [`retry-on-${name}`]: '2', [`${name}-delay`]: '0.5' }
    expect(delays(name, fallback)).toEqual([1000])
    expect(delays(name, own)).toEqual([500, 500])
    expect(delays(name, { ...own, 'retry-override': '3', 'retry-override-delay': '0' })).toEqual([0, 0, 0])
    expect(delays(name, { ...own, 'retry-override': '0' })).toEqual([])
  })
})

test('the real Claude Code is started again after an outage', async () => {
  const box = new Box()
  await box.real([{ status: 529 }, verdict('yes')])
  const { outputs } = await box.action(
    { message: 'Is it?', expect: 'yes|no' },
    { env: { CLAUDE_CODE_MAX_RETRIES: '0' } },
  )
  expect(outputs).toMatchObject({ outcome: 'pass', attempts: '2' })
})

test('cost, tokens and attempts are summed on failure too, out of one budget', async () => {
  const box = new Box()
  const calls = box.fake('failure(500)')
  const { outputs } = await box.action({
    message: 'Q',
    'max-budget-usd': '0.75',
    'retry-on-service': '9',
    'service-delay': '0',
  })
  expect(calls().map(({ args }) => args[args.indexOf('--max-budget-usd') + 1])).toEqual(['0.75', '0.5', '0.25'])
  expect(outputs).toMatchObject({ attempts: '3', 'total-cost-usd': '0.75', 'input-tokens': '30', 'output-tokens': '6' })
  expect(outputs.reason).toContain('Raise max-budget-usd')
})

test('one deadline covers all attempts', async () => {
  const box = new Box()
  box.fake('if (call === 0) failure(500); else hang()')
  expect(
    (await box.clr([...GATE, '--timeout', '2', '--retry-default', '9', '--retry-default-delay', '0', 'Q?'])).code,
  ).toBe(4)
})

test('a wait that would outlast the deadline is not begun', async () => {
  const box = new Box()
  const calls = box.fake('failure(429)')
  expect(await box.clr([...GATE, '--transient-delay', '5000', 'Q?'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('(transient)'),
  })
  expect(calls()).toHaveLength(1)
})

test('on-error does not let an outage hide an earlier invalid answer', async () => {
  const box = new Box()
  box.fake("call ? failure(500) : answer('maybe')")
  expect(
    (await box.clr([...GATE, '--expect-strategy', 'retry', '--retry-on-service', '0', '--on-error', 'warn', 'Q?']))
      .code,
  ).toBe(1)
})

describe('votes', () => {
  const reply = { y: verdict('yes'), n: verdict('no'), e: { status: 500 } }
  test.each([
    ['yy', 3, 0, { pass: 2, block: 0, spoiled: 0 }],
    ['nn', 3, 5, { pass: 0, block: 2, spoiled: 0 }],
    ['yny', 3, 0, { pass: 2, block: 1, spoiled: 0 }],
    ['ynn', 3, 5, { pass: 1, block: 2, spoiled: 0 }],
    ['yey', 3, 0, { pass: 2, block: 0, spoiled: 1 }],
    ['yne', 3, 1, { pass: 1, block: 1, spoiled: 1 }],
    ['nee', 3, 1, { pass: 0, block: 1, spoiled: 2 }],
    ['ynynn', 5, 5, { pass: 2, block: 3, spoiled: 0 }],
  ])('%s of %d exits %d, even with on-error: warn', async (cast, votes, code, split) => {
    const box = new Box()
    const api = await box.real([...cast].map((letter) => reply[letter]))
    const flags = ['--votes', String(votes), '--retry-default', '0', '--on-error', 'warn', '--report', 'r.json']
    expect((await box.clr([...GATE, ...flags, 'Q?'], { env: { CLAUDE_CODE_MAX_RETRIES: '0' } })).code).toBe(code)
    expect(JSON.parse(box.read('r.json')).votes).toEqual(split)
    expect(api.requests).toHaveLength(cast.length)
  })

  test('a default answer is no vote to pass', async () => {
    const box = new Box()
    box.fake("answer('maybe')")
    expect((await box.clr([...GATE, '--votes', '3', '--expect-strategy', 'default:yes', 'Q?'])).code).toBe(3)
  })

  test('the split is shown', async () => {
    const box = new Box()
    await box.real([reply.y, reply.n])
    const { stdout, summary } = await box.action({ message: 'Q?', expect: 'yes|no', votes: '3' })
    for (const text of [stdout, summary]) expect(text).toContain('votes: 1 pass, 2 block')
  })
})

test('the request that spent the budget is counted, and its answer is kept', async () => {
  const box = new Box()
  await box.real({ ...verdict('yes'), inputTokens: 50_000 })
  expect((await box.action({ message: 'Q?', expect: 'yes|no', 'max-budget-usd': '0.1' })).outputs).toMatchObject({
    outcome: 'pass',
    'is-error': 'false',
    'input-tokens': '50000',
  })
})
