import { describe, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { Box, GATE, KEY } from '../support/box.js'
import { startGitHub, TOKENS } from '../support/github.js'
import { Project } from '../support/repos.js'
import { annotationsIn } from '../support/runner.js'

const SAYS = `const word = /Say: (\\w+)/.exec(stdin)[1]
  word === 'error' ? failure(400) : answer(word, { findings: word === 'no' ? [{ path: 'a.sql', line: 1, message: 'Here.' }] : [] })`
const advisory = (question, more = '') => `---\nadvisory: true\n${more}\n---\n${question}`

async function pullRequest(checks: Record<string, string>, body = SAYS) {
  const box = new Box()
  const calls = box.fake(body)
  const files = Object.entries(checks).map(([name, text]) => [`.clr/checks/${name}.md`, text])
  const project = new Project(box, { 'README.md': '', ...Object.fromEntries(files) })
  const event = project.pullRequest({ 'a.sql': 'DROP\n' })
  const github = await startGitHub(box, event)
  const run = (inputs = {}, env = event) =>
    box.action(
      { checks: 'all', 'github-token': TOKENS.job, 'cache-dir': '../cache', report: '../r.json', ...inputs },
      { env: { ...env, ...github.env } },
    )
  return { box, calls, project, event, github, run, report: () => JSON.parse(box.read('../r.json')) }
}

const lineIn = (summary, reason = 'The table is unused.') =>
  /^clr-override.*$/m.exec(summary)[0].replace('REPLACE THIS WITH YOUR REASON', reason)

test('an advisory check never fails the step, whatever becomes of it, and is counted apart', async () => {
  const { run, report } = await pullRequest({
    fine: 'Say: yes',
    trial: advisory('Say: no'),
    failing: advisory('Say: error'),
    broken: advisory('Say: yes', 'votes: 2'),
  })
  const { code, outputs, summary, stdout } = await run()
  expect([code, outputs.outcome, outputs.waiver]).toEqual([0, 'error', 'advisory'])
  expect(JSON.parse(outputs.results)).toMatchObject({
    trial: { outcome: 'fail', waiver: 'advisory' },
    fine: { waiver: '' },
  })
  expect(summary).toMatch(/4 checks: 1 would block, 2 advisory not judged, 1 passed[^]*Would block: trial/)
  expect(annotationsIn(stdout).map(({ name }) => name)).toEqual(['warning', 'warning'])
  expect(report().checks.at(-1)).toMatchObject({ name: 'trial', outcome: 'fail', exitCode: 0, waiver: 'advisory' })
})

test('turning advisory off asks nothing again, and a pull request cannot turn it on', async () => {
  const { run, calls, project } = await pullRequest({ db: 'Say: no' })
  const env = project.pullRequest({ '.clr/checks/db.md': advisory('Say: no') })
  expect([(await run({ advisory: 'true' }, env)).code, (await run({}, env)).code]).toEqual([0, 5])
  expect(calls()).toHaveLength(1)
})

test('advisory checks get the budget last', async () => {
  const { run } = await pullRequest({ a: advisory('Say: yes'), b: advisory('Say: yes'), z: 'Say: yes' })
  const { outputs } = await run({ 'max-budget-usd': '0.25' })
  expect(Object.values(JSON.parse(outputs.results)).map(({ outcome }) => outcome)).toEqual(['error', 'error', 'pass'])
})

test('the printed line lifts that one check, and all that is written names who and why', async () => {
  const { run, github, report, calls } = await pullRequest({
    db: 'Say: no',
    web: '---\nhelp: Ask at https://example.invalid/db\n---\nSay: no',
  })
  const inputs = { 'override-by': 'write', comment: 'true' }
  const blocked = await run(inputs)
  expect(blocked.summary).toMatch(
    /Confirm it first[^]*clr check db --diff \w{40} --base \w{40}\n[^]*Help:\*\* Ask at <https:\/\/example.invalid\/db>/,
  )
  github.review(lineIn(blocked.summary))
  expect(JSON.parse((await run(inputs)).outputs.results)).toMatchObject({
    db: { waiver: 'override' },
    web: { waiver: '' },
  })
  expect((await run({ comment: 'true' })).summary).not.toContain('verrid')

  github.review(lineIn(blocked.summary).replace(' db ', ' web '))
  const lifted = await run(inputs)
  expect(lifted).toMatchObject({ code: 0, outputs: { outcome: 'fail', waiver: 'override' } })
  for (const text of [lifted.summary, github.comments[0].body])
    expect(text).toMatch(/Overridden by <code>reviewer.*The table is unused.*https:/)
  expect(report().override).toEqual({
    by: 'reviewer',
    reason: 'The table is unused.',
    url: expect.stringContaining('https:'),
  })
  expect(parse(/```yaml\n([^]*?)```/.exec(lifted.summary)[1])).toEqual([
    { range: expect.stringMatching(/^\w{40}\.\.\.\w{40}$/), should: 'pass', note: 'The table is unused.' },
  ])
  expect(calls()).toHaveLength(2)
})

test('a line that does not count is explained, and the block stays if GitHub cannot be asked', async () => {
  const { run, github } = await pullRequest({ db: 'Say: no' })
  const inputs = { 'override-by': 'write' }
  const line = lineIn((await run(inputs)).summary)
  github.review(line, { by: 'author' })
  expect(await run(inputs)).toMatchObject({
    code: 5,
    summary: expect.stringContaining('is the author of the pull request'),
  })
  github.review(line)
  expect(await run({ ...inputs, 'github-token': TOKENS.contentsOnly })).toMatchObject({
    code: 5,
    summary: expect.stringContaining('no override applies'),
  })
})

test('an override of an error never lifts a fail, through the CLI too', async () => {
  const { box, event, github } = await pullRequest({}, "call < 2 ? failure(400) : answer('no')")
  const env = { ...event, ...github.env, GITHUB_TOKEN: TOKENS.job }
  const run = () => box.clr([...GATE, '--override-by=@reviewer', 'Is it?'], { env })
  const line = lineIn((await run()).stderr.replace(/^.*To override: /m, ''))
  expect(line).toMatch(/^clr-override-error gate-\w{8} \w{40}: /)
  github.review(line)
  expect([(await run()).code, (await run()).code]).toEqual([0, 5])
})

test('the merge queue asks the same question and honours the override', async () => {
  const { run, github, project, event, calls } = await pullRequest({ db: 'Say: no' })
  const inputs = { 'override-by': 'write', 'no-cache': 'true', comment: 'true' }
  github.review(lineIn((await run(inputs)).summary))
  const base = project.git(project.author, 'rev-parse', 'main')
  const queued = project.event('merge_group', github.enqueue({ base, head: event.GITHUB_SHA }))
  expect(await run(inputs, queued)).toMatchObject({
    code: 0,
    outputs: { waiver: 'override' },
    stdout: expect.not.stringContaining('comment'),
  })
  expect(calls()[1].stdin).toBe(calls()[0].stdin)
  expect((await run({ 'github-token': TOKENS.contentsOnly }, queued)).summary).toMatch(
    /judged without the pull request's title/,
  )
})

test.each([
  ['ALLGREEN', {}, 0],
  ['ALLGREEN', { queueForbidden: true }, 0],
  ['HEADGREEN', {}, 5],
  ['HEADGREEN', { queueForbidden: true }, 5],
  ['ALLGREEN', { failures: [401] }, 5],
])('in a %s queue with %j, an entry behind a blocked one exits %d', async (mergingStrategy, more, code) => {
  const { run, github, project } = await pullRequest({ db: 'Safe?' }, "answer(stdin.includes('DROP') ? 'no' : 'yes')")
  const [base, head] = [project.push(), project.commit({ 'b.txt': 'harmless\n' })]
  project.checkout(head)
  Object.assign(github, { mergingStrategy, ...more })
  expect((await run({}, project.event('merge_group', github.enqueue({ base, head })))).code).toBe(code)
})

test('gates that differ in any instruction keep a comment each, and one with no pull request warns', async () => {
  const { run, github, project } = await pullRequest({ db: 'Say: no' })
  for (const inputs of [{}, { timeout: '99' }, { 'append-system-prompt': 'A' }, { effort: 'low' }])
    await run({ comment: 'true', ...inputs })
  expect(github.comments).toHaveLength(3)
  expect((await run({ comment: 'true' }, project.event('schedule', {}))).stdout).toMatch(/::warning::.*no pull request/)
})

test('a run that fails before it has its checks offers no override, and a stored block outlasts a missing key', async () => {
  const { run, project, github } = await pullRequest({ db: 'Say: no' })
  const inputs = { 'override-by': 'write' }
  github.review(lineIn((await run(inputs)).summary).replace('clr-override', 'clr-override-error'))
  expect((await run({ ...inputs, 'anthropic-api-key': '' })).code).toBe(5)
  const broken = await run(inputs, project.pullRequest({ '.clr/checks/new.md': '---\nbogus: 1\n---\nSay: yes' }))
  expect(broken).toMatchObject({ code: 1, summary: expect.not.stringContaining('clr-override') })
})

test('an advisory step does not fail on a file that it cannot write', async () => {
  const { run } = await pullRequest({ db: 'Say: no' })
  expect(await run({ advisory: 'true', sarif: 'no/such/folder', 'cache-dir': 'a.sql/cache' })).toMatchObject({
    code: 0,
    outputs: { outcome: 'fail', waiver: 'advisory' },
    summary: expect.stringMatching(/could not be stored[^]*could not be written/),
  })
})

test('an override with a slip in the check’s name is pointed out', async () => {
  const { run, github } = await pullRequest({ migrations: 'Say: no' })
  const inputs = { 'override-by': 'write' }
  github.review(lineIn((await run(inputs)).summary).replace('migrations', 'migration'))
  expect(await run(inputs)).toMatchObject({ code: 5, summary: expect.stringContaining('It names migration, and') })
})

test('an override lifts no check of the same name in another folder', async () => {
  const { run, github } = await pullRequest({ db: 'Say: no', '../../other/db': 'Say: no, too' })
  const other = { checks: './other', 'override-by': 'write' }
  github.review(lineIn((await run(other)).summary))
  expect([(await run(other)).code, (await run({ 'override-by': 'write' })).code]).toEqual([0, 5])
})

test.each([false, true])(
  'an override lifts no block on an entry ahead (queue forbidden: %s)',
  async (queueForbidden) => {
    const { run, github, project } = await pullRequest({ db: 'Safe?' }, "answer(stdin.includes('DROP') ? 'no' : 'yes')")
    const inputs = { 'override-by': 'write' }
    github.review(lineIn((await run(inputs)).summary))
    const [main, ahead] = [project.git(project.author, 'rev-parse', 'main'), project.push()]
    const head = project.commit({ 'b.txt': 'harmless\n' })
    project.checkout(head)
    Object.assign(github, { mergingStrategy: 'HEADGREEN', queueForbidden, branchTip: main })
    github.enqueue({ base: main, head: ahead }, { number: 6 })
    const behind = await run(inputs, project.event('merge_group', github.enqueue({ base: ahead, head })))
    expect(behind).toMatchObject({ code: 5, summary: expect.stringContaining('more than one pull request') })

    github.queue = []
    const first = await run(inputs, project.event('merge_group', github.enqueue({ base: main, head })))
    expect(first).toMatchObject({ code: 0, outputs: { waiver: 'override' } })
  },
)

describe.each([{ split: 'auto' }, { split: 'files' }, { votes: '3' }])('a planted block, with %j,', (more) => {
  const inputs = { 'override-by': 'write', ...more }
  /** Whoever can write the cache can leave what a run with a key of their own would. */
  async function planted(judge) {
    const plant = "answer('no', { reason: 'Only a typo.' })"
    const body = `if (process.env.ANTHROPIC_API_KEY === 'made-up-other-key') ${plant}; else ${judge}`
    const setUp = await pullRequest({ db: 'Safe?' }, body)
    const { summary } = await setUp.run({ ...inputs, 'anthropic-api-key': 'made-up-other-key' })
    return { ...setUp, line: lineIn(summary) }
  }

  test('does not hide the judge’s own reason from the reviewer', async () => {
    const { run, calls } = await planted("answer('no', { reason: 'It drops a table.' })")
    expect((await run(inputs)).outputs.reason).toMatch(/^It drops a table/)
    const asked = calls().length
    expect((await run(inputs)).outputs.reason).toMatch(/^It drops a table/)
    expect(calls()).toHaveLength(asked)
  })

  test('still stands when the judge passes the change, until it is overridden', async () => {
    const { run, github, line, calls } = await planted("answer('yes')")
    const reason = expect.stringMatching(/The judge passed this.* no seal says: Only a typo/)
    expect(await run(inputs)).toMatchObject({ code: 5, outputs: { reason, cached: 'false' } })
    const asked = calls().length
    github.review(line)
    expect(await run(inputs)).toMatchObject({ code: 0, outputs: { cached: 'true' } })
    expect(calls()).toHaveLength(asked)
  })

  test('cannot be overridden as a "no" alone while nobody has judged the change', async () => {
    const { run, github, line } = await planted('failure(400)')
    github.review(line)
    await run(more)
    for (const key of [KEY, '']) {
      const { code, summary } = await run({ ...inputs, 'anthropic-api-key': key, 'on-error': 'warn' })
      expect([code, summary]).toEqual([5, expect.stringMatching(/^clr-override-error db /m)])
    }
    github.review(line.replace('clr-override', 'clr-override-error'))
    expect((await run(inputs)).code).toBe(0)
  })
})
