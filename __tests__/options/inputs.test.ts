import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { GENERATED } from '../../scripts/generated.js'
import { ignoredVariables, inputLayer } from '../../src/options/inputs.js'
import { resolveOptions } from '../../src/options/resolve.js'
import { Box } from '../support/box.js'

const DECLARED = parse(GENERATED['action.yml']).inputs

/** What the runner passes: each declared input's default, or an empty text, unless the step gives a value. */
function asRunnerPasses(given) {
  const defaults = Object.entries(DECLARED).map(([name, input]) => [name, input.default ?? ''])
  return { ...Object.fromEntries(defaults), 'github-token': '', 'anthropic-api-key': 'made-up-key', ...given }
}

function read(given, jobEnv = {}) {
  const inputs = Object.entries(asRunnerPasses(given)).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])
  return resolveOptions([inputLayer({ ...jobEnv, ...Object.fromEntries(inputs) })], 'ci')
}

test('an omitted expect is a task, and an empty one stops the step before anything is asked', async () => {
  const box = new Box()
  const calls = box.fake('result()')
  const slip = await box.action(asRunnerPasses({ message: 'Is it?', expect: '' }))
  expect(slip).toMatchObject({ code: 1, outputs: { reason: expect.stringContaining('input expect is empty') } })
  expect(calls()).toEqual([])
  expect((await box.action(asRunnerPasses({ message: 'Do it' }))).code).toBe(0)
  expect((await box.action({ message: 'Do it' })).code).toBe(0)
})

test('the default that marks an omitted input reaches neither the options nor the replay', () => {
  const { options, given } = read({ message: 'Do it' })
  expect(options).toMatchObject({ expect: [], 'pass-on': [] })
  expect(Object.keys(given).sort()).toEqual(['interactive', 'message', 'print'])
})

test.each([
  [{ message: 'Q?', expect: ' \n' }, /input expect is empty/],
  [{ message: 'Q?', expect: '', profile: 'local' }, /input expect is empty/],
  [{ checks: 'all', expect: '' }, /input expect is empty/],
  [{ message: 'Q?', expect: 'yes|no', 'pass-on': '' }, /input pass-on is empty/],
  [{ checks: '' }, /needs a message.*input checks/],
  [{ message: 'Q?', 'fail-on': 'no' }, /unknown input "fail-on". Did you mean pass-on/],
  [{ message: 'Q?', prompt: 'x' }, /unknown input "prompt". Remove it/],
  [{ message: 'Q?', max_turns: '3' }, /unknown input "max_turns". Did you mean max-turns/],
  [{ message: 'Q?', interactive: 'true' }, /unknown input "interactive"/],
  [{ message: 'Q?', expects: '' }, /unknown input "expects". Did you mean expect/],
])('the inputs %j are refused', (inputs, message) => {
  expect(() => read(inputs)).toThrow(message)
})

test('a job’s own INPUT_ variable is named in the error, and the advice clears it', () => {
  expect(() => read({ message: 'Q?' }, { INPUT_BUCKET: 'a' })).toThrow(/If INPUT_BUCKET is a variable.*set it to ''/)
  expect(read({ message: 'Q?' }, { INPUT_BUCKET: '', INPUT_bucket: 'a' }).options.message).toBe('Q?')
})

test('the ignored variables are those that are set and name a parameter', () => {
  const env = { CLR_PASS_ON: '*', CLR_DRY_RUN: '1', CLR_MODEL: '', CLR_OPENAI: 'x', PATH: '/bin' }
  expect(ignoredVariables(env).sort()).toEqual(['CLR_DRY_RUN', 'CLR_PASS_ON'])
})
