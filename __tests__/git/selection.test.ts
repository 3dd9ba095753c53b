import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import fs from 'node:fs'
import picomatch from 'picomatch'
import { Glob } from '../../src/git/globs/glob.js'
import { Matcher } from '../../src/git/globs/matcher.js'
import { NameIndex } from '../../src/git/globs/name-index.js'
import { globs } from '../../src/options/globs.js'
import { changed } from './subject.js'

function selects(paths, path, { mode = '100644', exclude = [] } = {}) {
  const matcher = new Matcher([{ status: 'M', path, oldPath: path, modes: [mode, mode], ids: ['a', 'b'] }])
  return matcher.select(paths, exclude).files.length === 1
}

test.each([
  ['app/[...slug]/*.tsx', 'app/[...slug]/page.tsx', true],
  ['app/[...slug]/*.tsx', 'app/s/page.tsx', false],
  ['app/(shop)/[[...slug]]/*.[jt]sx', 'app/(shop)/[[...slug]]/page.tsx', true],
  ['app/[user-id]/*.[jt]s', 'app/[user-id]/route.ts', true],
  ['**/[post-id].vue', 'pages/[post-id].vue', true],
  ['donn\u00e9es/**', 'donne\u0301es/a.sql', true],
  ['donne\u0301es/*.sql', 'donn\u00e9es/a.sql', true],
  ['db api', 'api/a.ts', true],
  ['db api', 'web/a.ts', false],
  ['my docs/*.md', 'my docs/a.md', true],
  ['v1.0\\ docs', 'v1.0 docs/a.md', true],
  ['my\\ docs/**', 'docs/a.md', false],
])('paths %j on %j: %s', (typed, path, matches) => {
  expect(globs.parse(typed)).toBe(typed)
  expect(selects([typed], path)).toBe(matches)
})

test('a space in exclude never takes out more than the name that has it', () => {
  expect(selects([], 'docs/a.md', { exclude: ['my docs'] })).toBe(true)
  expect(selects([], 'my docs/a.md', { exclude: ['my docs'] })).toBe(false)
})

test.each(['[db/**, api/**]', '[db, api]', '[db/**]', '["db"]', '- db', 'db/** api/**', 'db\\a', '../db', '!'])(
  '%j is refused',
  (typed) => expect(globs.split(typed).map(globs.parse)).toContain(undefined),
)

test('a glob that reaches into a changed submodule or link selects it', () => {
  const submodule = { mode: '160000' }
  for (const glob of ['vendor/lib/src/**', '{web,vendor/lib/src}/*.c', 'vendor/*/a.c', '**/*.c']) {
    expect(selects([glob], 'vendor/lib', submodule)).toBe(true)
  }
  for (const glob of ['db/**', '*.c', 'vendor/other/**']) expect(selects([glob], 'vendor/lib', submodule)).toBe(false)
  expect(selects([], 'vendor/lib', { ...submodule, exclude: ['**/*.md', 'vendor/lib/docs'] })).toBe(true)
  expect(selects([], 'vendor/lib', { ...submodule, exclude: ['vendor', '!vendor/lib/src'] })).toBe(true)
  for (const [glob, link] of [
    ['db/new/**', 'db'],
    ['db/**/*.sql', 'db/new'],
    ['apps/*/migrations/**', 'apps/b'],
  ]) {
    expect(selects([glob], link, { mode: '120000' })).toBe(true)
  }
})

test('no short cut loses a name that the glob library matches', () => {
  const piece = fc.constantFrom('a', 'b', '.c', '*', '?', '{a,b}', '{,b/a}', '[ab]', '@(a|b)', '?(a)', '+', '-')
  const folder = fc.oneof(
    fc.constantFrom('**', '*.c', '*.{c,b}'),
    fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join('').replace(/\*+/g, '*')),
  )
  const path = (part) => fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join('/'))
  const names = fc.sample(path(fc.constantFrom('a', 'b', 'ab', 'aa', 'a.c', '.c', 'a+', 'a-b')), {
    seed: 1,
    numRuns: 200,
  })
  const index = new NameIndex(names)
  const property = fc.property(path(folder), (glob) => {
    const found = new Set(index.find(new Glob(glob)))
    const expected = picomatch(glob, { dot: true })
    expect(names.filter((name, place) => expected(name) && !found.has(place))).toEqual([])
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})

test('a glob that can never match is a warning, and an honest skip is not', async () => {
  const { project, select } = changed({ 'db/1.sql': '1\n', 'app/src/a.ts': 'a\n', 'gone/a': 'g\n' }, {}, (project) => {
    fs.symlinkSync('db', `${project.author}/linked`)
    const vendor = project.box.folder('author/vendor')
    for (const args of [['init'], ['commit', '--allow-empty', '-m', 'a']]) project.git(vendor, ...args)
  })
  project.commit({ gone: null })
  const warnings = async (...paths) => (await select({ paths }))[0].deadGlobs()
  expect(await warnings('db/**', 'gone/**', '!nothing', 'db app', 'vendor/src/**')).toEqual([])
  expect(await warnings('dbb/**', '**/*.sqll', 'db apii', 'src/**', 'linked/**', 'linked/*.sql')).toEqual([
    'paths: dbb/** matches no file in the repository, so check its spelling and letter case.',
    expect.stringContaining('**/*.sqll matches no file'),
    expect.stringContaining('part of db apii matches no file'),
    expect.stringMatching(/src\/\*\* matches no file.*start at the repository's root.*app\/src\/a.ts/),
    expect.stringContaining('linked/** runs through the link linked'),
    expect.stringContaining('linked/*.sql runs through the link linked'),
  ])
})

test('the tree is listed once, and only for a glob that matched no changed file', async () => {
  const { box, select } = changed({}, { 'db/1.sql': '1\n' })
  fs.renameSync(`${box.bin}/git`, `${box.root}/git`)
  fs.chmodSync(box.write('../bin/git', `#!/bin/sh\necho $1 >>${box.work}/log\nexec ${box.root}/git "$@"\n`), 0o755)
  const [live, ...dead] = await select({ paths: ['db'] }, { paths: ['a'] }, { paths: ['b'] })
  await live.deadGlobs()
  expect(box.read('log')).not.toContain('ls-tree')
  await Promise.all(dead.map(({ deadGlobs }) => deadGlobs()))
  expect(box.read('log').match(/ls-tree/g)).toHaveLength(1)
})

test('a filter gets the same patches alone as in a suite, which shares them', async () => {
  const body = Array.from({ length: 30 }, (_, index) => `line ${index}\n`).join('')
  const many = (folder) =>
    Object.fromEntries(Array.from({ length: 1100 }, (_, n) => [`${folder}/${n}`, `${folder}${n}`]))
  const { project, patches, select } = changed(
    { ...many('old'), 'db/a.sql': body, 'notes.txt': 'moves in\n' },
    {
      old: null,
      ...many('new'),
      'db/a.sql': null,
      'db/b.sql': `${body}more\n`,
      'notes.txt': null,
      'db/c': 'moves in\n',
    },
  )
  const alone = await patches({ paths: ['db'] })
  const [db, all, sameFiles] = await select({ paths: ['db'] }, {}, { paths: ['db/*'] })
  expect(await db.patches()).toEqual(alone)
  expect(alone.map(({ status, path }) => `${status} ${path}`)).toEqual(['D db/a.sql', 'A db/b.sql', 'R db/c', 'A db/c'])
  for (const [index, patch] of (await sameFiles.patches()).entries()) expect(patch).toBe((await db.patches())[index])
  expect(await all.patches()).toContain((await db.patches())[0])
  const text = (await all.patches()).map(({ text }) => text).join('')
  for (const id of project.git(project.author, 'rev-list', 'HEAD').split('\n'))
    expect(text).not.toContain(id.slice(0, 7))
})

test('the limit is on what one question is shown', async () => {
  const { select } = changed(
    { 'rewritten.js': 'a'.repeat(17 * 2 ** 20) },
    { 'rewritten.js': 'b'.repeat(17 * 2 ** 20), 'film.mp4': Buffer.alloc(34 * 2 ** 20), 'a.txt': 'a\n' },
  )
  const [all, rest] = await select({}, { exclude: ['*.js'] })
  await expect(all.patches()).rejects.toThrow(/limit of 32 MB. Largest: rewritten.js \(34.0 MB\).*exclude/)
  expect((await rest.patches()).map(({ path }) => path)).toEqual(['a.txt', 'film.mp4'])
})

test.each([
  ['**/*.md', 'db/notes.md', 'db/notes.md/1.sql'],
  ['**/*.{md,txt}', 'a.txt', 'a.txt/1.sql'],
  ['**/yarn.lock', 'db/yarn.lock', 'db/yarn.lock/1.sql'],
  ['notes.md', 'notes.md', 'notes.md/1.sql'],
  ['*', 'a.sql', 'db/1.sql'],
  ['db/*', 'db/1.sql', 'db/new/1.sql'],
  ['{docs,*.md}', 'docs/a/b.txt', 'a.md/1.sql'],
  ['**/vendor', 'a/vendor/b/c.js', 'a/vendors/c.js'],
  ['.github', '.github/workflows/a.yml', 'a/.github/b'],
  ['site.com/', 'site.com/a/b', 'site.org/a'],
  ['**/*.egg-info/**', 'a/b.egg-info/c/d', 'a/b.egg/c'],
])('leaving out %s hides %s, but not %s', (glob, hidden, shown) => {
  expect([hidden, shown].map((path) => selects([], path, { exclude: [glob] }))).toEqual([false, true])
  expect([hidden, shown].map((path) => selects(['**', `!${glob}`], path))).toEqual([false, true])
})

test.each([
  ['**/*.{ts, sql}', 'db/1.sql'],
  ['{ api , db }/**', 'db/1.sql'],
  ['{my docs, db}/**', 'my docs/a.md'],
  ['db/[!a].sql', 'db/1.sql'],
])('%s matches %s', (typed, path) => {
  expect(selects([globs.parse(typed)], path)).toBe(true)
})
