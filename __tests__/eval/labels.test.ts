import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { casesStemOf } from '../../src/checks/cases.js'
import { parseCases } from '../../src/eval/cases/parse.js'
import { ROOT } from '../support/box.js'
import { BY_WORD, CASES, migrations, patchThatAdds, scene } from './scene.js'

const VERSION_1 = `# Any comment.
- commit: 0123e45
  should: pass
- range: v1.0...main
  should: block
  note: Two commits.
- patch: safe/drop.patch
  should: block
`

test.each([
  ['as written', VERSION_1],
  ['with CRLF', VERSION_1.replaceAll('\n', '\r\n')],
  ['with no-break spaces', VERSION_1.replaceAll(' ', '\u00a0')],
  ['with a trailing ---', `${VERSION_1}---\n`],
  ['as several documents', VERSION_1.replace('- range', '---\n- range')],
  ['with capitals', VERSION_1.replaceAll('should: block', 'Should: Block')],
])('version 1 of the format reads the same %s', async (_, text) => {
  expect(await parseCases('a.yml', text)).toEqual([
    { kind: 'commit', value: '0123e45', should: 'pass', place: 'a.yml, item 1' },
    { kind: 'range', value: 'v1.0...main', should: 'block', note: 'Two commits.', place: 'a.yml, item 2' },
    { kind: 'patch', value: 'safe/drop.patch', should: 'block', place: 'a.yml, item 3' },
  ])
})

test.each([
  ['commit: a', 'a.yml must be a list'],
  ['- a', 'item 1: expected "key: value"'],
  ['- { should: pass }', 'exactly one of'],
  ['- { commit: a, patch: b, should: pass }', 'exactly one of'],
  ['- { commit: a }', 'should: expected pass or block'],
  ['- { commit: a, shuold: pass }', 'Did you mean should'],
  ['- { commit: a..b, should: pass }', 'expected one commit'],
  ['- { commit: --all, should: pass }', 'expected one commit'],
  ['- { range: a.., should: pass }', 'expected FROM..TO'],
  ['- commit: a\n  note: b: c', 'invalid YAML'],
  ['- commit: *a', 'invalid YAML'],
])('%j is refused', async (text, message) => {
  await expect(parseCases('a.yml', text)).rejects.toThrow(message)
})

test.each([
  ['auth', 'auth'],
  ['org/policy@release/v1:auth', 'org/policy/auth'],
  ['../policy:auth', 'policy/auth'],
])('the cases of %s are in %s.yml', (check, stem) => {
  expect(casesStemOf(check)).toBe(stem)
})

test('commits, ranges and patches are held against their labels', async () => {
  const { box, commits, evaluate } = scene([...migrations('fine', 'BAD'), { 'web/a.js': 'BAD\n' }])
  const calls = box.fake(BY_WORD)
  box.write('.clr/cases/bad.patch', `\ufeff${patchThatAdds('db/new.sql', 'BAD').replaceAll('\n', '\r\n')}`)
  const right = `- { patch: bad.patch, should: block, note: SECRET }\n- { commit: ${commits[0]}, should: pass }\n`
  box.write(CASES, `\ufeff${right}`)
  const run = await evaluate(['safe'])
  expect(run).toMatchObject({ code: 0, check: { judged: 2, falseBlocks: 0, misses: 0 } })
  expect(run.stderr).toContain('clr: Every labelled case came out right.')
  expect(calls().some(({ stdin }) => /SECRET|bad\.patch|\r/.test(stdin))).toBe(false)
  expect(box.exists('db/new.sql')).toBe(false)

  const wrong = `- { range: ${commits[0]}..${commits[1]}, should: pass }\n- { commit: HEAD, should: block }\n`
  box.write(CASES, right + wrong)
  const { code, check, stdout } = await evaluate(['--last=1'])
  expect({ code, ...check }).toMatchObject({ code: 5, judged: 3, skipped: 1, falseBlocks: 1, misses: 1 })
  expect(stdout).toMatch(/blocked, false block[^]*skipped, miss/)
  expect(await box.sh(check.cases[2].replay)).toMatchObject({ code: 5, stdout: expect.stringContaining('1 case.') })
})

test('every bad case is named, before anything is asked', async () => {
  const { box, evaluate } = scene()
  const calls = box.fake(BY_WORD)
  const outside = box.write('outside.patch', patchThatAdds('db/new.sql', 'fine'))
  box.write('.clr/cases/stale.patch', patchThatAdds('db/0.sql', 'again'))
  fs.symlinkSync(outside, `${box.work}/.clr/cases/link.patch`)
  const items = ['patch: stale.patch', 'patch: link.patch', 'patch: ../../outside.patch', 'commit: nowhere']
  const contradiction = '- { commit: HEAD, should: pass }\n- { commit: main, should: block }\n'
  box.write(CASES, items.map((item) => `- { ${item}, should: pass }\n`).join('') + contradiction)
  const { code, stderr } = await evaluate()
  expect(code).toBe(1)
  expect(stderr).toMatch(/item 1 \(patch: stale.patch\): the patch does not apply/)
  expect(stderr).toMatch(/item 2 .*not a regular file.*\n.*item 3 .*not a regular file.*\n.*item 4 .*not in this clone/)
  expect(stderr).toMatch(/item 6 .*an earlier item says that it should pass/)
  expect(calls()).toEqual([])
})

test('labels that no check reads, or that a link keeps elsewhere, are an error', async () => {
  const { box, evaluate } = scene(migrations('fine'))
  box.write('.clr/cases/saef.yml', '')
  expect((await evaluate(['--last=1'])).stderr).toContain('saef.yml is named after no check. Did you mean safe?')
  fs.renameSync(`${box.work}/.clr/cases`, `${box.work}/labels`)
  fs.symlinkSync('../labels', `${box.work}/.clr/cases`)
  expect((await evaluate(['--last=1'])).stderr).toContain('must be a real folder')
})

test('the starters’ cases all apply, and a dry run counts their requests', async () => {
  const { box } = scene()
  const calls = box.fake(BY_WORD)
  fs.cpSync(`${ROOT}src/starters`, `${box.work}/.clr`, { recursive: true })
  const { code, stdout } = await box.clr(['eval', '--dry-run', '--repeat=2'])
  const [, cases, requests] = /^# (\d+) cases.*: (\d+) requests and about [\d,]+ input tokens/.exec(stdout).map(Number)
  expect(cases).toBeGreaterThanOrEqual(40)
  expect({ code, requests, calls: calls() }).toEqual({ code: 0, requests: cases * 2, calls: [] })
})
