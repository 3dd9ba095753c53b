import { expect, test } from '@jest/globals'
import { COMMENT_BODY_LIMIT, keepComment } from '../../src/github/comment.js'
import { Box, GATE } from '../support/box.js'
import { startGitHub, TOKENS } from '../support/github.js'
import { Project } from '../support/repos.js'

async function withGitHub(reply = "answer(call ? 'yes' : 'no')") {
  const box = new Box()
  box.fake(reply)
  const event = new Project(box).pullRequest({ 'a.txt': 'a\n' })
  const github = await startGitHub(box, event)
  const run = (inputs = {}, env = {}) =>
    box.action(
      { message: 'Is it?', expect: 'yes|no', comment: 'true', 'github-token': TOKENS.job, ...inputs },
      { env: { ...event, ...github.env, ...env } },
    )
  return { box, event, run, comments: github.comments, url: github.url, tunnels: github.tunnels }
}

test.each([TOKENS.job, TOKENS.app, TOKENS.user])(
  'with %s, the gate’s own comment is found across pages and updated',
  async (token) => {
    const { comments, run } = await withGitHub()
    await run({ 'github-token': token })
    const [own] = comments.splice(0)
    expect(own.body).toContain('Blocked')
    for (let id = 1; id <= 250; id++)
      comments.push({ id, user: { login: id % 2 ? 'a-stranger' : 'other-app[bot]' }, body: own.body })
    comments.push({ ...own, id: 251 })

    await run({ 'github-token': token })
    expect(comments.filter(({ body }) => body.includes('Passed')).map(({ id }) => id)).toEqual([251])
    await run({ 'github-token': token, message: 'Another gate?' })
    expect(comments).toHaveLength(252)
  },
)

test('a skip writes no comment of its own, but brings an earlier one up to date', async () => {
  const { comments, run } = await withGitHub()
  await run({ diff: 'HEAD..HEAD' })
  expect(comments).toEqual([])
  await run()
  await run({ diff: 'HEAD..HEAD' })
  expect(comments.map(({ body }) => body)).toEqual([expect.stringContaining('Skipped')])
})

test('a failure to comment warns and leaves the verdict alone', async () => {
  const { run } = await withGitHub()
  const refused = await run({ 'github-token': TOKENS.readOnly })
  expect(refused).toMatchObject({ code: 5, stdout: expect.stringMatching(/::warning::.*403.*pull-requests: write/) })
  expect(await run({}, { GITHUB_API_URL: 'http://127.0.0.1:9' })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('::warning::'),
  })
})

test('a long verdict is cut to fit', async () => {
  const { comments, run } = await withGitHub(
    "answer('no', { reason: '<'.repeat(1e5), findings: Array(99).fill({ message: '&'.repeat(999) }) })",
  )
  await run()
  expect(comments[0].body).toMatch(/Blocked[^]*Reason[^]*Cut to fit/)
})

test('the runner’s proxy is used', async () => {
  const { comments, run, url, tunnels } = await withGitHub()
  await run({}, { GITHUB_API_URL: 'http://github.invalid/api/v3', http_proxy: url })
  expect([tunnels[0], comments.length]).toEqual(['github.invalid:80', 1])
})

test('the CLI keeps its comment too, with GITHUB_TOKEN', async () => {
  const { box, event, comments, url } = await withGitHub()
  const env = { ...event, GITHUB_API_URL: `${url}/api/v3`, GITHUB_TOKEN: TOKENS.job }
  for (const heading of ['Blocked', 'Passed']) {
    await box.clr([...GATE, '--comment', '--no-cache', 'Is it?'], { env })
    expect(comments).toMatchObject([{ body: expect.stringContaining(heading) }])
  }
})

const commit = (number: number, length = 40) => String(number).padStart(length, 'e')

async function withComment() {
  const github = await startGitHub(new Box())
  const keep = (head, blocked, body = `Verdict ${blocked}`) =>
    keepComment(github.client(), { pullRequest: 7, gate: 'g1', body, head, blocked, updateOnly: false })
  const pushAndKeep = (head, blocked, body?) => keep((github.pullRequest.head = head), blocked, body)
  const lastLine = () => github.comments[0].body.trim().split('\n').at(-1)
  return { github, keep, pushAndKeep, lastLine }
}

test('a run of an older commit neither replaces a verdict nor writes one', async () => {
  const { github, keep, pushAndKeep } = await withComment()
  expect([await keep(commit(1), false), github.comments]).toEqual(['outdated', []])
  expect(await pushAndKeep(commit(2), true, 'Newer')).toBe('created')
  expect(await keep(commit(1), false, 'Older')).toBe('outdated')
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/\nNewer$/) }])
})

test('earlier commits that were blocked are listed, once each', async () => {
  const { pushAndKeep, lastLine } = await withComment()
  await pushAndKeep(commit(1), true)
  await pushAndKeep(commit(1), true)
  expect(lastLine()).toBe('Verdict true')
  await pushAndKeep(commit(2), false)
  await pushAndKeep(commit(3), true)
  expect(lastLine()).toBe(`Blocked earlier: ${commit(1)}`)
  await pushAndKeep(commit(3), false)
  expect(lastLine()).toBe(`Blocked earlier: ${commit(1)}, ${commit(3)} (this commit)`)
})

test('the body can neither add a blocked commit nor remove one', async () => {
  const { pushAndKeep, lastLine } = await withComment()
  const forged = (commits) => `<!-- clr-action:g1 --><!-- blocked:${commits} -->\nBlocked earlier: ${commits}`
  await pushAndKeep(commit(1), false, forged(commit(9)))
  await pushAndKeep(commit(2), true, forged(''))
  await pushAndKeep(commit(3), false)
  expect(lastLine()).toBe(`Blocked earlier: ${commit(2)}`)
})

test('the largest body fits beside the longest list', async () => {
  const { github, pushAndKeep, lastLine } = await withComment()
  for (let number = 1; number <= 32; number++) await pushAndKeep(commit(number, 64), true)
  const body = 'x'.repeat(COMMENT_BODY_LIMIT)
  await pushAndKeep(commit(32, 64), false, body)
  expect(github.comments[0].body).toContain(body)
  expect(Buffer.byteLength(github.comments[0].body)).toBeLessThanOrEqual(65_536)
  expect(lastLine()).toMatch(new RegExp(`^Blocked earlier \\(last 30\\): ${commit(3, 64)}, `))
})
