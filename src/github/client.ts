import type { Env } from '../base/environment.js'
import { asFault, Fault, messageOf } from '../base/fault.js'
import { at, listAt, parseJson, stringAt, type JsonObject } from '../base/json.js'
import { oneLine } from '../base/text.js'
import { HttpFault, send, sendWithRetries, type Request, type Response } from './http.js'

const LIMIT_MS = 20_000
const MOST_PAGES = 100

/** All that a call to GitHub's API needs. */
export interface GitHub {
  env: Env
  token: string | undefined
  signal: AbortSignal
}

/**
 * GraphQL answers a query that the token may not make with status 200, and an error of this type.
 */
class ForbiddenQuery extends Fault {}

/** Whether GitHub turned a call down because of the token's permissions. */
export function isForbidden(error: unknown): boolean {
  if (error instanceof ForbiddenQuery) return true
  return error instanceof HttpFault && error.status === 403 && !/rate limit/i.test(error.message)
}

/** GitHub says this of what the token may not see, too. */
export function isNotFound(error: unknown): boolean {
  return error instanceof HttpFault && error.status === 404
}

/** Says what could not be read, and which permissions to grant if they are the cause. */
export function readFault(what: string, error: unknown): Fault {
  const cause = messageOf(error).replace(/\.$/, '')
  const advice = isForbidden(error)
    ? ' Grant the job "contents: read" and "pull-requests: read".'
    : ''
  return asFault(error).amend({}, `${what} could not be read: ${cause}.${advice}`)
}

/** The REST path of the job's repository. */
export function repositoryPath(github: GitHub): string {
  const { owner, name } = repositoryOf(github.env)
  return `/repos/${owner}/${name}`
}

export async function get(github: GitHub, path: string): Promise<unknown> {
  const response = await read(github, 'GET', restUrl(github.env) + path)
  return parseJson(response.text)
}

/** Sent only once, since a write that failed may still have been made. */
export async function write(
  github: GitHub,
  method: 'POST' | 'PATCH',
  path: string,
  body: object,
): Promise<void> {
  await send(authorized(github, method, restUrl(github.env) + path, body), github.signal)
}

/** Every item of a REST list. A page is fetched only when it is reached. */
export async function* list(
  github: GitHub,
  path: string,
  filters: Record<string, string> = {},
): AsyncGenerator {
  const api = restUrl(github.env)
  let url = `${api}${path}?${new URLSearchParams({ ...filters, per_page: '100' }).toString()}`
  for (let page = 0; page < MOST_PAGES; page++) {
    const response = await read(github, 'GET', url)
    const items = parseJson(response.text)
    if (!Array.isArray(items)) throw new Fault('the answer is not a list')
    yield* items

    const next = /<([^>]+)>;\s*rel="next"/.exec(String(response.headers.link))?.[1]
    if (next === undefined) return
    // The token goes with the request, so it must not follow a link to another server.
    if (new URL(next).origin !== new URL(api).origin)
      throw new Fault('the next page is on another server')
    url = next
  }
  throw new Fault(`the list has more than ${MOST_PAGES} pages`)
}

/** The `data` of a GraphQL query. An answer with any error in it is refused whole. */
export async function query(
  github: GitHub,
  text: string,
  variables: JsonObject = {},
): Promise<unknown> {
  const response = await read(github, 'POST', graphqlUrl(github.env), { query: text, variables })
  const answer = parseJson(response.text)
  const [error] = listAt(answer, 'errors')
  if (error !== undefined) {
    const message = oneLine(stringAt(error, 'message') ?? 'the query failed')
    throw stringAt(error, 'type') === 'FORBIDDEN' ? new ForbiddenQuery(message) : new Fault(message)
  }
  const data = at(answer, 'data')
  if (!data) throw new Fault('the answer holds no data')
  return data
}

/** The `repository` of a query that takes `$owner` and `$name`. */
export async function queryRepository(
  github: GitHub,
  text: string,
  variables: JsonObject,
): Promise<unknown> {
  const data = await query(github, text, { ...repositoryOf(github.env), ...variables })
  return at(data, 'repository')
}

/** Every node of the connection at `path` in the repository. The query also takes `$after`. */
export async function queryNodes(
  github: GitHub,
  text: string,
  variables: JsonObject,
  path: string,
): Promise<unknown[]> {
  const nodes: unknown[] = []
  let after: string | undefined
  for (let page = 0; page < MOST_PAGES; page++) {
    const connection = at(await queryRepository(github, text, { ...variables, after }), path)
    const hasNextPage = at(connection, 'pageInfo.hasNextPage')
    if (typeof hasNextPage !== 'boolean') throw new Fault(`the answer holds no ${path}`)
    nodes.push(...listAt(connection, 'nodes'))
    if (!hasNextPage) return nodes
    after = stringAt(connection, 'pageInfo.endCursor')
  }
  throw new Fault(`the list has more than ${MOST_PAGES} pages`)
}

function read(
  github: GitHub,
  method: 'GET' | 'POST',
  url: string,
  body?: object,
): Promise<Response> {
  return sendWithRetries(authorized(github, method, url, body), github.signal)
}

function authorized(
  { token }: GitHub,
  method: Request['method'],
  url: string,
  body?: object,
): Request {
  if (!token) throw new Fault('there is no github-token (GITHUB_TOKEN for the CLI)')
  const headers = {
    authorization: `Bearer ${token}`,
    accept: 'application/vnd.github+json',
    'x-github-api-version': '2022-11-28',
  }
  return { method, url, headers, body, limitMs: LIMIT_MS }
}

function repositoryOf(env: Env): { owner: string; name: string } {
  const [owner, name] = env.GITHUB_REPOSITORY?.split('/') ?? []
  if (!owner || !name) throw new Fault('GITHUB_REPOSITORY is not set to OWNER/NAME')
  return { owner, name }
}

function restUrl(env: Env): string {
  return (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '')
}

/** Enterprise Server has REST at /api/v3 and GraphQL at /api/graphql. */
function graphqlUrl(env: Env): string {
  return env.GITHUB_GRAPHQL_URL || `${restUrl(env).replace(/\/v3$/, '')}/graphql`
}
