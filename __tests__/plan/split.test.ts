import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { encodeInput } from '../../src/claude/invocation/prompt.js'
import { listFiles } from '../../src/plan/file-list.js'
import { windowOf } from '../../src/plan/sizing.js'
import { cutsOf, splitAt, splitBySize, wholeDiff } from '../../src/plan/split.js'

const line = fc.string({ unit: fc.constantFrom(...'ab ;é😀'), maxLength: 12 })
const patches = fc
  .array(fc.array(line, { maxLength: 30 }), { minLength: 1, maxLength: 6 })
  .map((all) => all.map((lines, at) => `diff ${at}\n${lines.map((text) => `+${text}\n`).join('')}`))
  .map((texts) => texts.map((text) => ({ text, bytes: Buffer.byteLength(text) })))
const textsOf = (parts) =>
  parts.map(({ pieces }) => pieces.map(({ patch, start, end }) => patch.text.slice(start, end)).join(''))

test('parts hold every character once and in order, and their cuts make the same parts again', () => {
  fc.assert(
    fc.property(patches, fc.integer({ min: 8, max: 400 }), (all, limit) => {
      const whole = wholeDiff(all)
      const parts = splitBySize(whole.pieces, limit)
      expect(textsOf(parts).join('')).toBe(all.map(({ text }) => text).join(''))
      expect(textsOf(parts).every((text) => text.isWellFormed())).toBe(true)
      if (limit > 60) expect(textsOf(parts).every((text) => text.endsWith('\n'))).toBe(true)
      expect(textsOf(splitAt(whole, cutsOf(parts)))).toEqual(textsOf(parts))
    }),
  )
})

test('no cuts, however wrong, lose any of the diff', () => {
  fc.assert(
    fc.property(patches, fc.array(fc.nat(900)), (all, cuts) => {
      expect(textsOf(splitAt(wholeDiff(all), cuts)).join('')).toBe(all.map(({ text }) => text).join(''))
    }),
  )
})

test('a shared block reaches Claude Code as it is, wherever its chunks end', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'binary' })), fc.string(), fc.nat(3), (pieces, own, shift) => {
      const shared = [...pieces, `${'x'.repeat(2 ** 15 - shift)}😀"\\\n`]
      const { content } = JSON.parse(
        Buffer.from([...encodeInput({ shared, own, marked: true })].join('')).toString(),
      ).message
      expect(content.map(({ text }) => text)).toEqual([shared.join(''), own])
    }),
  )
})

test('a list of files never outgrows its limit', () => {
  const paths = fc.uniqueArray(
    fc.array(fc.constantFrom(...'abcd'), { minLength: 1, maxLength: 5 }).map((steps) => steps.join('/')),
  )
  fc.assert(
    fc.property(paths, fc.integer({ min: 1, max: 9 }), (all, most) => {
      expect(
        listFiles(
          all.map((path) => ({ status: 'A', path, oldPath: path })),
          most,
        ).length,
      ).toBeLessThanOrEqual(most + 1)
    }),
  )
})

test.each([
  [undefined, 1e6],
  ['sonnet', 1e6],
  ['claude-haiku-4-5', 2e5],
  ['us.anthropic.claude-sonnet-4-5-20250929-v1:0', 2e5],
  ['claude-sonnet-4-5[1m]', 1e6],
])('the window of %s is %d', (model, window) => {
  expect(windowOf(model)).toBe(window)
})
