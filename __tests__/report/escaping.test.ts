import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { defuse } from '../../src/report/defuse.js'
import { block, code, inline } from '../../src/report/escape.js'
import { LineSplitter } from '../../src/base/lines.js'
import { redactor } from '../../src/auth/redact.js'
import { clip } from '../../src/base/text.js'
import { commandsIn } from '../support/runner.js'

const markdown = new MarkdownIt({ html: true, linkify: true })
const from = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(''))
const hostile = from(
  '<img src=x>',
  '</code>',
  '![a](b)',
  '[a]',
  '(b)',
  '@user',
  '#1',
  '`',
  '```',
  '|',
  '\\',
  '*',
  '_',
  '~~',
  '\n',
  '\r',
  ' ',
  '- ',
  '1.',
  '>',
  '&lt;',
  '=',
  'http://a.example',
  'www.a.example',
  'a',
)
const tagsOf = (html) => [...new Set(html.match(/(?<=<)\w+/g))].sort()

test('text adds no element, cell or mention to Markdown', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const cell = markdown.render(
        `| a | b |\n| --- | --- |\n| ${inline(text, 500)} | ${code(text)} end |\n\nx ${inline(text, 500)}\n\n> ${inline(text, 500)}`,
      )
      expect(tagsOf(cell).filter((tag) => !/^(table|thead|tbody|tr|th|td|code|p|blockquote)$/.test(tag))).toEqual([])
      expect(cell).toMatch(/<\/code> end<\/td>\n<\/tr>\n<\/tbody>/)
      expect(cell.replace(/<code>.*?<\/code>/g, '')).not.toMatch(/[@#]\w/)
      expect(tagsOf(markdown.render(block(text)))).toEqual(['code', 'pre'])
    }),
    { numRuns: 1000 },
  )
})

test('escaped text still reads the same', () => {
  const shown = markdown.renderInline(inline('Use `a|b<T>` in *x*_y_, @me & #1', 500))
  expect(shown.replaceAll('\u200b', '')).toBe('Use <code>a|b&lt;T&gt;</code> in *x*_y_, @me &amp; #1')
})

test('no text is a workflow command once defused', () => {
  const text = from(
    '::',
    ':',
    'error',
    '::error::',
    '##[',
    '#',
    'error]',
    '\n',
    '\r',
    ' ',
    '\t',
    '\x85',
    '\u2028',
    '"',
    '{',
    '[',
  )
  fc.assert(
    fc.property(text, (log) => void expect(commandsIn(defuse(log))).toEqual([])),
    { numRuns: 2000 },
  )
})

test('clip keeps to its limit and to whole characters', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 30 }), fc.integer({ min: 3, max: 60 }), (text, limit) => {
      const cut = clip(text, limit)
      expect(Buffer.byteLength(cut)).toBeLessThanOrEqual(limit)
      expect(cut.isWellFormed()).toBe(true)
      expect(Buffer.byteLength(text) <= limit ? cut === text : text.startsWith(cut.slice(0, -1))).toBe(true)
    }),
  )
})

test('a secret is removed as it is, in JSON, in a URL and in base64 at any offset', () => {
  fc.assert(
    fc.property(fc.string({ minLength: 16, maxLength: 40 }), fc.string(), (secret, before) => {
      const redact = redactor([secret])
      expect(redact(`é${secret}é`)).toBe('é***é')
      for (const text of [JSON.stringify(secret), encodeURIComponent(secret), btoa(`${before}${secret}\n`)])
        expect(redact(text)).toContain('***')
    }),
  )
})

test('lines come out the same however the bytes were cut', () => {
  fc.assert(
    fc.property(from('a', 'é', '😀', '\n'), fc.integer({ min: 1, max: 9 }), (text, step) => {
      const lines: string[] = []
      const splitter = new LineSplitter(1000, (line) => lines.push(line.toString()))
      const bytes = Buffer.from(text)
      for (let at = 0; at < bytes.length; at += step) splitter.push(bytes.subarray(at, at + step))
      splitter.flush()
      expect(lines).toEqual(text.match(/[^\n]*\n|[^\n]+/g) ?? [])
    }),
  )
})
