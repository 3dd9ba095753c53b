// GitHub's API for pull request 7 of org/app, on loopback, at an Enterprise Server's paths.
// Queries are validated and run against GitHub's published GraphQL schema.

import { buildClientSchema, graphql } from 'graphql'
import fs from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { ROOT, type Box } from './box.js'

export const HEAD = 'a1'.repeat(20)
export const BASE = 'b2'.repeat(20)

export const TOKENS = {
  job: 'made-up-job-token',
  app: 'made-up-app-token',
  user: 'made-up-user-token',
  readOnly: 'made-up-read-token',
  /** Has no pull-requests permission. */
  contentsOnly: 'made-up-contents-token',
}

const LOGINS = { [TOKENS.app]: 'our-app[bot]', [TOKENS.user]: 'a-user' }
const REFUSAL = 'Resource not accessible by integration'

let schema
function githubSchema() {
  const file = `${ROOT}node_modules/@octokit/graphql-schema/schema.json`
  return (schema ??= buildClientSchema(JSON.parse(fs.readFileSync(file, 'utf8')), { assumeValid: true }))
}

/** Starts the mock until the box closes. `jobEnv`, as Project.pullRequest returns it, sets the head. */
export async function startGitHub(box: Box, jobEnv?: { GITHUB_EVENT_PATH: string }) {
  const github = new MockGitHub()
  const event = jobEnv && JSON.parse(box.read(jobEnv.GITHUB_EVENT_PATH))
  if (event?.pull_request) github.pullRequest.head = event.pull_request.head.sha
  await new Promise((resolve) => github.server.listen(0, '127.0.0.1', resolve))
  box.cleanups.push(() => github.server.close().closeAllConnections())
  return github
}

/** Its fields are plain data, for a test to change and read. */
export class MockGitHub {
  pullRequest = { number: 7, author: 'author', head: HEAD, baseBranch: 'main', title: 'A title', body: 'A body' }
  /** Each is `{ id, user: { login }, body }`. */
  comments = []
  reviews = []
  /** Before the head: `{ authors, committer }`, each a login or an unlinked `{ name, email }`. */
  commits = []
  /** How many commits GitHub lists before it stops. */
  commitLimit = Infinity
  /** Each is `{ by, after }`. Undefined if the token may not see them. */
  pushes = []
  timeline = []
  queue = []
  queueForbidden = false
  /** The newest commit of main, for a test in which that matters. */
  branchTip: string | undefined
  mergingStrategy = 'ALLGREEN'
  /** Login to read, triage, write, maintain or admin, or `{ name, base }` for a custom role. */
  roles = { author: 'write', reviewer: 'write', maintainer: 'maintain', admin: 'admin' }
  /** Statuses with which to fail the next requests. Undefined lets one through. */
  failures: number[] = []
  /** `METHOD /path` of each request, and the host of each tunnel. */
  requests: string[] = []
  tunnels: string[] = []
  server = createServer((request, response) => void this.serve(request, response))
  private minutes = 0

  constructor() {
    // It is its own proxy, for a host that has no address.
    this.server.on('connect', (request, socket) => {
      this.tunnels.push(request.url)
      const inner = connect(this.server.address().port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'))
      socket.on('error', () => inner.destroy()).pipe(inner)
      inner.on('error', () => socket.destroy()).pipe(socket)
    })
  }

  get url() {
    return `http://127.0.0.1:${this.server.address().port}`
  }

  /** The variables that point a job here. */
  get env() {
    return { GITHUB_API_URL: `${this.url}/api/v3`, GITHUB_REPOSITORY: 'org/app' }
  }

  /** What src/github takes. */
  client(token = TOKENS.job) {
    return { env: this.env, token, signal: new AbortController().signal }
  }

  /** Submits a review, later than all that went before. `by: null` is a deleted account. */
  review(body: string, { by = 'reviewer', name = null, type = 'User', state = 'APPROVED', edited = false } = {}) {
    const review = {
      author: by && { __typename: type, login: by, name },
      body,
      state,
      url: `https://github.example/org/app/pull/7#pullrequestreview-${this.reviews.length + 1}`,
      submittedAt: state === 'PENDING' ? null : this.now(),
      lastEditedAt: edited ? this.now() : null,
    }
    this.reviews.push(review)
    return review
  }

  changeBase(type = 'BaseRefChangedEvent') {
    this.timeline.push({ __typename: type, createdAt: this.now() })
  }

  /** Queues the pull request, or `other`, as the commit `head` on `base`. Returns the event's payload. */
  enqueue({ base, head }, other?) {
    const ref = `refs/heads/gh-readonly-queue/main/pr-${(other ?? this.pullRequest).number}-${base}`
    this.queue.push({ base, head, ref, other })
    return { merge_group: { base_sha: base, base_ref: 'refs/heads/main', head_sha: head, head_ref: ref } }
  }

  private now() {
    return new Date(Date.UTC(2026, 0, 1, 0, ++this.minutes)).toISOString()
  }

  private async serve(request, response) {
    const url = new URL(request.url, `http://${request.headers.host}`)
    const body = JSON.parse((await text(request)) || '{}')
    const token = request.headers.authorization?.replace('Bearer ', '')
    const route = `${request.method} ${url.pathname.replace(/^\/api(\/v3)?/, '')}`
    this.requests.push(route)

    const failure = this.failures.shift()
    let answer
    if (failure) answer = [failure, { message: 'A scripted failure' }]
    else if (!request.headers['user-agent']) answer = [403, { message: 'A User-Agent is required' }]
    else if (!Object.values(TOKENS).includes(token)) answer = [401, { message: 'Bad credentials' }]
    else if (url.pathname === '/api/graphql') answer = [200, await this.graphql(body, token)]
    else if (url.pathname.startsWith('/api/v3/')) answer = this.rest(route, url, body, token)
    const [status, json, headers] = answer ?? [404, { message: 'Not Found' }]
    response.writeHead(status, headers).end(JSON.stringify(json))
  }

  private rest(fullRoute: string, url: URL, { body }, token: string) {
    const login = loginOf(token)
    const route = fullRoute.replace(/ \/(repos\/org\/app|repositories\/1)\//, ' ')
    if (route === 'GET /user') return login.endsWith('[bot]') ? [403, { message: REFUSAL }] : [200, { login }]

    const collaborator = /^GET collaborators\/(.+)\/permission$/.exec(route)?.[1]
    if (collaborator) return [200, accessOf(this.roles[collaborator] ?? 'read')]
    if (route === 'GET rules/branches/main') {
      return restPage([{ type: 'merge_queue', parameters: { grouping_strategy: this.mergingStrategy } }], url)
    }
    if (route === 'GET activity') {
      const pushes = url.searchParams.get('ref') === 'refs/heads/feature' ? this.pushes : []
      const activity = pushes?.map(({ by, after }) => ({ activity_type: 'push', actor: { login: by }, after }))
      return activity && restPage(activity, url)
    }

    if (token === TOKENS.contentsOnly) return [403, { message: REFUSAL }]
    if (route === 'GET pulls/7') return [200, { number: 7, head: { sha: this.pullRequest.head } }]
    if (route === 'GET issues/7/comments') return restPage(this.comments, url)

    if (token === TOKENS.readOnly) return [403, { message: REFUSAL }]
    if (body?.length > 65_536) return [422, { message: 'Validation Failed' }]
    if (route === 'POST issues/7/comments') {
      this.comments.push({ id: this.comments.length + 1, user: { login }, body })
      return [201, this.comments.at(-1)]
    }
    const edited = this.comments.find(({ id }) => route === `PATCH issues/comments/${id}`)
    return edited && [200, Object.assign(edited, { body })]
  }

  private async graphql({ query, variables }, token: string) {
    const allowed = (isAllowed: boolean, value) => {
      if (!isAllowed) throw new Error(REFUSAL)
      return value
    }
    const readsPullRequests = token !== TOKENS.contentsOnly
    const entries = this.queue.map(({ base, head, other }) => ({
      baseCommit: { oid: base },
      headCommit: { oid: head },
      pullRequest: () => allowed(readsPullRequests, this.pullRequestNode(other)),
    }))
    const repository = {
      pullRequest: ({ number }) => allowed(readsPullRequests, number === 7 ? this.pullRequestNode() : null),
      mergeQueue: ({ branch = 'main' }) =>
        allowed(
          !this.queueForbidden,
          branch === 'main'
            ? { entries: connection(entries), configuration: { mergingStrategy: this.mergingStrategy } }
            : null,
        ),
      ref: ({ qualifiedName }) => {
        const entry = this.queue.find(({ ref }) => ref === qualifiedName)
        const oid = qualifiedName === 'refs/heads/main' ? this.branchTip : entry?.head
        return oid && { target: { __typename: 'Commit', oid } }
      },
    }
    const rootValue = {
      viewer: { login: loginOf(token) },
      repository: ({ owner, name }) => (`${owner}/${name}` === 'org/app' ? repository : null),
    }
    const { data, errors } = await graphql({
      schema: githubSchema(),
      source: query,
      variableValues: variables,
      rootValue,
    })
    const typed = errors?.map(({ message }) => ({ message, type: message === REFUSAL ? 'FORBIDDEN' : undefined }))
    return { data, errors: typed }
  }

  private pullRequestNode(other?) {
    const { number, author, head, baseBranch, title, body } = { ...this.pullRequest, ...other }
    const commits = [...this.commits, { oid: head }].map(({ oid, authors = [author], committer = author }, index) => ({
      commit: {
        oid: oid ?? String(index).padStart(40, 'c'),
        committer: gitActor(committer),
        authors: connection(authors.map(gitActor)),
      },
    }))
    const itemType = (item) => item.__typename.replace(/\B[A-Z]/g, '_$&').toUpperCase()
    return {
      number,
      title,
      body,
      author: author && { __typename: 'User', login: author },
      headRefOid: head,
      headRefName: 'feature',
      headRepository: { nameWithOwner: 'org/app' },
      baseRefName: baseBranch,
      reviews: connection(this.reviews),
      commits: connection(commits.slice(0, this.commitLimit), commits.length),
      timelineItems: (page) =>
        connection(this.timeline.filter((item) => page.itemTypes.includes(itemType(item))))(page),
    }
  }
}

function loginOf(token: string) {
  return LOGINS[token] ?? 'github-actions[bot]'
}

function gitActor(person) {
  if (typeof person !== 'string') return { ...person, user: null }
  return { name: 'A name', email: 'linked@example.com', user: { login: person } }
}

function accessOf(role) {
  const { name, base } = typeof role === 'string' ? { name: role, base: role } : role
  const permission = { maintain: 'write', triage: 'read' }[base] ?? base
  return { permission, role_name: name, user: { permissions: { maintain: ['maintain', 'admin'].includes(base) } } }
}

function connection(items: unknown[], totalCount = items.length) {
  return ({ first, after }) => {
    if (!(first >= 1 && first <= 100)) throw new Error('A connection needs a `first` from 1 to 100')
    const start = Number(after ?? 0)
    const end = start + first
    const pageInfo = { hasNextPage: end < items.length, endCursor: String(end) }
    return { totalCount, nodes: items.slice(start, end), pageInfo }
  }
}

function restPage(items: unknown[], url: URL) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30))
  const page = Number(url.searchParams.get('page') ?? 1)
  const next = new URL(url.href.replace('/repos/org/app/', '/repositories/1/'))
  next.searchParams.set('page', String(page + 1))
  const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {}
  return [200, items.slice((page - 1) * size, page * size), headers]
}
