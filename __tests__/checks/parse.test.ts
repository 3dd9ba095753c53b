import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { parseCheckFile } from '../../src/checks/parse.js'
import { resolveOptions } from '../../src/options/resolve.js'

async function read(text) {
  const { question, layer } = await parseCheckFile('a.md', text)
  const { options } = resolveOptions([layer, { label: String, texts: { checks: ['all'], expect: ['yes|no'] } }], 'ci')
  return { question, expect: options.expect, passOn: options['pass-on'], paths: options.paths }
}

const CLEAN = '---\nexpect: yes|no\npass-on: no\npaths: "**/*.{sql,ts}, db/**"\n---\nLine one.\nLine two?\n'

test.each([
  ['clean', CLEAN],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['a BOM', `\ufeff${CLEAN}`],
  ['blank lines', `\n\n${CLEAN.replace('\npass', '\n\npass').replace('---\nLine', '---\n\n\nLine')}\n\n`],
  ['trailing spaces', CLEAN.replaceAll('---', '---  ')],
  ['other letter case', CLEAN.replace('pass-on: no', 'Pass_On: NO')],
  ['no-break spaces', CLEAN.replaceAll(': ', ':\u00a0')],
  ['flow lists', CLEAN.replace('yes|no', '[yes, no]')],
  ['block lists', CLEAN.replace(/paths.*/, 'paths:\n  - **/*.{sql,ts} # schema\n  - db/**')],
  ['a block of lines', CLEAN.replace(/paths.*/, 'paths: |\n  **/*.{sql,ts}\n  db/**')],
  ['unquoted globs', CLEAN.replaceAll('"', '')],
])('a check saved with %s reads the same', async (_, text) => {
  expect(await read(text)).toEqual({
    question: 'Line one.\nLine two?',
    expect: ['yes', 'no'],
    passOn: ['no'],
    paths: ['**/*.{sql,ts}', 'db/**'],
  })
})

test.each(['Is it safe?', '---\n---\nIs it safe?', '---\n# a comment\npaths:\n---\nIs it safe?'])(
  '%j has the defaults',
  async (text) => {
    expect(await read(text)).toEqual({ question: 'Is it safe?', expect: ['yes', 'no'], passOn: ['yes'], paths: [] })
  },
)

test('an unquoted * passes every answer', async () => {
  expect((await read('---\npass-on: *\n---\nQ?')).passOn).toEqual(['yes', 'no'])
})

test.each([
  ['---\npath: a\n---\nQ?', /a.md: unknown key "path". Did you mean paths/],
  ['---\nallowed-tools: Bash\n---\nQ?', /a.md: unknown key "allowed-tools"/],
  ['---\ntrust-repo: true\n---\nQ?', /a.md: unknown key "trust-repo"/],
  ['---\nvotes: 2\n---\nQ?', /a.md: votes: invalid value "2"/],
  ['---\npass-on: maybe\n---\nQ?', /a.md: pass-on: "maybe" is not one of/],
  ['---\nmodel: [a, b]\n---\nQ?', /a.md: model: expected one value/],
  ['---\npaths: {a: b}\n---\nQ?', /a.md: paths: expected text/],
  ['---\npaths: a\npaths: b\n---\nQ?', /a.md: invalid YAML.*line 3/],
  ['---\npaths: [*.sql]\n---\nQ?', /a.md: invalid YAML.*quotes/],
  ['---\npaths: a\nQ?', /a.md: the front matter has no closing/],
  ['pass-on: no\n---\nQ?', /a.md: its settings would be read as the question/],
  ['# Title\n\n---\nexpect: no|yes\n---\nQ?', /a.md: its settings would be read as the question/],
  ['---\npaths:\n  db/**\n  src/**\n---\nQ?', /a.md: paths: invalid value/],
  ['—\npaths: db/**\n—\nQ?', /a.md: its settings would be read as the question, at "paths: db/],
  ['```yaml\nname: A\nvotes: 3\n```\nQ?', /a.md: its settings would be read/],
  ['---\n---\nexpect: no|yes\n---\nQ?', /a.md: its settings would be read/],
  ['+++\nmodel = "opus"\n+++\nQ?', /a.md: its settings would be read/],
  ['Q?\n\n---\nvotes: 3\n---', /a.md: its settings would be read/],
  ['Q?\n\n**Expect:** no | yes', /a.md: its settings would be read/],
  ['---\nname: [a, b]\n---\nQ?', /a.md: name: expected one value/],
  ['---\ndescription: Rule: no secrets\n---\nQ?', /a.md: invalid YAML.*colon in quotes/],
  ['---\npaths: a\n---\n\n', /a.md: there is no question/],
])('%j is refused by file and key', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message)
})

test('name and description are read, and are no part of the question', async () => {
  const text = '---\r\nName: No secrets\r\ndescription: |\r\n  Finds keys\r\n  in code.\r\n---\r\nQ?'
  expect(await parseCheckFile('a.md', text)).toMatchObject({
    title: 'No secrets',
    description: 'Finds keys in code.',
    question: 'Q?',
    layer: { texts: {}, problems: [] },
  })
  expect(await parseCheckFile('a.md', 'Q?')).toMatchObject({ title: undefined, description: undefined })
})

test.each([
  'Does each workflow have a filter like this?\n\n```yaml\non:\n  push:\n    paths: [src]\n```',
  'Is it safe?\nExclude: generated files.\nExpect: no new warnings.',
  'Note: be strict.\n\n---\n\nIs it safe?',
])('%j is all question', async (text) => {
  expect((await read(text)).question).toBe(text)
})

test('whatever surrounds "pass-on: no", it is obeyed or the check is refused', async () => {
  const fences = ['---', '---', '--', '—', '–––', '```yaml', '```', '~~~', '+++', '...', '<!--', '-->']
  const lines = fc.array(fc.constantFrom(...fences, '', '# Title', 'Some words.', 'name: A'), { maxLength: 3 })
  const setting = fc.constantFrom('pass-on: no', '  Pass_On : no', 'pass-on = "no"', '"pass-on": "no"', '- pass-on: no')
  const passOnOf = async (text) => {
    try {
      return (await read(text)).passOn.join()
    } catch (error) {
      return error.message.startsWith('a.md: ') ? 'refused' : error.message
    }
  }
  await fc.assert(
    fc.asyncProperty(lines, setting, lines, async (above, line, below) => {
      expect(['no', 'refused']).toContain(await passOnOf([...above, line, ...below, 'Q?'].join('\n')))
    }),
    { seed: 1, numRuns: 500 },
  )
})
