import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { CasesFolder } from '../../src/eval/cases/folder.js'
import { refuseLeftoverLines } from '../../src/eval/cases/patch.js'
import { Box } from '../support/box.js'
import { BY_WORD, CASES, migrations, patchThatAdds, scene } from './scene.js'

const PATCH = patchThatAdds('db/a.sql', 'fine')
const EMPTY_FILE = 'diff --git a/a b/a\nnew file mode 100644\nindex 0000000..e69de29\n'
const MAIL = `From ${'a'.repeat(40)} Mon Sep 17 00:00:00 2001\n\n- a\n+ b\n---\n a | 1 +\n\n${PATCH}-- \n2.39.5\n\n`
const ITEM = '- { patch: a.patch, should: pass }\n'

test.each([
  ['an added line', `${PATCH}+BAD\n`, 7],
  ['one after a blank line', `${PATCH}\n+BAD\n`, 8],
  ['one with no plus', `${PATCH}BAD\n`, 7],
  ['one before the next file', `${PATCH}+BAD\n${PATCH}`, 7],
  ['a removed SQL comment', `${PATCH}--- BAD\n`, 7],
  ['one in an empty file', `${EMPTY_FILE}+BAD\n`, 4],
  ['one after a signature', `${MAIL}+BAD\n`, 17],
])('a patch with %s past its hunks is refused', (_, patch, line) => {
  expect(() => refuseLeftoverLines(patch)).toThrow(`line ${line} of the patch`)
})

test.each([
  ['several commits of format-patch', MAIL + MAIL],
  ['no newline at the end', `${PATCH}\\ No newline at end of file\n${EMPTY_FILE}\n`],
  ['a binary file', `${EMPTY_FILE}GIT binary patch\nliteral 1\nIcmZPo000310RR91\n\n${PATCH}`],
])('a patch with %s is whole', (_, patch) => {
  expect(() => refuseLeftoverLines(patch)).not.toThrow()
})

test('whatever a hunk holds, it is whole exactly when its counts cover it', () => {
  const text = fc.constantFrom('', 'a', '- ', '-- a', '++ a', '@@ -1 +1 @@', 'diff --git a/a b/a')
  const line = fc.tuple(fc.constantFrom('+', '-', ' '), text).map((parts) => parts.join(''))
  const property = fc.property(fc.array(line, { minLength: 1 }), (lines) => {
    const without = (sign) => lines.filter((one) => !one.startsWith(sign)).length
    const patch = `--- a/a\n+++ b/a\n@@ -1,${without('+')} +1,${without('-')} @@\n${lines.join('\n')}\n`
    expect(() => refuseLeftoverLines(patch)).not.toThrow()
    expect(() => refuseLeftoverLines(`${patch}+BAD\n`)).toThrow('outside every hunk')
  })
  fc.assert(property, { seed: 1 })
})

test('a cut patch and a change of nothing are bad items', async () => {
  const { box, commits, evaluate } = scene([...migrations('fine'), {}, { [CASES]: '' }])
  const calls = box.fake(BY_WORD)
  box.write('.clr/cases/a.patch', `${PATCH}+BAD\n`)
  const empty = ['range: main..main', 'range: main...main~3', `commit: ${commits[1]}`, `commit: ${commits[2]}`]
  box.write(CASES, ITEM + empty.map((item) => `- { ${item}, should: pass }\n`).join(''))
  const { code, stderr } = await evaluate()
  expect({ code, calls: calls() }).toEqual({ code: 1, calls: [] })
  expect(stderr).toContain('(patch: a.patch): line 7 of the patch')
  expect(stderr.match(/it changes nothing[^,]*/g)).toEqual([
    ...Array(3).fill('it changes nothing'),
    'it changes nothing outside .clr/cases',
  ])
})

async function itemsOf(selector, files, areAll = false) {
  const box = new Box()
  for (const [name, text] of Object.entries(files)) box.write(name, text)
  return (await new CasesFolder(box.work).readItems([{ name: 'q', selector, source: {} }], areAll)).get('q')
}

test.each(['q.yml.txt', 'Q.json', 'q/cases.yml', 'q.md.yml', 'q', 'q.yml '])('%j is a near miss', async (name) => {
  await expect(itemsOf('q', { [`.clr/cases/${name}`]: ITEM })).rejects.toThrow(`${name} would never be read`)
})

test('notes, patches and the cases of other checks are no near misses', async () => {
  const others = ['README.md', '.DS_Store', 'q.txt', 'q.patch', 'q/a.diff', 'q/style.yml', 'org/policy/q.yml']
  const files = Object.fromEntries(others.map((name) => [`.clr/cases/${name}`, '']))
  const own = { '.clr/cases/q.yml': '- { patch: q.txt, should: pass }', 'q/style.md': 'Neat?' }
  expect(await itemsOf('q', { ...files, ...own }, true)).toHaveLength(1)
  await expect(itemsOf('q', { '.clr/cases/other.json': '' }, true)).rejects.toThrow('named after no check')
})

test('a check in another folder does not take the cases of its namesake', async () => {
  expect(await itemsOf('./policy:q', { '.clr/cases/q.yml': ITEM, '.clr/checks/q.md': 'Safe?' })).toEqual([])
})

test('a folder’s check has its cases however it is selected', async () => {
  const { box } = scene()
  box.fake(BY_WORD)
  box.write('policy/style.md', 'Neat?')
  box.write('.clr/cases/a.patch', PATCH)
  box.write('.clr/cases/b.patch', patchThatAdds('b', 'fine'))
  box.write('.clr/cases/style.yml', ITEM)
  box.write('.clr/cases/policy/style.yml', '- { patch: b.patch, should: pass }')
  for (const selection of [['./policy'], ['./policy:style'], ['policy/style.md'], ['all', './policy']]) {
    expect((await box.clr(['eval', '--dry-run', ...selection])).stdout).toContain('# 2 cases')
  }
  expect((await box.clr(['eval'])).stderr).toContain('If its check is in another folder, name that too')
})
