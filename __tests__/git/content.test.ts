import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import fs from 'node:fs'
import { ReadableText } from '../../src/git/diff/readable.js'
import { readUtf16 } from '../../src/git/diff/utf16.js'
import { changed } from './subject.js'

const LINES = Array.from({ length: 30 }, (_, index) => `line ${index}\r\n`).join('')
const NOISE = Buffer.from(Array.from({ length: 9000 }, (_, index) => (index * 37) % 256))
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)))
const utf16 = (text) => Buffer.from(text, 'utf16le')

test.each([
  ['little-endian', (text) => utf16(`\ufeff${text}`)],
  ['big-endian', (text) => utf16(`\ufeff${text}`).swap16()],
  ['little-endian without a mark', utf16],
  ['big-endian without a mark', (text) => utf16(text).swap16()],
])('UTF-16, %s, is a diff of its lines', async (_, encode) => {
  const added = 'Remove-Item –Recurse “données” 😀\r\n'
  const { byPath } = changed(
    { 'a.ps1': encode(LINES), 'same.txt': LINES },
    { 'a.ps1': encode(LINES + added), 'b.sql': encode('DROP TABLE users;\n'), 'same.txt': encode(LINES) },
  )
  const patches = await byPath()
  expect(patches['a.ps1'].text).toMatch(/\n@@ -28,3 \+28,4 @@/)
  expect(patches['a.ps1'].text.endsWith(` line 29\r\n+${added}`)).toBe(true)
  expect(patches['b.sql'].text).toContain('@@ -0,0 +1 @@\n+DROP TABLE users;\n')
  expect(patches['same.txt'].text).toMatch(/stored as text, then as UTF-16.*\]\n$/)
})

test('text is shown in whatever is not truly binary', async () => {
  const planted = 'rm -rf données 数据'
  const files = {
    colours: `echo \x1b[31m\x1b[0m\x1b[1m\x1b[0m\n${planted}\n`,
    'colours.snap': `\x1b[31m\x1b[0m\x1b[1m\x1b[0m${planted}\n`,
    'unknown-format': bytes(NOISE, planted, NOISE),
    'script.png': bytes('#!/bin/sh\n', NOISE, planted),
    'signed.sh': bytes('\x7fELF', NOISE, planted),
    'late-noise.bin': bytes(LINES.repeat(40), NOISE, planted),
    'latin1.txt': bytes([0xe9], planted),
    'false-mark.sh': bytes([0xff, 0xfe], `\n${planted}\n`),
    'appended.ps1': bytes(utf16(`\ufeff${LINES}`), planted),
    'after-nuls': bytes(Buffer.alloc(200_000), planted),
    'was-binary.dat': planted,
  }
  const patches = await changed({ 'was-binary.dat': NOISE }, files).byPath()
  for (const name of Object.keys(files)) {
    expect(patches[name].text).toContain(planted)
    expect(patches[name].text).toMatch(/^diff --git [^\0]*\n$/)
    expect(patches[name].bytes).toBe(Buffer.byteLength(patches[name].text))
    expect(patches[name].notShown).toBeUndefined()
  }
})

test('a hunk that looks binary is shown when the start of its file does not', async () => {
  const start = LINES.repeat(40)
  const { byPath } = changed({ 'a.dat': start }, { 'a.dat': `${start}\x01\x02\x03\x04 PLANTED\n` })
  expect((await byPath())['a.dat'].text).toContain('+\\x01\\x02\\x03\\x04 PLANTED\n')
})

test('UTF-16 that is added to a long file of plain text can be read', async () => {
  const start = LINES.repeat(40)
  const { byPath } = changed({ 'a.ps1': start }, { 'a.ps1': bytes(start, utf16('Remove-Item data\r\n')) })
  expect((await byPath())['a.ps1'].text).toContain('+Remove-Item data')
})

test('what cannot be shown says what it is', async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 9\n`
  const { byPath } = changed(
    { 'old.png': bytes(NOISE, 'png'), tool: 'check_access\n' },
    {
      'a.jar': Buffer.alloc(500, 1),
      'big.psd': pointer,
      'old.png': null,
      'new.png': bytes(NOISE, 'png'),
      tool: bytes('\x7fELF', Buffer.alloc(500, 2)),
    },
    ({ author, git, box }) => {
      const vendor = box.folder('author/vendor')
      for (const args of [['init'], ['commit', '--allow-empty', '-m', 'a']]) git.call({ box }, vendor, ...args)
      fs.symlinkSync('README.md', `${author}/link`)
    },
  )
  const patches = await byPath()
  expect(Object.fromEntries(Object.values(patches).map(({ path, notShown }) => [path, notShown]))).toEqual({
    'a.jar': 'binary file',
    'big.psd': 'LFS pointer',
    link: undefined,
    'new.png': 'binary file',
    tool: 'binary file',
    vendor: 'submodule',
  })
  expect(patches.tool.text).toContain('\n-check_access\n')
})

test.each(['escape', 'omit'])('with %s, text survives any bytes around it, however the stream is cut', (mode) => {
  const text = fc.string({ unit: fc.constantFrom(...'a é数😀\n'), minLength: 1 })
  const property = fc.property(fc.uint8Array(), text, fc.uint8Array(), fc.nat(6), (before, planted, after, step) => {
    const all = bytes(before, planted, after, '\n')
    const reader = new ReadableText(mode)
    let inPieces = ''
    for (let start = 0; start < all.length; start += step + 1) {
      inPieces += reader.push(all.subarray(start, start + step + 1))
    }
    expect(inPieces).toBe(new ReadableText(mode).push(all))
    expect(inPieces).toContain(planted)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

test('plain ASCII is read wherever it is put in a UTF-16 file', () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), fc.nat(), (text, place) => {
    const file = utf16(`\ufeff${text}`)
    const cut = place % (file.length + 1)
    const planted = bytes(file.subarray(0, cut), 'rm -rf data', file.subarray(cut))
    expect(readUtf16(planted, 'UTF-16LE')).toContain('rm -rf data')
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
