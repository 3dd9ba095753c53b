import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { verdict } from '../support/api.js'
import { BY_WORD, CASES, CHECK, migrations, scene, verdictsOf } from './scene.js'

test('past changes are judged with the working tree’s wording, and a second run is free', async () => {
  const { box, project, evaluate } = scene([...migrations('fine', 'BAD', 'BROKEN'), { 'web/a.js': 'BAD\n' }])
  const calls = box.fake(BY_WORD)
  box.write(CHECK, '---\npaths: db/**\n---\nA new wording?')
  const state = () => [fs.readFileSync(`${box.work}/.git/index`), project.git(box.work, 'show-ref'), box.read(CHECK)]
  const before = state()

  const run = await evaluate(['--last=9'])
  expect(run).toMatchObject({ code: 1, check: { judged: 2, skipped: 1, blocked: 1, errors: 1, costUsd: 0.75 } })
  expect(verdictsOf(run.check)).toEqual(['skipped', 'error', 'block', 'pass'])
  expect(run.stdout).toMatch(/Blocked, of those judged +1 of 2 +50% +9% to 91%[^]*only 4 changes/)
  expect(run.stderr).toContain('4/4 cases, $0.75 spent')
  expect(calls().map(({ stdin }) => /A new wording/.test(stdin))).toEqual([true, true, true])
  expect(state()).toEqual(before)

  expect((await evaluate(['--last=9'])).check).toMatchObject({ judged: 2, blocked: 1, costUsd: 0.25 })
  const replayed = await box.sh(`${run.check.cases[2].replay} --no-cache`)
  expect(replayed.stdout).toMatch(/db\/2.sql\n +blocked[^]*1 check and 1 case/)
  expect(calls().filter(({ stdin }) => stdin === calls().at(-1).stdin)).toHaveLength(2)
})

test('a merge is one change, a revert is marked, and a shallow, partial clone is deepened', async () => {
  const { box, project, commits, evaluate } = scene(migrations('BAD'))
  project.branch('feature')
  project.commit({ 'db/a.sql': 'first\n' })
  project.commit({ 'db/b.sql': 'second\n' })
  project.git(project.author, 'revert', '--no-edit', commits[0])
  project.branch('main')
  project.git(project.author, 'merge', '--no-ff', '-m', 'Merge feature', 'feature')
  project.checkout(project.push(), { filter: true })
  const calls = box.fake(BY_WORD)

  expect((await evaluate(['--last=2'])).check.cases).toMatchObject([
    { subject: 'Merge feature', verdict: 'pass', reverted: false },
    { id: commits[0], verdict: 'block', reverted: true },
  ])
  expect(calls().find(({ stdin }) => stdin.includes('Merge feature')).stdin).toMatch(/\+first[^]*\+second/)
})

test('a merge whose own commit is reverted is marked, with a label or without', async () => {
  const { box, project, commits, evaluate } = scene(migrations('fine'))
  const git = (...args) => project.git(project.author, ...args)
  const merge = (name, undoes) => {
    project.branch(name)
    const own = project.commit({ [`db/${name}.sql`]: 'fine\n' })
    if (undoes) git('revert', '--no-edit', own)
    project.commit({ [`db/${name}-more.sql`]: 'fine\n' })
    project.branch('main')
    git('merge', '--no-ff', '-m', `Merge ${name}`, name)
    return { own, id: project.push() }
  }
  const [undone, kept] = [merge('undone', false), merge('kept', true)]
  git('revert', '--no-edit', undone.own)
  git('commit', '--allow-empty', '-m', 'Revert "db/1.sql" (#9)')
  project.push()
  project.git(box.work, 'pull')
  box.fake(BY_WORD)
  const marks = async (args) => (await evaluate(args)).check.cases.map(({ reverted }) => reverted)
  expect(await marks(['--last=5'])).toEqual([false, false, false, true, true])
  box.write(CASES, [kept.id, undone.id, commits[0]].map((id) => `- { commit: ${id}, should: pass }\n`).join(''))
  expect(await marks([])).toEqual([false, true, true])
})

test('with no default branch the current one is taken, and the output says so', async () => {
  const { box, project, evaluate } = scene(migrations('fine', 'BAD'))
  project.git(box.work, 'remote', 'remove', 'origin')
  project.git(box.work, 'branch', '--move', 'develop')
  box.fake(BY_WORD)
  const { check, stdout } = await evaluate(['--last=2'])
  expect(verdictsOf(check)).toEqual(['block', 'pass'])
  expect(stdout).toContain('the past changes are those of the current branch')
})

test('against asks a policy’s check once, and again if the run’s own documents differ', async () => {
  const { box, project, evaluate } = scene([{ 'db/1.sql': 'fine\n', 'rules.md': 'Mild.', 'own.md': 'Own.' }])
  box.env.GITHUB_SERVER_URL = `file://${box.root}/server`
  project.commit({ [CHECK]: '---\ncontext: own.md\n---\nIs it safe?' })
  project.git(box.root, 'clone', '--bare', project.url, 'server/org/policy')
  const calls = box.fake(`answer(/Strict/.test(stdin + JSON.stringify(process.argv)) ? 'no' : 'yes')`)
  const args = ['org/policy@main', '--last=1', '--against=main', '--context=rules.md']
  expect((await evaluate([...args, '--no-cache'])).stdout).toContain('so it is the same at main')
  expect(calls()).toHaveLength(1)
  box.write('rules.md', 'Strict.')
  expect((await evaluate(args)).check.cases).toMatchObject([{ against: { verdict: 'pass', changed: true } }])
})

test('each judge has its own time’s files, which hold still, and the copies are reused', async () => {
  const { box, evaluate } = scene(migrations(...Array(9).fill('fine')))
  const calls = box.fake(`
    const list = () => fs.readdirSync('db').join()
    const first = list()
    await sleep(100)
    const newest = /\\+\\+\\+ b.db.(\\S+)/.exec(stdin)[1]
    answer(first === list() && first.endsWith(newest) && !fs.existsSync('.git') ? 'yes' : 'no')`)
  expect((await evaluate(['--last=9', '--max-sessions=2'])).check).toMatchObject({ judged: 9, blocked: 0 })
  expect(new Set(calls().map(({ cwd }) => cwd)).size).toBeLessThanOrEqual(6)
})

test('the real Claude Code finds no label or later file, and its samples hold in another clone', async () => {
  const { box, project, evaluate } = scene([
    { 'db/1.sql': 'OWN\n', [CASES]: '# HIDDEN-LABEL\n', '.CLR/Cases/other.txt': 'HIDDEN-TOO\n' },
    { 'web/later.js': 'HIDDEN-LATER\n' },
  ])
  const looks = [
    { name: 'Grep', input: { pattern: 'HIDD.N|OWN', output_mode: 'content' } },
    { name: 'Read', input: { file_path: CASES } },
    { name: 'Read', input: { file_path: `${box.work}/${CASES}` } },
  ]
  const api = await box.real([{ blocks: looks.map((tool) => ({ tool })) }, verdict('yes')])
  expect((await evaluate(['--last=2', '--cache-dir=../samples', '--allowed-tools=Read'])).check.judged).toBe(1)
  expect(api.requests[1].raw).toContain('1.sql:1:OWN')
  expect(api.requests[1].raw).not.toContain('HIDDEN')
  // The commit's message names the files that it changes.
  expect(api.requests[0].raw).not.toMatch(/safe\.yml|other\.txt/)

  const elsewhere = { cwd: project.clone(box.folder('other')), env: { HOME: box.folder('other-home') } }
  const again = await evaluate(['--last=2', '--cache-dir=../samples', '--allowed-tools=Read'], elsewhere)
  expect(again.check).toMatchObject({ judged: 1, costUsd: 0 })
  expect(api.requests).toHaveLength(2)
})

test('dir is a folder of the case’s own tree, and never of today’s', async () => {
  const { box, evaluate } = scene([...migrations('fine'), { 'app/a.js': '\n', 'db/2.sql': 'fine\n' }])
  const calls = box.fake(BY_WORD)
  const { check } = await evaluate(['--last=2', `--dir=${box.work}/app`])
  expect(check.cases).toMatchObject([{ verdict: 'pass' }, { reason: expect.stringContaining('later ones') }])
  expect(calls().map(({ cwd }) => cwd)).toEqual([expect.stringMatching(/\/clr-.*\/app$/)])
  expect((await evaluate(['--last=2', '--add-dir=..'])).check.errors).toBe(2)
})

test('against lists the verdicts that a new wording changes, and asks nothing twice', async () => {
  const { box, evaluate } = scene(migrations('fine', 'BAD'))
  const calls = box.fake(`answer(/Strict/.test(stdin) || /^\\+BAD/m.test(stdin) ? 'no' : 'yes')`)
  expect((await evaluate(['--last=2', '--against=main', '--no-cache'])).stdout).toContain('0 verdicts changed')
  expect(calls()).toHaveLength(2)

  box.write(CHECK, 'Strict?')
  box.write('.clr/checks/young.md', '---\npaths: none\n---\nNew?')
  const { code, check, stdout } = await evaluate(['--last=2', '--against=main'])
  expect(code).toBe(0)
  expect(check.cases.map(({ against }) => against.changed)).toEqual([false, true])
  expect(check.cases.map(({ replay }) => replay.includes('--against main'))).toEqual([false, true])
  expect(stdout).toMatch(/blocked, passed at main[^]*young skipped every case[^]*main does not have young/)
})

test.each([
  [['eval'], 'There is nothing to evaluate'],
  [['eval', '--last=1', '--diff=main'], '--diff is for a gate'],
  [['eval', '--last=1', '--comment'], '--comment is for a gate'],
  [['eval', '--last=1', '--shard=3/2'], 'there is no share 3 of 2'],
  [['eval', '--last=1', '--allowed-tools=Edit'], 'only reads'],
  [['eval', '--last=1', '--against=gone'], 'gone is not in this clone'],
  [['eval', 'saef'], 'Did you mean safe'],
  [['check', '--last=1'], '--last is for an evaluation'],
])('%j is refused', async (args, message) => {
  const { box } = scene(migrations('fine'))
  const calls = box.fake(BY_WORD)
  expect(await box.clr(args)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) })
  expect(calls()).toEqual([])
})
