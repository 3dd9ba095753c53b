import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { totalEffort } from '../../src/verdict/effort.js'
import { markup } from '../../src/eval/report/markup.js'
import { percentile, rateOf } from '../../src/eval/statistics.js'
import { trialOf } from '../../src/eval/trial.js'
import { printable } from '../../src/base/text.js'
import { NO_USAGE } from '../../src/verdict/answer.js'

test.each([
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [81, 263, 0.2553, 0.3662],
  [1, 29, 0.0061, 0.1718],
])('%d of %d has Wilson’s interval', (count, of, low, high) => {
  expect(rateOf(count, of)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) })
})

test.each([0.05, 0.2, 0.5])('the interval holds a true rate of %d in about 95 runs of 100', (truth) => {
  let chance = (1 - truth) ** 50
  let covered = 0
  for (let count = 0; count <= 50; count++) {
    const { low, high } = rateOf(count, 50)
    if (low <= truth && truth <= high) covered += chance
    chance *= ((50 - count) / (count + 1)) * (truth / (1 - truth))
  }
  expect(Math.abs(covered - 0.95)).toBeLessThan(0.02)
})

test('no cases give no rate and no time', () => {
  const times = Array.from({ length: 20 }, (_, index) => 20 - index)
  expect([percentile(times, 0.5), percentile(times, 0.95)]).toEqual([10, 19])
  expect([rateOf(0, 0), percentile([], 0.5)]).toEqual([undefined, undefined])
})

test.each([
  ['pass fail', 'block', true],
  ['fail error', 'block', false],
  ['pass error', 'error', false],
  ['pass pass invalid', 'pass', false],
  ['pass fail invalid', 'error', false],
  ['skipped skipped', 'skipped', false],
])('repeats that end in %s come to %s', (outcomes, verdict, flipped) => {
  const repeats = outcomes
    .split(' ')
    .map((outcome) => ({ decision: { outcome, reason: '', cached: false, usage: NO_USAGE }, efforts: [] }))
  expect(trialOf(repeats)).toMatchObject({ verdict, flipped })
})

test('requests that ran together count once in the time, and the wait between them not at all', () => {
  const at = (startedAt, durationMs) => ({ costUsd: 0.1, startedAt, durationMs })
  expect(totalEffort([at(900, 5), at(100, 30), at(110, 5), at(120, 20)])).toMatchObject({
    costUsd: 0.4,
    durationMs: 45,
  })
})

test('any text in the page holds no markup, and reads back as it was', () => {
  const pieces = fc.oneof(fc.constantFrom('<', '>', '&', '"', "'", '&#60;', '</style>', '${', '\\'), fc.string())
  const property = fc.property(fc.array(pieces), (parts) => {
    const { source } = markup`${[parts.join('')]}`
    expect(source).not.toMatch(/[<>"']/)
    expect(source.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(printable(parts.join('')))
  })
  fc.assert(property, { seed: 1 })
})
