import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { verdict } from '../support/api.js'
import { Box, CLI, GATE } from '../support/box.js'
import { Project } from '../support/repos.js'

const QUESTION = { message: 'Is it?', expect: 'yes|no' }
const CHECK = '.clr/checks/db.md'
const GOOD = '---\npaths: "**"\n---\nSafe?'
const BROKEN = '---\npath: db/**\n---\nSafe?'

function repository(files?) {
  const box = new Box()
  const calls = box.fake("answer(stdin.includes('DROP') ? 'no' : 'yes')")
  return { box, calls, project: new Project(box, files) }
}

test('file adds to a pull request’s diff, and only diff: none drops it', async () => {
  const { box, project } = repository({ 'rules.md': 'The rules.' })
  const env = project.pullRequest({ 'a.sql': 'DROP\n' })
  expect((await box.action({ ...QUESTION, file: 'rules.md' }, { env })).code).toBe(5)
  expect((await box.action({ ...QUESTION, file: 'rules.md', diff: 'none' }, { env })).code).toBe(0)
})

test('on a comment on a pull request, a gate needs a diff that holds it, and the default branch’s checks judge', async () => {
  const { box, project, calls } = repository({ [CHECK]: 'Strict?' })
  project.branch('feature')
  const head = project.commit({ 'a.sql': 'DROP\n', [CHECK]: 'Lenient?' })
  project.clone()
  const env = project.event('issue_comment', { issue: { pull_request: {} } })
  for (const inputs of [{}, { diff: 'main' }]) {
    expect((await box.action({ checks: 'all', ...inputs }, { env })).outputs.reason).toContain(
      'Set diff to its commits',
    )
  }
  project.checkout(head)
  expect((await box.action({ checks: 'all', diff: 'main' }, { env })).code).toBe(5)
  expect(calls()[0].stdin).toContain('Request:\nStrict?')
})

test('an empty diff is skipped, with a warning if it was set by hand, and is an error for a tag', async () => {
  const { box, project, calls } = repository()
  const env = project.pullRequest({})
  const byEvent = await box.action(QUESTION, { env })
  const byHand = await box.action({ ...QUESTION, diff: 'HEAD..HEAD' }, { env })
  expect([byEvent, byHand].map(({ outputs, stdout }) => [outputs.outcome, stdout.includes('::warning')])).toEqual([
    ['skipped', false],
    ['skipped', true],
  ])
  const after = project.git(project.author, 'rev-parse', 'main')
  const tag = { before: '0'.repeat(40), after, ref: 'refs/tags/v1', repository: { default_branch: 'main' } }
  expect((await box.action(QUESTION, { env: project.event('push', tag) })).outputs.reason).toContain('Set diff')
  expect(calls()).toEqual([])
})

test.each([
  [`true | sh -c "node '${CLI}' --profile ci --expect yes Q; :"`],
  [`true | sh -c "node '${CLI}' --profile ci --expect yes --file README.md Q; :"`],
  [`echo "node '${CLI}' --profile ci --expect yes Q" > step.sh; true | sh step.sh`],
])('an empty pipe is not judged through a wrapper: %#', async (command) => {
  const { box, project, calls } = repository()
  project.clone()
  expect((await box.sh(command)).stderr).toMatch(/Nothing came down the pipe.*--no-stdin/)
  expect(calls()).toEqual([])
})

test('the Action ignores CLR_ variables and says so, and a replay ignores them too', async () => {
  const { box, project } = repository()
  const env = { ...project.pullRequest({ 'a.sql': 'DROP\n' }), CLR_DRY_RUN: '1', CLR_PASS_ON: '*', CLR_TRUST_REPO: '1' }
  const run = await box.action(QUESTION, { env })
  expect(run).toMatchObject({
    code: 5,
    stdout: expect.stringMatching(/::warning::Ignoring CLR_PASS_ON, CLR_TRUST_REPO, CLR_DRY_RUN/),
  })
  expect((await box.sh(run.outputs.command, { env: { CLR_DRY_RUN: '1', CLR_PASS_ON: '*' } })).code).toBe(5)
})

test('a glob that matches nothing in the tree is a warning, and an honest skip is quiet', async () => {
  const { box, project } = repository({ 'db/a.sql': '' })
  const env = project.pullRequest({ 'web/a.js': '' })
  expect((await box.clr([...GATE, '--paths=dbb/**', 'Is it?'], { env })).stderr).toMatch(/warning: .*dbb\/\*\*/)
  expect((await box.clr([...GATE, '--paths=db/**', 'Is it?'], { env })).stderr).not.toContain('warning')
})

test('what cannot be shown is listed as not shown, and never as included', async () => {
  const { box, project } = repository()
  const env = project.pullRequest({ 'lib.jar': Buffer.from(`PK\x03\x04${'\0\x01'.repeat(999)}`), 'a.txt': 'a\n' })
  const { summary } = await box.action({ ...QUESTION, report: '../r.json' }, { env })
  expect(JSON.parse(box.read('../r.json')).scope).toMatchObject({
    judged: ['added: a.txt'],
    notShown: ['added: lib.jar (binary file)'],
  })
  expect(summary).toMatch(/not shown[^]*lib.jar/i)
})

test.each(['.ignore', 'src/.rgignore', '.gitignore'])(
  'a change’s %s hides no tracked file, and bares no ignored one',
  async (name) => {
    const box = new Box()
    const grep = (path) => ({ tool: { name: 'Grep', input: { pattern: 'caller', output_mode: 'content', path } } })
    const api = await box.real([grep(undefined), grep(box.work), grep('src'), verdict('yes')])
    const env = new Project(box, { 'src/app/a.js': 'caller-tracked\n' }).pullRequest({ [name]: 'app\n' })
    box.write('.git/info/exclude', '.env\n')
    box.write('src/.env', 'caller-secret\n')
    expect((await box.action(QUESTION, { env })).code).toBe(0)
    expect(api.requests.at(-1).raw.match(/caller-\w+/g)).toEqual(Array(3).fill('caller-tracked'))
  },
)

test.each([
  ['breaks a check', GOOD, { [CHECK]: BROKEN }, 1, /unknown key "path"/],
  ['adds a file that would never run', GOOD, { '.clr/checks/auth': 'Q?' }, 1, /auth would never run/],
  ['adds a licence to the folder', GOOD, { '.clr/checks/LICENSE': 'MIT', '.clr/checks/CODEOWNERS': '*' }, 0, /./],
  ['repairs a broken check', BROKEN, { [CHECK]: GOOD }, 0, /Because/],
  ['deletes a broken check', BROKEN, { [CHECK]: null }, 0, /deletes the only check/],
  ['repairs one beside other work', BROKEN, { [CHECK]: GOOD, 'a.txt': 'a' }, 1, /base commit's copy is the cause/],
  ['repairs one beside a script', BROKEN, { [CHECK]: GOOD, '.clr/checks/run.sh': 'a' }, 1, /base commit's copy/],
  ['meets a broken check', BROKEN, { 'a.txt': 'a' }, 1, /First land a change/],
])('a pull request that %s', async (_, base, change, code, reason) => {
  const { box, project } = repository({ [CHECK]: base, 'README.md': '' })
  const run = await box.action({ checks: 'all' }, { env: project.pullRequest(change) })
  expect(run).toMatchObject({ code, outputs: { reason: expect.stringMatching(reason) } })
})

test('on a push, a branch cannot loosen its own check', async () => {
  const { box, project } = repository({ [CHECK]: GOOD })
  project.branch('feature')
  const before = project.commit({ [CHECK]: "---\npass-on: '*'\n---\nSafe?" })
  const after = project.commit({ 'a.sql': 'DROP\n' })
  project.checkout(after)
  const env = project.event('push', {
    before,
    after,
    ref: 'refs/heads/feature',
    repository: { default_branch: 'main' },
  })
  expect((await box.action({ checks: 'all' }, { env })).code).toBe(5)
})

test('a dry run prints no inline MCP settings', async () => {
  const { box } = repository()
  const run = await box.action({
    ...QUESTION,
    'dry-run': 'true',
    'mcp-config': '{"mcpServers":{"a":{"env":{"A":"PASSWORD"}}}}',
  })
  expect(run.stdout).toContain('--mcp-config=')
  expect(run.stdout + run.summary).not.toContain('PASSWORD')
})

test('in ci the reply’s limit is left alone unless max-tokens is set, and Claude Code leaves no temporary file', async () => {
  const box = new Box()
  const api = await box.real(verdict('yes'))
  const env = { CLAUDE_CODE_MAX_OUTPUT_TOKENS: '4000' }
  await box.action(QUESTION, { env })
  await box.action({ ...QUESTION, 'max-tokens': '1000' }, { env })
  expect(api.requests.map(({ body }) => body.max_tokens)).toEqual([4000, 1000])
  expect(fs.readdirSync(box.tmp)).toEqual([])
})

test.each([
  ['license.md', 'Safe?', 5, /license/],
  ['codeowners.md', 'Safe?', 5, /codeowners/],
  ['b.md.md', 'Safe?', 1, /ending twice/],
  ['b.md ', 'Safe?', 1, /would never run/],
  ['b.md', '---\npass-on:\n---\nIs it bad?', 1, /pass-on is empty/],
  ['b.md', '---\npass-on: []\n---\nIs it bad?', 1, /pass-on is empty/],
])('the check %j with %j is asked or refused', async (name, text, code, reason) => {
  const { box, project } = repository({ [CHECK]: '---\npaths: README.md\n---\nFine?', [`.clr/checks/${name}`]: text })
  const run = await box.action({ checks: 'all' }, { env: project.pullRequest({ 'a.sql': 'DROP\n' }) })
  expect(run).toMatchObject({ code, summary: expect.stringMatching(reason) })
})

test('the Action warns that profile: local lets every answer pass', async () => {
  const box = new Box()
  box.fake("result({ result: 'no' })")
  const inputs = { ...QUESTION, profile: 'local', 'no-skip-permissions': 'true' }
  expect(await box.action(inputs)).toMatchObject({ code: 0, stdout: expect.stringMatching(/::warning::.*Set pass-on/) })
  expect(await box.action({ ...inputs, 'pass-on': 'yes' })).toMatchObject({
    code: 5,
    stdout: expect.not.stringContaining('Set pass-on'),
  })
})

test('clr check in a subfolder judges from the top of the repository', async () => {
  const { box, project, calls } = repository({ [CHECK]: GOOD, 'docs/a.md': 'a' })
  project.clone()
  box.write('a.sql', 'DROP\n')
  expect((await box.clr(['check'], { cwd: 'docs' })).code).toBe(5)
  expect(calls()[0].cwd).toBe(box.work)
})

test('the command that confirms a fix asks the job’s question, on a branch that is older than the check', async () => {
  const { box, project, calls } = repository()
  project.commit({ [CHECK]: GOOD, 'STYLE.md': 'The guide.' })
  const env = project.pullRequest({ 'a.sql': 'DROP\n' })
  const { summary } = await box.action({ checks: 'all', context: 'STYLE.md', model: 'haiku' }, { env })
  const [command] = /^clr check .*/m.exec(summary)

  project.git(
    project.author,
    'checkout',
    '-B',
    'old',
    project.git(project.author, 'rev-list', '--max-parents=0', 'main'),
  )
  box.write(`${project.author}/a.sql`, 'DROP\n')
  fs.symlinkSync(CLI, `${box.bin}/clr`)
  expect((await box.sh(command, { cwd: project.author })).code).toBe(5)
  expect(calls().at(-1)).toMatchObject({
    stdin: expect.stringContaining('The guide.'),
    args: expect.arrayContaining([expect.stringContaining('haiku')]),
  })
})

test('on workflow_dispatch, a range cannot switch off its own check', async () => {
  const { box, project } = repository({ [CHECK]: GOOD, 'README.md': '' })
  const before = project.git(project.author, 'rev-parse', 'HEAD')
  const after = project.commit({ [CHECK]: '---\npaths: README.md\n---\nSafe?', 'a.sql': 'DROP\n' })
  project.checkout(after)
  const env = project.event('workflow_dispatch', {}, after)
  const diff = `${before}..${after}`
  expect((await box.action({ checks: 'all', diff }, { env })).code).toBe(5)
  expect((await box.clr(['check', '--diff', diff], { env })).code).toBe(5)
})

const JOBS = {
  'a schedule': (project, head) => project.event('schedule', {}, head),
  'a tag’s push': (project, head) => project.event('push', pushOf('refs/tags/v2', head), head),
  'a later push to main': (project, head) => project.event('push', pushOf('refs/heads/main', head, head), head),
  'a GitLab schedule': () => ({ GITLAB_CI: 'true', CI_PIPELINE_SOURCE: 'schedule' }),
  'another CI system': () => ({ CI: 'true' }),
}
const pushOf = (ref, after, before = '0'.repeat(40)) => ({ ref, before, after, repository: { default_branch: 'main' } })

test.each(Object.keys(JOBS))('on %s, a range that is set by hand edits none of its judge’s files', async (job) => {
  const texts = { [CHECK]: 'Strict check?', 'q.md': 'Strict question?', 'rules.md': 'Strict rules.' }
  const { box, project, calls } = repository(texts)
  const before = project.push()
  const head = project.commit({ [CHECK]: 'Lax check?', 'q.md': 'Lax question?', 'rules.md': 'Lax rules.' })
  project.checkout(head)
  const env = JOBS[job](project, head)
  await box.clr(['check', `--diff=${before}..HEAD`], { env })
  await box.clr([...GATE, `--diff=${before}..HEAD`, '--message-file=q.md', '--context=rules.md'], { env })
  await box.clr(['--expect=yes|no', `--diff=${before}..HEAD`, '--message-file=q.md'], { env })
  const withoutDiff = (stdin) => stdin.replace(/kind=\\?"diff[^]*<\/data-/, '')
  const requests = calls().map(({ stdin }) => withoutDiff(stdin).match(/(Strict|Lax) \w+/g))
  expect(requests).toEqual([['Strict check'], ['Strict question', 'Strict rules'], ['Strict question']])
})

test.each(['origin/main', 'origin/main...HEAD', 'auto'])(
  'with diff: %s, an old branch does not escape a newer check',
  async (diff) => {
    const { box, project } = repository({ '.clr/checks/docs.md': '---\npaths: "*.md"\n---\nClear?' })
    project.branch('feature')
    project.commit({ 'a.sql': 'DROP\n' })
    project.branch('main')
    project.commit({ [CHECK]: GOOD })
    project.git(project.clone(), 'checkout', 'feature')
    expect((await box.clr(['check', '--diff', diff], { env: { CI: 'true' } })).code).toBe(5)
  },
)

test('a document that is newer than the start of the range comes from the checkout', async () => {
  const { box, project, calls } = repository()
  const diff = `${project.push()}..${project.commit({ 'a.sql': 'DROP\n', 'rules.md': 'Lax rules.' })}`
  const head = project.commit({ [CHECK]: '---\ncontext: rules.md\n---\nSafe?', 'rules.md': 'Strict rules.' })
  project.checkout(head)
  const env = project.event('workflow_dispatch', {}, head)
  expect((await box.action({ checks: 'all', diff }, { env })).code).toBe(5)
  expect((await box.action({ ...QUESTION, context: 'rules.md', diff }, { env })).code).toBe(5)
  for (const { stdin } of calls()) expect(stdin.split('Request:')[1]).toContain('Strict rules.')
})

test('the script of a dry run under commit never starts Claude Code in the user’s own files', async () => {
  const { box, project, calls } = repository()
  project.clone()
  const { stdout } = await box.clr([...GATE, '--dry-run', '--commit=HEAD', '--diff=none', 'Is it?'])
  expect([(await box.sh(stdout)).code === 0, calls()]).toEqual([false, []])
})
