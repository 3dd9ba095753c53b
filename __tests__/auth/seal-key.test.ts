import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { Box, GATE } from '../support/box.js'
import { calling, use } from './commands.js'

const SEAL_KEY = 'made-up-seal-key-0123456789-0123456789'
const INPUTS = { message: 'Is it?', expect: 'yes|no', 'cache-dir': '../kept', 'anthropic-api-key': '' }

test.each([
  ['Bedrock', (job) => ({ CLAUDE_CODE_USE_BEDROCK: '1', AWS_SECRET_ACCESS_KEY: job, AWS_SESSION_TOKEN: job })],
  ['Vertex', (job) => ({ CLAUDE_CODE_USE_VERTEX: '1', GOOGLE_APPLICATION_CREDENTIALS: job })],
  ['a gateway', (job) => ({ ANTHROPIC_AUTH_TOKEN: job })],
])('under %s a pass is reused with the same seal-key, and with no other', async (_, variables) => {
  const box = new Box()
  const calls = box.fake("answer('yes')")
  const cached = async (key) => {
    const env = variables(box.write(`../credential-${fs.readdirSync(box.root).length}`, '{}'))
    return (await box.action({ ...INPUTS, 'seal-key': key }, { env })).outputs.cached
  }
  const runs = [await cached(SEAL_KEY), await cached(`${SEAL_KEY}\n`), await cached(`${SEAL_KEY}2`), await cached('')]
  expect(runs).toEqual(['false', 'true', 'false', 'false'])
  expect(calls()).toHaveLength(3)
})

test('a new credentials file in the checkout does not spoil a pass that searched it', async () => {
  const box = new Box()
  await box.real(calling(use('Grep', { pattern: 'a' })))
  const cached = async (name) => {
    const env = { GOOGLE_APPLICATION_CREDENTIALS: box.write(name, name) }
    const { outputs } = await box.action({ ...INPUTS, 'anthropic-api-key': name, 'seal-key': SEAL_KEY }, { env })
    fs.rmSync(env.GOOGLE_APPLICATION_CREDENTIALS)
    return outputs.cached
  }
  expect([await cached('gha-creds-1.json'), await cached('gha-creds-2.json')]).toEqual(['false', 'true'])
})

test('the CLI takes CLR_SEAL_KEY, and the Action only its input', async () => {
  const box = new Box()
  const calls = box.fake("answer('yes')")
  const env = { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_USE_VERTEX: '1', CLR_SEAL_KEY: SEAL_KEY }
  const cli = () => box.clr([...GATE, '--cache-dir=../kept', 'Is it?'], { env })
  await cli()
  await cli()
  expect(calls()).toHaveLength(1)
  await box.action(INPUTS, { env })
  expect((await box.action(INPUTS, { env })).outputs.cached).toBe('false')
})

test('a short key is refused, and not repeated', async () => {
  const box = new Box()
  const run = await box.clr([...GATE, 'Is it?'], { env: { CLR_SEAL_KEY: 'k'.repeat(31) } })
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining('at least 32 characters')])
  expect(run.stderr).not.toContain('kkkk')
})

test('the key is masked, redacted and kept from Claude Code, in either profile and under any name', async () => {
  const box = new Box()
  const calls = box.fake(`answer('yes', { reason: 'It is ${SEAL_KEY}.' })`)
  const inputs = { ...INPUTS, 'anthropic-api-key': 'made-up-key', 'seal-key': SEAL_KEY }
  const { stdout, outputs } = await box.action(inputs, { env: { ALIAS: SEAL_KEY } })
  expect(stdout).toContain(`::add-mask::${SEAL_KEY}`)
  expect(outputs.reason).toBe('It is ***.')
  await box.clr(['Is it?'], { env: { CLR_SEAL_KEY: SEAL_KEY } })
  expect(calls().map((call) => JSON.stringify(call).includes(SEAL_KEY))).toEqual([false, false])
})
