import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { overrideLine } from '../../src/github/override/format.js'
import { readOverrideLines } from '../../src/github/override/line.js'

const HEAD = 'a1'.repeat(20)
const LINE = `clr-override db ${HEAD}: it is safe`
const counted = async (body: string) => (await readOverrideLines(body, HEAD)).filter(({ flaw }) => flaw === undefined)

test.each([
  LINE,
  `\ufeff  ${LINE}  \r\n`,
  `Approved.\r${LINE}`,
  `- a point\n${LINE}\n---`,
  `> Blocked\n\n${LINE}`,
  `\`\`\`\nold\n\`\`\`\n${LINE}`,
  `<!-- a template -->\n${LINE}`,
  `See \`a\` and <code>b</code>.\n${LINE}`,
  `Clr-override\u00a0db\t ${HEAD.toUpperCase()} :it is safe`,
])('%j counts', async (body) => {
  expect(await counted(body)).toEqual([{ check: 'db', lifts: 'fail', reason: 'it is safe' }])
})

test.each([
  [`> ${LINE}`, 'quoted'],
  [`> They asked for:\n${LINE}`, 'quoted'],
  [`\`\`\`text\r\n${LINE}\r\n\`\`\``, 'quoted'],
  [`\`\`\`\`\n\`\`\`\n\n${LINE}`, 'quoted'],
  [`- ~~~\n  ${LINE}`, 'quoted'],
  [`    ${LINE}`, 'quoted'],
  [`\`${LINE}\``, 'quoted'],
  [`\`\n${LINE}\n\``, 'quoted'],
  [`<!--\n\n${LINE}\n-->`, 'quoted'],
  [`<blockquote>\n\n${LINE}\n</blockquote>`, 'quoted'],
  [`~~a\n${LINE}\nb~~`, 'quoted'],
  [`I will not write ${LINE}`, 'quoted'],
  [`clr-override db ${HEAD.slice(0, 7)}: it is safe`, 'shortens'],
  [`clr-override db ${HEAD}0: it is safe`, 'is for commit'],
  ['clr-override db: it is safe', 'does not give'],
  [`clr-override db ${HEAD}`, 'does not give'],
  [`clr-override db ${HEAD}: …`, 'no reason'],
  [`clr-override db ${HEAD}: <the reason>`, 'no reason'],
  [overrideLine('db', HEAD, 'fail'), 'no reason'],
  [`${overrideLine('db', HEAD, 'error').toLowerCase()}. Thanks!`, 'no reason'],
])('%j does not count', async (body, flaw) => {
  expect(await readOverrideLines(body, HEAD)).toMatchObject([{ check: 'db', flaw: expect.stringContaining(flaw) }])
})

test('talk of overrides is not reported', async () => {
  expect(await readOverrideLines('Do we need a clr-override for this?', HEAD)).toEqual([])
})

test('a printed line, given a reason, reads back as what was printed', async () => {
  const check = fc.stringMatching(/^[\w.@/é中-]{1,12}( [\w./-]{1,8}){0,2}$/)
  const reason = fc.stringMatching(/^why( [!-~]{1,9}){0,4}$/)
  await fc.assert(
    fc.asyncProperty(check, fc.constantFrom('fail', 'error'), reason, async (check, lifts, reason) => {
      const line = overrideLine(check, HEAD, lifts).replace(/: .*/, () => `: ${reason}`)
      expect(await counted(line)).toEqual([{ check, lifts, reason }])
    }),
  )
})

test('a line that Markdown shows as a quotation or as code never counts', async () => {
  const markdown = new MarkdownIt({ html: true })
  const marks = ['', 'text', '> a', '>', '```', '````', '~~~', '- ```', '  ```', '> ```', '    ```', '`a', '``', '- a']
  const lines = fc.array(fc.constantFrom(...marks, '<!--', '-->', '<pre>', '</pre>', '1. > a'), { maxLength: 5 })
  await fc.assert(
    fc.asyncProperty(lines, fc.constantFrom('', '  '), lines, async (before, indent, after) => {
      const body = [...before, indent + LINE, ...after].join('\n')
      if ((await counted(body)).length === 0) return
      const [htmlBefore] = markdown.render(body).split('clr-override')
      const occurrences = (text) => htmlBefore.split(text).length
      expect(occurrences('<blockquote')).toBeLessThanOrEqual(occurrences('</blockquote'))
      expect(occurrences('<code')).toBeLessThanOrEqual(occurrences('</code'))
    }),
    { numRuns: 2000 },
  )
})
