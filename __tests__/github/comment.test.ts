import { expect, test } from '@jest/globals'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { Box, GATE } from '../support/box.js'
import { Project } from '../support/repos.js'

const BOT = 'github-actions[bot]'
const LOGINS = {
  'made-up-job-token': BOT,
  'made-up-app-token': 'our-app[bot]',
  'made-up-user-token': 'a-user',
  'made-up-read-token': BOT,
}

/** The issue comment endpoints of GitHub's REST API, at an Enterprise Server's paths. */
async function withGitHub(reply = "answer(call ? 'yes' : 'no')") {
  const box = new Box()
  box.fake(reply)
  const event = new Project(box).pullRequest({ 'a.txt': 'a\n' })
  const comments = []
  const tunnels = []
  const server = createServer(async (request, response) => {
    const send = (status, body, headers = {}) => response.writeHead(status, headers).end(JSON.stringify(body))
    const token = request.headers.authorization.replace('Bearer ', '')
    const login = LOGINS[token]
    const { pathname, searchParams } = new URL(request.url, url)
    const { body } = JSON.parse((await text(request)) || '{}')
    const route = `${request.method} ${pathname.replace(/^\/api\/v3\/(repos\/org\/app|repositories\/1)/, '')}`
    if (!request.headers['user-agent']) return send(403, {})
    if (route === 'GET /api/v3/user') return login.endsWith('[bot]') ? send(403, {}) : send(200, { login })
    if (route === 'POST /api/graphql') return send(200, { data: { viewer: { login } } })
    if (route === 'GET /issues/7/comments') {
      const [size, page] = [Math.min(100, searchParams.get('per_page') ?? 30), Number(searchParams.get('page') ?? 1)]
      const link = `<${url}/api/v3/repositories/1/issues/7/comments?per_page=${size}&page=${page + 1}>; rel="next"`
      return send(200, comments.slice((page - 1) * size, page * size), page * size < comments.length ? { link } : {})
    }
    if (token.includes('read')) return send(403, { message: 'Resource not accessible by integration' })
    if (body.length > 65_536) return send(422, { message: 'Validation Failed' })
    if (route === 'POST /issues/7/comments')
      return send(201, { id: comments.push({ id: comments.length + 1, user: { login }, body }) })
    return send(200, Object.assign(comments[/^PATCH \/issues\/comments\/(\d+)$/.exec(route)[1] - 1], { body }))
  })
  // It is its own proxy, for a host that has no address.
  server.on('connect', (request, socket) => {
    tunnels.push(request.url)
    const inner = connect(server.address().port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'))
    for (const [from, to] of [
      [socket, inner],
      [inner, socket],
    ])
      from.on('error', () => to.destroy()).pipe(to)
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  box.cleanups.push(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  const run = (inputs = {}, env = {}) =>
    box.action(
      { message: 'Is it?', expect: 'yes|no', comment: 'true', 'github-token': 'made-up-job-token', ...inputs },
      { env: { ...event, GITHUB_API_URL: `${url}/api/v3`, ...env } },
    )
  return { box, event, comments, run, url, tunnels }
}

test.each(Object.keys(LOGINS).slice(0, 3))(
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
  await run({ exclude: '**' })
  expect(comments).toEqual([])
  await run()
  await run({ exclude: '**' })
  expect(comments.map(({ body }) => body)).toEqual([expect.stringContaining('Skipped')])
})

test('a failure to comment warns and leaves the verdict alone', async () => {
  const { run } = await withGitHub()
  const refused = await run({ 'github-token': 'made-up-read-token' })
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
  const env = { ...event, GITHUB_API_URL: `${url}/api/v3`, GITHUB_TOKEN: 'made-up-job-token' }
  for (const heading of ['Blocked', 'Passed']) {
    await box.clr([...GATE, '--comment', '--no-cache', 'Is it?'], { env })
    expect(comments).toMatchObject([{ body: expect.stringContaining(heading) }])
  }
})
