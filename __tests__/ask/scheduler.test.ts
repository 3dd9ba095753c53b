import { expect, test } from '@jest/globals'
import { setImmediate as settle } from 'node:timers/promises'
import { Budget } from '../../src/ask/budget.js'
import { Prices } from '../../src/ask/prices.js'
import { Scheduler } from '../../src/ask/scheduler.js'
import { verdict } from '../support/api.js'
import { Box } from '../support/box.js'

/** Requests that end only when the test says so. */
function queue(width, limit?) {
  const scheduler = new Scheduler(width, new Budget(limit))
  const running = new Map()
  const add = (name, cost, key?) => {
    const sharing = key && { key, bytes: 1e6 }
    const ticket = {
      sharing,
      estimate: (isCached) => (isCached ? cost / 10 : cost),
      signal: new AbortController().signal,
      onQueued() {},
    }
    void scheduler.run(
      ticket,
      (lease) => new Promise((end) => running.set(name, { lease, end, allowance: lease.account.beginAttempt() })),
    )
  }
  const finish = (name, cost) => {
    running.get(name).lease.account.endAttempt(cost)
    running.get(name).end()
    running.delete(name)
  }
  return { add, finish, running, names: async () => (await settle(), [...running.keys()].join('')) }
}

test('only what fits starts, what is spent is gone for good, and one request may find what is left', async () => {
  const { add, finish, names, running } = queue(9, 1)
  for (const name of 'abcde') add(name, 0.4)
  expect(await names()).toBe('ab')
  finish('a', 0.1)
  expect(await names()).toBe('bc')
  finish('b', 0.4)
  expect(await names()).toBe('c')
  finish('c', 0.4)
  expect([await names(), running.get('d').allowance]).toEqual(['d', 0.1])
  finish('d', 0.4)
  expect([await names(), running.get('e').allowance]).toEqual(['e', 0])
})

test('followers wait for their leader’s reply to begin, then reserve the cached price and go before other groups', async () => {
  const { add, finish, names, running } = queue(3, 2.3)
  for (const name of 'aXbYcZ') add(name, 1, name === name.toUpperCase() ? 'upper' : 'lower')
  expect(await names()).toBe('aX')
  running.get('a').lease.releaseFollowers(true)
  running.get('X').lease.releaseFollowers(true)
  expect(await names()).toBe('aXb')
  finish('b', 0.1)
  expect(await names()).toBe('aXc')
})

test.each(['opus', 'sonnet', 'haiku', 'fable', 'claude-haiku-4-5', 'claude-sonnet-4-5', 'claude-opus-5'])(
  'the price of %s is the pinned Claude Code’s',
  async (model) => {
    const box = new Box()
    await box.real({ ...verdict('yes'), inputTokens: 50_000 })
    const { outputs } = await box.action({ message: 'Is it?', expect: 'yes|no', model })
    const estimate = new Prices().costOf({ inputTokens: 50_000, outputTokens: 20 }, outputs.model)
    expect(estimate).toBeCloseTo(Number(outputs['total-cost-usd']), 5)
  },
)
