import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import { verdict } from '../support/api.js'
import { Box } from '../support/box.js'
import { Project } from '../support/repos.js'

const check = (question, front = '') => `---\n${front}\n---\n${question}\n`
const CHECKS = {
  '.clr/checks/fine.md': 'Say: yes',
  '.clr/checks/db.md': check('Say: no', 'paths: db/**'),
  '.clr/checks/web.md': check('Say: yes', 'paths: [web/**]'),
  '.clr/checks/README.md': 'About these checks.',
}

/** The fake says what the question tells it to. */
function suite(files = CHECKS) {
  const box = new Box()
  const calls = box.fake(
    "const word = /^Request:\\nSay: (\\w+)/m.exec(stdin)[1]; word === 'outage' ? failure(500) : answer(word)",
  )
  const project = new Project(box, files)
  const outcomes = async (inputs, env) => {
    const run = await box.action({ checks: 'all', 'retry-default': '0', ...inputs }, { env })
    return {
      ...run,
      each: Object.fromEntries(
        Object.entries(JSON.parse(run.outputs.results)).map(([name, { outcome }]) => [name, outcome]),
      ),
    }
  }
  return { box, calls, project, outcomes }
}

test('on a laptop, checks judge the working tree against the default branch, and a re-run asks nothing', async () => {
  const box = new Box()
  const api = await box.real(({ prompt }) =>
    prompt.includes('Say: no')
      ? verdict('no', 'Unsafe.', [{ path: 'db/a.sql', line: 1, message: 'Here.' }])
      : verdict('yes'),
  )
  const project = new Project(box, CHECKS)
  project.clone()
  project.commit({ 'web/later.txt': 'on main\n' })
  project.git(box.work, 'fetch')
  box.write('db/a.sql', 'DROP TABLE;\n')
  const run = await box.clr(['check'], { cwd: 'db' })
  expect(run.code).toBe(5)
  expect(run.stdout).toMatch(
    /^fail +db +no\n +Unsafe.\n +- db\/a.sql:1: Here.\npass +fine +yes\nskipped +web +No changed file matches web\S+\n\n3 checks: 1 blocked, 1 passed, 1 skipped/,
  )
  expect(run.stderr).toContain('clr: db: fail\n')
  expect((await box.clr(['check'], { cwd: 'db' })).stdout).toContain('no (reused)')
  expect(api.requests).toHaveLength(2)

  expect((await box.clr(['check', 'FINE.md', 'web'])).code).toBe(0)
  expect((await box.clr(['check', '.clr/checks/fine.md'])).code).toBe(0)
  expect((await box.clr(['check'], { env: { CLR_CHECKS: 'fine' } })).code).toBe(0)
  expect((await box.clr(['check', '--pass-on', '*'])).code).toBe(0)
  expect((await box.clr(['check', '--list'])).stdout).toBe('["db","fine"]\n')
  expect(JSON.parse((await box.clr(['check', '--output-format', 'json'])).stdout).checks).toMatchObject([
    { name: 'db', answer: 'no' },
    {},
    {},
  ])
})

describe('a pull request', () => {
  const meddling = {
    edits: { '.clr/checks/db.md': 'Say: yes' },
    deletes: { '.clr/checks/db.md': null },
    'deletes the folder of': { '.clr': null },
    'renames in case': { '.clr/checks/db.md': null, '.clr/checks/DB.md': 'Say: yes' },
  }
  test.each(Object.keys(meddling))('that %s its judge is still judged by it', async (how) => {
    const { project, outcomes } = suite()
    const { code, each, summary } = await outcomes({}, project.pullRequest({ 'db/a.sql': 'a\n', ...meddling[how] }))
    expect([code, each]).toEqual([5, { db: 'fail', fine: 'pass', web: 'skipped' }])
    expect(summary).toContain('This change edits .clr/checks/db.md')
  })

  test.each(['pull_request', 'pull_request_target', 'merge_group'])(
    'runs the checks that it adds, on %s',
    async (name) => {
      const { project, outcomes } = suite()
      project.branch('feature')
      project.commit({ '.clr/checks/added.md': 'Say: no', '.clr/checks/fine.md': 'Say: no' })
      const commits = project.merge()
      project.checkout(name === 'pull_request_target' ? commits.base : commits.merge)
      const env =
        name === 'merge_group'
          ? project.event(name, { merge_group: { base_sha: commits.base, head_sha: commits.merge } })
          : project.pullRequestEvent(commits, {}, name)
      expect((await outcomes({}, env)).each).toMatchObject({ added: 'fail', fine: 'pass' })
    },
  )

  test('cannot add a check that is a link to a secret', async () => {
    const { project, outcomes } = suite()
    project.branch('feature')
    fs.symlinkSync('../../.git/config', `${project.author}/.clr/checks/leak.md`)
    expect((await outcomes({}, project.pullRequest({}))).outputs.reason).toContain('leak.md is a link that leads out')
  })

  test('is judged by a policy folder outside the repository too', async () => {
    const { box, project, outcomes } = suite()
    const env = project.pullRequest({ 'a.txt': 'a\n' })
    box.write('../policy/rule.md', 'Say: no')
    const { each, summary } = await outcomes({ checks: '../policy\n.clr/checks' }, env)
    expect(each).toEqual({ db: 'skipped', fine: 'pass', '../policy:rule': 'fail', web: 'skipped' })
    expect(summary).toMatch(/--checks \.\.\/policy:rule[^]*Only this job had.*policy\/rule.md/)
    expect((await outcomes({ checks: '../policy, rule' }, env)).each).toEqual({ rule: 'fail' })
  })

  test('can be listed with no credential', async () => {
    const { project, outcomes, calls } = suite()
    const run = await outcomes({ list: 'true', 'anthropic-api-key': '' }, project.pullRequest({ 'web/a.txt': 'a\n' }))
    expect(run).toMatchObject({ code: 0, outputs: { outcome: 'skipped', checks: '["fine","web"]' } })
    expect(calls()).toEqual([])
  })
})

test.each([
  [['yes', 'no', 'maybe', 'outage'], 'fail', 'error', 1],
  [['yes', 'no', 'maybe'], 'fail', 'invalid', 3],
  [['yes', 'no', 'outage'], 'warn', 'fail', 5],
  [['yes', 'outage'], 'warn', 'error', 0],
])('with %j and on-error: %s, the outcome is %s and no verdict is lost', async (words, onError, outcome, code) => {
  const { project, outcomes } = suite(
    Object.fromEntries(words.map((word) => [`.clr/checks/${word}.md`, `Say: ${word}`])),
  )
  const run = await outcomes({ 'on-error': onError }, project.pullRequest({ 'a.txt': 'a\n' }))
  expect(run).toMatchObject({ code, outputs: { outcome }, each: { yes: 'pass' } })
  expect(Object.keys(run.each)).toHaveLength(words.length)
  expect(JSON.parse(run.outputs.results).yes).toEqual({
    outcome: 'pass',
    answer: 'yes',
    reason: 'Because.',
    waiver: '',
  })
  expect(run.summary.match(/^\| .*\*\*(\w+)\*\*/gm).at(-1)).toContain('yes')
})

test('checks run side by side, under max-sessions', async () => {
  const { box, project } = suite(
    Object.fromEntries([...'abcdef'].map((name) => [`.clr/checks/${name}.md`, `${name}?`])),
  )
  box.fake(`fs.appendFileSync('../marks', '+')
    while (fs.readFileSync('../marks').length < 3) await sleep(20)
    await sleep(200); fs.appendFileSync('../marks', '-'); answer('yes')`)
  project.clone()
  box.write('new.txt', 'new\n')
  expect((await box.clr(['check', '--max-sessions', '3'])).code).toBe(0)
  expect(box.read('../marks')).toMatch(/^\+\+\+-/)
})

test.each([
  [{ 'a.txt': '' }, [], /No checks were found in .clr\/checks/],
  [CHECKS, ['fnie'], /no check named "fnie". Did you mean fine/],
  [{ ...CHECKS, '.clr/checks/bad.md': check('Q?', 'tools: Bash') }, [], /.clr\/checks\/bad.md: unknown key "tools"/],
  [{ ...CHECKS, '.clr/checks/team/a.md': 'Q?' }, [], /.clr\/checks\/team is not a file/],
  [{ ...CHECKS, '.clr/checks/a$(b).md': 'Q?' }, [], /name a check with letters/],
  [{ ...CHECKS, '.clr/checks/b.md.txt': 'Q?' }, [], /b.md.txt would never run/],
  [{ ...CHECKS, '.clr/checks/all.md': 'Q?' }, [], /stands for every check/],
  [CHECKS, ['--profile', 'local'], /checks always run in the ci profile/],
])('a suite with a fault asks nothing: %#', async (files, args, message) => {
  const { box, project, calls } = suite(files)
  project.clone()
  expect(await box.clr(['check', ...args])).toMatchObject({ code: 1, stderr: expect.stringMatching(message) })
  expect(calls()).toEqual([])
})

test('init writes a workflow and a check that runs, overwrites nothing, and prints what is left', async () => {
  const { box, project } = suite({ 'src/a.txt': '' })
  box.fake("answer('yes')")
  project.clone()
  expect((await box.clr(['init'], { cwd: 'src' })).stdout).toMatch(
    /Wrote .github\/workflows\/clr.yml[^]*ANTHROPIC_API_KEY[^]*required/,
  )
  expect((await box.clr(['check'])).stdout).toMatch(/^pass +no-leftovers +yes/)
  box.write('.github/workflows/clr.yml', 'mine')
  expect((await box.clr(['init'])).stdout).toContain('Kept .github/workflows/clr.yml')
  expect(box.read('.github/workflows/clr.yml')).toBe('mine')
})
