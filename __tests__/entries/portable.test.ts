// These need no POSIX shell, so they are what CI runs on Windows.
import { expect, test } from '@jest/globals'
import { verdict } from '../support/api.js'
import { Box, GATE } from '../support/box.js'

test('the CLI and the Action gate on the real Claude Code’s answer', async () => {
  const box = new Box()
  const api = await box.real([verdict('yes'), verdict('no')])
  const message = 'Is "a & b" | %PATH% ^ safe?'
  expect((await box.clr([...GATE, '--append-system-prompt', message, message])).code).toBe(0)
  expect((await box.action({ message, expect: 'yes|no' })).outputs.outcome).toBe('fail')
  expect(api.requests[0].texts[0]).toContain(message)
  expect(api.requests[0].body.system.at(-1).text).toContain(message)
})

test('the deadline ends it', async () => {
  const box = new Box()
  await box.real({ text: 'y', fault: 'stall' })
  expect((await box.clr([...GATE, '--timeout', '2', 'Is it?'])).code).toBe(4)
})
