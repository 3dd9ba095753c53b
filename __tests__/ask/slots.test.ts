import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { Box, until } from '../support/box.js'

const listed = async (box: Box) => JSON.parse((await box.clr(['ps', '--json'])).stdout)

test('forty runs under a limit of 3 never have 4 children, and all finish', async () => {
  const box = new Box()
  box.fake("fs.appendFileSync('marks', '+'); await sleep(150); fs.appendFileSync('marks', '-'); result()")
  const runs = await Promise.all(Array.from({ length: 40 }, () => box.clr(['--max-sessions', '3', 'Do it'])))
  expect(runs.map(({ code }) => code)).toEqual(Array(40).fill(0))
  let running = 0
  const peak = Math.max(...[...box.read('marks')].map((mark) => (running += mark === '+' ? 1 : -1)))
  expect(peak).toBeGreaterThan(1)
  expect(peak).toBeLessThanOrEqual(3)
})

test('ps lists running and waiting runs, and kill ends one and frees its slot', async () => {
  const box = new Box()
  const calls = box.fake('call ? result() : hang()')
  const first = box.clr(['--max-sessions', '1', 'First task'])
  await until(() => calls().length === 1)
  const second = box.clr(['--max-sessions', '1', 'Second task'])
  await until(() => second.seen.stderr.includes('Waiting'))
  expect(await listed(box)).toMatchObject([
    { pid: first.child.pid, state: 'running', task: 'First task', dir: box.work },
    { pid: second.child.pid, state: 'waiting', task: 'Second task' },
  ])
  expect((await box.clr(['ps'])).stdout).toMatch(/^PID +STATE.*\n\d+ +running .*First task\n\d+ +waiting /)

  expect(await box.clr(['kill', String(calls()[0].pid)])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('not a clr run'),
  })
  expect((await box.clr(['kill', String(first.child.pid)])).code).toBe(0)
  expect([(await first).code, (await second).code]).toEqual([143, 0])
  expect(await listed(box)).toEqual([])
})

test('a waiting run gives up at its timeout, and a killed owner’s slot and child are reclaimed', async () => {
  const box = new Box()
  const calls = box.fake('call ? result() : hang()')
  const owner = box.clr(['Hold it'])
  await until(() => calls().length === 1)
  const late = await box.clr(['--max-sessions', '1', '--timeout', '0.5', 'Wait for it'])
  expect(late).toMatchObject({ code: 4, stderr: expect.stringContaining('still waiting') })
  expect((await box.clr(['--max-sessions', '0', 'No limit'])).code).toBe(0)
  owner.child.kill('SIGKILL')
  await owner
  // Nothing can tidy up after SIGKILL.
  for (const name of fs.readdirSync(box.tmp))
    if (!name.startsWith('clr-runs')) fs.rmSync(`${box.tmp}/${name}`, { recursive: true })
  expect((await box.clr(['--max-sessions', '1', '--timeout', '20', 'Take it'])).code).toBe(0)
})
