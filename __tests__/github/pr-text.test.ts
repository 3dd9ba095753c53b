import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { packText, unpackText } from '../../src/github/pr-text.js'
import { Box } from '../support/box.js'

const codePoints = fc.sample(fc.noBias(fc.integer({ min: 0x4e00, max: 0x9fff })), 65_000)
const CHINESE = codePoints.map((codePoint) => String.fromCodePoint(codePoint)).join('')

test('any text comes back from pieces that need no quoting', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      const pieces = packText(text)
      expect(pieces).toEqual([expect.stringMatching(/^[\w-]+$/)])
      expect(unpackText(pieces)).toBe(text)
    }),
  )
})

test('65,000 Chinese characters become arguments with which a program starts', async () => {
  const pieces = packText(CHINESE)
  expect(pieces.join('').length).toBeGreaterThan(131_071)
  const { stdout } = await new Box().sh(`sh -c 'printf "%s\\n" "$@"' sh ${pieces.join(' ')}`)
  expect(unpackText(stdout.trim().split('\n'))).toBe(CHINESE)
})

test('a missing piece is an error', () => {
  expect(() => unpackText(packText(CHINESE).slice(0, -1))).toThrow('pr-text is damaged')
})
