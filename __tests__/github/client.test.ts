import { expect, test } from '@jest/globals'
import { createServer } from 'node:http'
import { Fault } from '../../src/base/fault.js'
import { get, list, query, write } from '../../src/github/client.js'
import { send } from '../../src/github/http.js'
import { Box } from '../support/box.js'
import { startGitHub, TOKENS } from '../support/github.js'

const COMMENTS = '/repos/org/app/issues/7/comments'

async function serve(handler) {
  const server = createServer(handler)
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  new Box().cleanups.push(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  return { url, env: { GITHUB_API_URL: `${url}/` }, token: TOKENS.job, signal: new AbortController().signal }
}

async function all(items) {
  const found = []
  for await (const item of items) found.push(item)
  return found
}

test('a read is tried again after a server error, and a write is not', async () => {
  const github = await startGitHub(new Box())
  github.failures.push(502)
  expect(await get(github.client(), '/repos/org/app/pulls/7')).toMatchObject({ number: 7 })
  github.failures.push(502)
  await expect(write(github.client(), 'POST', COMMENTS, { body: 'a' })).rejects.toThrow('status 502')
  expect(github.comments).toEqual([])
})

test('a query that GitHub’s schema does not allow is an error', async () => {
  const github = await startGitHub(new Box())
  await expect(query(github.client(), '{ viewer { nickname } }')).rejects.toThrow('Cannot query field "nickname"')
})

test('GraphQL is found beside REST, unless the runner names it', async () => {
  const github = await serve((request, response) => response.end(JSON.stringify({ data: request.url })))
  const addressWith = (env) => query({ ...github, env }, '{}')
  expect(await addressWith(github.env)).toBe('/graphql')
  expect(await addressWith({ GITHUB_API_URL: `${github.url}/api/v3` })).toBe('/api/graphql')
  expect(await addressWith({ ...github.env, GITHUB_GRAPHQL_URL: `${github.url}/own` })).toBe('/own')
})

test('a list that cannot be read to its end is an error, never a shorter list', async () => {
  const other = await startGitHub(new Box())
  const linkingTo = (next) =>
    serve((request, response) => response.setHeader('link', `<${next(request)}>; rel="next"`).end('[1]'))
  await expect(all(list(await linkingTo(() => other.url), '/a'))).rejects.toThrow('another server')
  expect(other.requests).toEqual([])
  const endless = await linkingTo((request) => `http://${request.headers.host}/a`)
  await expect(all(list(endless, '/a'))).rejects.toThrow('more than 100 pages')
  const signIn = await serve((_, response) => response.end('<html>Sign in</html>'))
  await expect(all(list(signIn, '/a'))).rejects.toThrow('not a list')
  await expect(query(signIn, '{}')).rejects.toThrow('no data')
})

test('a call that hangs ends at its limit or on the signal, and never quotes its address', async () => {
  const controller = new AbortController()
  const { url, signal } = await serve((request) => request.url === '/cancel' && controller.abort(new Fault('stop')))
  const request = { method: 'GET', url: `${url}/?sig=secret`, headers: {}, limitMs: 50 }
  await expect(send(request, signal)).rejects.toThrow(/^no answer in time$/)
  await expect(send({ ...request, url: `${url}/cancel`, limitMs: 50_000 }, controller.signal)).rejects.toThrow('stop')
})
