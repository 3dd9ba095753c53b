import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { Box } from '../support/box.js'
import { Project } from '../support/repos.js'

const withGuide = (question, path = 'docs/guide.md') => `---\ncontext: ${path}\n---\n${question}`

/** A repository, and a server with the policy org/policy on it. */
function organisation(files, policyFiles = { 'auth.md': 'Say: no', LICENSE: 'MIT' }) {
  const box = new Box()
  const calls = box.fake('answer(/Say: (\\w+)/.exec(stdin.slice(stdin.indexOf("Request:")))[1])')
  const project = new Project(box, { 'README.md': '', ...files })
  const policy = box.folder('server/org/policy')
  const publish = (content) => {
    for (const [name, text] of Object.entries(content)) box.write(`${policy}/${name}`, text)
    for (const args of ['init -b main', 'add --all', 'commit -m policy', 'tag -f v1'])
      project.git(policy, ...args.split(' '))
    return project.git(policy, 'rev-parse', 'HEAD')
  }
  const commit = publish(policyFiles)
  box.env.GITHUB_SERVER_URL = `file://${box.root}/server`
  const run = async (checks, env, more = {}) => {
    const result = await box.action({ checks, ...more }, { env })
    const each = Object.entries(JSON.parse(result.outputs.results)).map(([name, { outcome }]) => [name, outcome])
    return { ...result, each: Object.fromEntries(each) }
  }
  return { box, calls, project, publish, commit, run }
}

test('a policy, a folder and the repository’s own checks all run, and each listed name runs its one check', async () => {
  const { project, run } = organisation({ '.clr/checks/auth.md': 'Say: yes', '.org/checks/auth.md': 'Say: yes' })
  const env = project.pullRequest({ a: 'a\n' })
  const all = 'org/policy@v1, ./.org/checks, all'
  const expected = { './.org/checks:auth': 'pass', auth: 'pass', 'org/policy@v1:auth': 'fail' }
  expect((await run(all, env)).each).toEqual(expected)
  const listed = JSON.parse((await run(all, env, { list: 'true' })).outputs.checks)
  expect(listed).toEqual(Object.keys(expected))
  for (const name of listed) expect((await run(name, env)).each).toEqual({ [name]: expected[name] })
})

test('the replay pins the policy’s commit, and needs no local checks', async () => {
  const { box, project, run, publish, commit } = organisation(
    {},
    { '.clr/checks/auth.md': withGuide('Keep it.'), 'docs/guide.md': 'Say: no' },
  )
  const { outputs, summary } = await run('org/policy@v1, all', project.pullRequest({ 'docs/guide.md': 'Say: yes' }))
  expect([outputs.outcome, summary.includes(commit), summary.includes('Only this job')]).toEqual(['fail', true, false])
  publish({ 'docs/guide.md': 'Say: yes' })
  expect((await box.sh(outputs.command)).code).toBe(5)
})

test('a policy’s folder can be named, and its glob that matches nothing here is no warning', async () => {
  const { project, run } = organisation({}, { 'mobile/a.md': '---\npaths: ios/**\n---\nSay: no' })
  expect(await run('org/policy/mobile@main', project.pullRequest({ a: 'a\n' }))).toMatchObject({
    each: { 'org/policy/mobile@main:a': 'skipped' },
    stdout: expect.not.stringContaining('::warning'),
  })
})

test.each([
  ['org/gone@v1, all', /could not be fetched.*policy-token/],
  ['org/policy@v9, all', /could not be fetched/],
  ['org/policy/none@v1, all', /No checks were found in org\/policy\/none/],
  ['org/policy@v1:atuh', /no check named "atuh". Did you mean auth/],
])('%s is an error', async (checks, reason) => {
  const { project, run, calls } = organisation({ '.clr/checks/a.md': 'Say: yes' })
  expect((await run(checks, project.pullRequest({ a: 'a\n' }))).outputs).toMatchObject({
    'exit-code': '1',
    reason: expect.stringMatching(reason),
  })
  expect(calls()).toEqual([])
})

test.each(['base', 'change'])(
  'a checkout of another repository at a path that the %s tracks is refused',
  async (side) => {
    const tracked = { 'policy/auth.md': 'Say: yes' }
    const { box, project, run } = organisation(side === 'base' ? tracked : {})
    const env = project.pullRequest(side === 'base' ? { a: 'a\n' } : tracked)
    fs.rmSync(`${box.work}/policy`, { recursive: true })
    project.git(box.work, 'clone', `${box.root}/server/org/policy`, 'policy')
    expect((await run('./policy', env)).outputs.reason).toContain("holds another repository's checkout")
  },
)

test('a change cannot move the submodule that holds its checks', async () => {
  const { box, project, run, publish } = organisation({})
  const git = (cwd, ...args) => project.git(cwd, '-c', 'protocol.file.allow=always', ...args)
  git(project.author, 'submodule', 'add', `${box.root}/server/org/policy`, 'policy')
  project.commit()
  publish({ 'auth.md': 'Say: yes' })
  git(`${project.author}/policy`, 'pull')
  const env = project.pullRequest({ a: 'a\n' })
  git(box.work, 'submodule', 'update', '--init')
  expect((await run('./policy', env)).outputs.reason).toContain('moves the submodule policy')
})

test('context comes from the base, or from the change for a check that it adds, and on a laptop edits count', async () => {
  const { box, project, run } = organisation({
    '.clr/checks/old.md': withGuide('Keep it.'),
    'docs/guide.md': 'Say: no',
  })
  const env = project.pullRequest({ '.clr/checks/new.md': withGuide('Keep it.'), 'docs/guide.md': 'Say: yes' })
  const { each, summary, outputs } = await run('all', env)
  expect(each).toEqual({ old: 'fail', new: 'pass' })
  expect(summary).toContain('This change edits docs/guide.md')
  expect((await box.sh(outputs.command)).code).toBe(5)
  expect((await box.action({ message: 'Keep it.', expect: 'yes|no', context: 'docs/guide.md' }, { env })).code).toBe(5)

  const laptop = project.clone(box.folder('laptop'))
  box.write(`${laptop}/docs/guide.md`, 'Say: yes')
  expect((await box.clr(['check'], { cwd: laptop })).stdout).toMatch(/^pass +old/)
})

test.each(['missing.md', 'untracked.txt', 'link', 'docs', '.git/config', '../outside.txt'])(
  'context cannot be %s',
  async (path) => {
    const { box, project, run, calls } = organisation({ 'docs/guide.md': 'Say: yes' })
    fs.symlinkSync('README.md', `${project.author}/link`)
    const env = project.pullRequest({ '.clr/checks/new.md': withGuide('Say: yes', path) })
    for (const name of ['untracked.txt', '../outside.txt']) box.write(name, 'SECRET')
    expect((await run('all', env)).outputs.reason).toMatch(/context: .*(not a tracked, regular file|invalid value)/)
    expect((await box.clr(['check'])).code).toBe(1)
    expect(calls()).toEqual([])
  },
)

test('a change that deletes a document that a check needs fails, so that it cannot stop later ones', async () => {
  const { project, run } = organisation({ '.clr/checks/a.md': withGuide('Say: yes'), 'docs/guide.md': 'Rules.' })
  expect((await run('all', project.pullRequest({ docs: null }))).outputs.reason).toContain(
    'docs/guide.md is not a tracked',
  )
})
