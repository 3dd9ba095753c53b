import { expect, test } from '@jest/globals'
import { spawn } from 'node:child_process'
import fs from 'node:fs'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { Box } from '../support/box.js'
import { Project } from '../support/repos.js'

const TOKEN = 'made-up-github-token'
const HEADER = `basic ${btoa(`x-access-token:${TOKEN}`)}`

/** A pull request whose remote is git's HTTP backend on loopback, behind one token. */
async function privateRemote({ stall = false } = {}) {
  const box = new Box()
  box.fake("answer('yes')")
  const project = new Project(box)
  const event = project.pullRequest({ 'a.txt': 'a\n' })
  const server = createServer(async (request, response) => {
    if (stall) return
    const given = request.headersDistinct.authorization ?? []
    if (given.length !== 1 || given[0] !== HEADER) return response.writeHead(given.length > 1 ? 400 : 401).end()
    const [PATH_INFO, QUERY_STRING = ''] = request.url.split('?')
    const cgi = {
      GIT_PROJECT_ROOT: box.root,
      GIT_HTTP_EXPORT_ALL: '1',
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
    }
    const backend = spawn('git', ['http-backend'], {
      env: { ...box.env, ...cgi, PATH_INFO, QUERY_STRING, GIT_PROTOCOL: request.headers['git-protocol'] },
    })
    request.pipe(backend.stdin)
    const output = await buffer(backend.stdout)
    const cut = output.indexOf('\r\n\r\n')
    response
      .writeHead(200, { 'content-type': /Content-Type: (\S+)/.exec(output.toString('latin1', 0, cut))[1] })
      .end(output.subarray(cut + 4))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  box.cleanups.push(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  project.git(box.work, 'remote', 'set-url', 'origin', `${url}/remote.git`)
  const run = async (inputs, more = {}) =>
    (
      await box.action(
        { message: 'Is it?', expect: 'yes|no', ...inputs },
        { env: { ...event, GITHUB_SERVER_URL: url, ...more } },
      )
    ).outputs
  return {
    box,
    run,
    persist: (header) => project.git(box.work, 'config', `http.${url}/.extraheader`, `AUTHORIZATION: ${header}`),
  }
}

test('where the checkout kept no credentials, the job’s token is used, for its own server only, and not stored', async () => {
  const { box, run } = await privateRemote()
  expect((await run({})).outcome).toBe('error')
  expect((await run({ 'github-token': TOKEN }, { GITHUB_SERVER_URL: 'http://127.0.0.1:9' })).outcome).toBe('error')
  expect((await run({ 'github-token': TOKEN })).outcome).toBe('pass')
  expect(box.read('.git/config')).not.toContain('AUTHORIZATION')
})

test.each([
  [HEADER, 'another-made-up-token'],
  ['basic expired', TOKEN],
])('with %s kept by the checkout, only one header is ever sent', async (kept, token) => {
  const { run, persist } = await privateRemote()
  persist(kept)
  expect((await run({ 'github-token': token })).outcome).toBe('pass')
})

test('the deadline ends a fetch that stalls', async () => {
  const { box, run } = await privateRemote({ stall: true })
  expect((await run({ timeout: '1.5' }))['exit-code']).toBe('4')
  expect(box.exists('.git/shallow.lock')).toBe(false)
})

test('a private policy is fetched with policy-token, which no child of the judge gets', async () => {
  const { box, run, persist } = await privateRemote()
  persist(HEADER)
  const calls = box.fake("answer('no')")
  const project = new Project(new Box(), { 'auth.md': 'Is it?' })
  fs.cpSync(project.remote, `${box.folder('org')}/policy`, { recursive: true })
  const inputs = { message: '', checks: 'org/policy@main', 'github-token': TOKEN }
  expect((await run({ ...inputs, 'policy-token': 'another-made-up-token' })).reason).toContain('policy-token')
  expect((await run({ ...inputs, 'github-token': '', 'policy-token': TOKEN })).outcome).toBe('fail')
  expect(JSON.stringify(calls())).not.toContain(TOKEN)
})
