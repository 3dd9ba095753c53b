import type { Env } from '../base/environment.js'
import { numberAt, stringAt } from '../base/json.js'
import { succeeded, withHttp, type Response } from './http.js'

const LIMIT_MS = 20_000

export interface Comment {
  pullRequest: number
  /** Tells this gate's comment from another gate's. */
  gate: string
  body: string
  /** Only bring an earlier comment up to date. */
  updateOnly: boolean
}

type Call = (method: string, url: string, body?: object) => Promise<Response>

/** Updates the gate's comment, or writes it. */
export async function keepComment(comment: Comment, env: Env, token: string, signal: AbortSignal): Promise<void> {
  const api = (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '')
  const issues = `${api}/repos/${env.GITHUB_REPOSITORY ?? ''}/issues`
  const marker = `<!-- clr-action:${comment.gate} -->`
  const headers = {
    authorization: `Bearer ${token}`,
    accept: 'application/vnd.github+json',
    'x-github-api-version': '2022-11-28',
  }

  await withHttp(LIMIT_MS, signal, async (send) => {
    const call: Call = (method, url, body) => send(method, url, headers, body)
    let login: string | undefined
    let id: number | undefined
    for await (const found of list(call, `${issues}/${comment.pullRequest}/comments?per_page=100`)) {
      if (!stringAt(found, 'body')?.startsWith(marker)) continue
      // Anyone can paste the marker, and a token that may write can edit anyone's comment.
      login ??= await ownLogin(call, api, env.GITHUB_GRAPHQL_URL)
      if (stringAt(found, 'user.login') !== login) continue
      id = numberAt(found, 'id')
      break
    }
    const body = { body: `${marker}\n${comment.body}` }
    if (id !== undefined) succeeded(await call('PATCH', `${issues}/comments/${id}`, body))
    else if (!comment.updateOnly) succeeded(await call('POST', `${issues}/${comment.pullRequest}/comments`, body))
  })
}

async function* list(call: Call, first: string): AsyncGenerator {
  for (let url: string | undefined = first; url !== undefined;) {
    const { json, headers } = succeeded(await call('GET', url))
    if (Array.isArray(json)) yield* json
    const next: string | undefined = /<([^>]+)>;\s*rel="next"/.exec(String(headers.link))?.[1]
    url = next !== undefined && new URL(next).origin === new URL(first).origin ? next : undefined
  }
}

/** REST names only a person's token. GraphQL also names an app's, which the job's own token is. */
async function ownLogin(call: Call, api: string, graphql: string | undefined): Promise<string> {
  const user = stringAt((await call('GET', `${api}/user`)).json, 'login')
  if (user !== undefined) return user
  const viewer = await call('POST', graphql || `${api.replace(/\/v3$/, '')}/graphql`, { query: '{ viewer { login } }' })
  return stringAt(viewer.json, 'data.viewer.login') ?? 'github-actions[bot]'
}
