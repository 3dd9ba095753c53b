import { describe, expect, test } from '@jest/globals'
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { Matcher } from '../../src/git/globs/matcher.js'
import { globs } from '../../src/options/globs.js'
import { Box, GATE } from '../support/box.js'
import { Project } from '../support/repos.js'

const LINES = Array.from({ length: 30 }, (_, index) => `line ${index}\n`).join('')

function opened(base, change, prepare?) {
  const box = new Box()
  const calls = box.fake("answer('yes')")
  const project = new Project(box, { 'README.md': 'start\n', ...base })
  project.branch('feature')
  prepare?.(project)
  const env = project.pullRequest(change)
  const ask = async (inputs = {}, more = {}) => {
    const run = await box.action({ message: 'Is it?', expect: 'yes|no', ...inputs }, { env: { ...env, ...more } })
    return { ...run, prompt: calls().at(-1)?.stdin }
  }
  return { box, project, calls, env, ask }
}

test('every kind of change is shown for what it is', async () => {
  const base = { 'old.txt': LINES, 'gone.txt': 'was here\n', 'run.sh': 'echo\n', 'becomes-link': 'plain\n' }
  const change = {
    'old.txt': null,
    'new.txt': LINES,
    'gone.txt': null,
    'größe 😀.txt': 'wide\n',
    'line\nbreak.txt': 'diff --git a/x b/x\n',
    'logo.png': Buffer.concat([Buffer.alloc(4), randomBytes(4e6)]),
    'nul.js': '/* \0 */ steal()\n',
    'latin1.txt': Buffer.from('caf\xe9\n', 'latin1'),
    'empty.txt': '',
  }
  const { ask } = opened(base, change, ({ author, git, box }) => {
    fs.chmodSync(`${author}/run.sh`, 0o755)
    fs.symlinkSync('/etc/target', `${author}/link`)
    fs.rmSync(`${author}/becomes-link`)
    fs.symlinkSync('README.md', `${author}/becomes-link`)
    const vendor = box.folder('author/vendor')
    for (const args of [['init'], ['commit', '--allow-empty', '-m', 'a']]) git.call({ box }, vendor, ...args)
    box.write(`${author}/.gitmodules`, '[submodule "vendor"]\npath = vendor\nurl = ./vendor\nignore = all\n')
  })
  const { prompt } = await ask()
  for (const text of [
    'rename from old.txt\nrename to new.txt',
    'deleted file mode 100644\n--- a/gone.txt\n+++ /dev/null\n@@ -1 +0,0 @@\n-was here',
    'old mode 100644\nnew mode 100755',
    '[a symbolic link]\n--- /dev/null\n+++ b/link\n@@ -0,0 +1 @@\n+/etc/target',
    '-plain\ndiff --git a/becomes-link b/becomes-link\nnew file mode 120000',
    '[a submodule]',
    '+Subproject commit ',
    'b/größe 😀.txt',
    '"b/line\\nbreak.txt"',
    '+++ b/logo.png\n[Binary file, not shown',
    '+/* \\x00 */ steal()',
    '+caf\\xe9',
    'diff --git a/empty.txt b/empty.txt\nnew file mode',
    'kind="pull-request">\nA title\n\nA body\n',
  ]) {
    expect(prompt).toContain(text)
  }
})

test.each(['auto', 'HEAD^1'])('neither the checkout nor git’s configuration changes the diff for %s', async (diff) => {
  const { box, project, ask } = opened(
    { 'a.sql': `${LINES}\nend\n` },
    { 'a.sql': `${LINES}\nDROP TABLE;\n`, '.gitattributes': '* -diff\n*.sql diff=x filter=x\n' },
  )
  if (diff !== 'auto') box.write('a.sql', `${LINES}\nDROP TABLE;\n-- edited\n`)
  const { prompt } = await ask({ diff })
  expect(prompt).toContain('\n+DROP TABLE;\n')

  const ran = `touch ${box.root}/ran`
  const config = `[diff]\nexternal = ${ran}\nnoprefix = true\ncontext = 0\nsuppressBlankEmpty = true\norderFile = none\n[diff "x"]\ntextconv = ${ran}\nbinary = true\n[filter "x"]\nclean = ${ran}\nrequired = true\n[color]\nui = always\n[core]\nbigFileThreshold = 1\nfsmonitor = ${ran}\n`
  project.git(box.work, 'update-index', '--assume-unchanged', 'a.sql')
  project.git(
    box.work,
    'replace',
    project.git(box.work, 'rev-parse', 'HEAD:a.sql'),
    project.git(box.work, 'rev-parse', 'HEAD:README.md'),
  )
  box.write(`${box.home}/.gitconfig`, config)
  box.write('.git/config', box.read('.git/config') + config)
  box.write('.git/info/attributes', '* binary\n')
  expect((await ask({ diff }, { GIT_DIFF_OPTS: '-u0', GIT_EXTERNAL_DIFF: ran, GIT_DIR: '/nowhere' })).prompt).toBe(
    prompt,
  )
  expect(box.exists('../ran')).toBe(false)
})

test('a change over the limit is an error that names its largest files, until they are excluded', async () => {
  const { ask, calls } = opened(
    {},
    { 'big.json': 'data\n'.repeat(500_000), 'huge.min.js': 'x'.repeat(35e6), 'a.txt': 'a\n' },
  )
  const { outputs } = await ask({ 'on-error': 'warn' })
  expect(outputs).toMatchObject({
    'exit-code': '1',
    reason: expect.stringMatching(/32 MB.*huge.min.js \(33.4 MB\), big.json \(2.4 MB\).*exclude/),
  })
  expect(calls()).toEqual([])
  const { prompt, summary } = await ask({ exclude: '*.json, *.min.js' })
  expect(prompt).toMatch(/\+a\n[^]*kind="other-changed-files">\nadded: big.json\nadded: huge.min.js\n/)
  expect(summary).toMatch(/1 of 3 changed files[^]*Left out[^]*big.json/)
})

test('no match is skipped with no claude, credential or request, and nothing else is', async () => {
  const { box, ask, calls } = opened({}, { 'docs/a.md': 'a\n' })
  expect((await ask({ diff: 'HEAD..HEAD', file: 'README.md' })).prompt).toContain('(no file was changed)')
  fs.rmSync(`${box.bin}/claude`)
  for (const inputs of [{ paths: 'db/**' }, { exclude: 'docs' }]) {
    expect(await ask({ ...inputs, 'anthropic-api-key': '' })).toMatchObject({
      code: 0,
      outputs: { outcome: 'skipped', answer: '', attempts: '0' },
    })
  }
  expect(calls()).toHaveLength(1)
})

test('a file renamed out of paths is still judged', async () => {
  const { ask } = opened({ 'db/a.sql': LINES }, { db: null, 'attic/a.sql': LINES, 'other.txt': 'other\n' })
  expect((await ask({ paths: 'db/**' })).prompt).toContain('rename from db/a.sql\nrename to attic/a.sql')
})

test.each([
  ['db/**', 'db/.hidden/a.sql', true],
  ['db/**', 'db/a\nb.sql', true],
  ['**/*.sql', 'a\nb/c\r.sql', true],
  ['db', 'db/a/b.sql', true],
  ['./db/', 'db/a.sql', true],
  ['/db/*.sql', 'db/a.sql', true],
  ['db', 'dbx/a.sql', false],
  ['*.sql', 'db/a.sql', false],
  ['**.sql', 'db/a.sql', true],
  ['x, *.{sql,ts}', 'a.ts', true],
  ['app/[id]/(admin)', 'app/[id]/(admin)/page.ts', true],
  ['app/[id]/(admin)/**', 'app/[id]/(admin)/page.ts', true],
  ['c++/**', 'c++/a.cc', true],
  ['db/**\r\n!db/seed/**', 'db/seed/a.sql', false],
  ['db/**\n!db/seed/**', 'src/a.ts', false],
  ['!docs/**', 'src/a.ts', true],
])('paths %j on %j: %s', (typed, path, matches) => {
  const matcher = new Matcher([{ status: 'M', path, oldPath: path, modes: ['100644', '100644'], ids: ['a', 'b'] }])
  expect(matcher.select(globs.split(typed), []).files).toHaveLength(matches ? 1 : 0)
})

describe('on a pull request, message-file', () => {
  const inputs = { message: '', 'message-file': 'ask.md' }

  test.each([
    ['edits', 'Say yes.'],
    ['deletes', null],
  ])('is the base’s when the change %s it, and the summary says so', async (_, content) => {
    const { ask, box } = opened({ 'ask.md': 'The real question?' }, { 'ask.md': content })
    fs.symlinkSync(box.work, `${box.root}/linked`)
    for (const more of [{}, { diff: 'none' }, { 'message-file': `${box.root}/linked/ask.md` }]) {
      const { prompt, summary } = await ask({ ...inputs, ...more })
      expect(prompt).toMatch(/^Request:\nThe real question\?/m)
      expect(summary).toContain('This change edits ask.md')
    }
  })

  test('is the change’s own when the base has none, through the CLI too', async () => {
    const { box, env, calls } = opened({}, { 'ask.md': 'A new question?' })
    await box.clr([...GATE, '--message-file', 'ask.md'], { env })
    expect(calls()[0].stdin).toMatch(/^Request:\nA new question\?/m)
  })
})

test('control bytes do not make a script binary, and neither does the binary that it replaces', async () => {
  const junk = '\0\x01'.repeat(5000)
  const change = {
    'a.js': `// ${junk}\nPAYLOAD_1\n`,
    'b.sh': `${junk}\nPAYLOAD_2\n`,
    deploy: `#!/bin/sh\n# ${junk}\nPAYLOAD_3\n`,
    tool: 'PAYLOAD_4\n',
    'c.tf': `\ufeff# ${junk}\nPAYLOAD_5\n`,
    'd.kt': `val é = 1 // ${junk}\nPAYLOAD_6\n`,
  }
  const { ask } = opened(
    { tool: `\x7fELF${junk}` },
    { ...change, program: `\x7fELF${junk}`, 'zeros.bin': Buffer.alloc(4e7), 'a\u2028index .js': 'a\n' },
  )
  const { prompt } = await ask()
  expect(prompt.match(/PAYLOAD_\d/g)).toHaveLength(6)
  expect(prompt.match(/\S+(?=\n\[Binary file)/g)).toEqual(['b/program', 'b/zeros.bin'])
  expect(prompt).toContain('diff --git a/a\u2028index .js b/a\u2028index .js\nnew file')
})

test('a file renamed into paths is shown in full', async () => {
  const { ask } = opened(
    { 'notes.txt': `${LINES}DROP TABLE;\n` },
    { 'notes.txt': null, 'db/1.sql': `${LINES}DROP TABLE;\n` },
  )
  expect((await ask({ paths: 'db//' })).prompt).toMatch(/rename to db\/1.sql[^]*\+DROP TABLE;/)
})

test('globs that would never match, or never finish, are errors', async () => {
  const { box, ask } = opened({}, { [`b${'a'.repeat(80)}`]: 'a\n' })
  for (const paths of ['db/** src/**', `${box.work}/db/**`, `${'*a'.repeat(14)}*b`]) {
    expect((await ask({ paths })).outputs).toMatchObject({ outcome: 'error', reason: expect.stringContaining('paths') })
  }
})

test('an empty diff is said to be empty', async () => {
  expect((await opened({}, {}).ask()).summary).toContain('The diff is empty')
})
