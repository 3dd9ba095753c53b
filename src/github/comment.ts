import { numberAt, stringAt } from '../base/json.js'
import { clip } from '../base/text.js'
import { get, isForbidden, list, query, repositoryPath, write, type GitHub } from './client.js'
import { isCommitId } from './event.js'

/** GitHub refuses a comment over 65,536 characters. The rest is kept for the blocked commits. */
export const COMMENT_BODY_LIMIT = 60_000
const MOST_BLOCKED_COMMITS = 30

export interface Comment {
  pullRequest: number
  /** Tells this gate's comment from another gate's. */
  gate: string
  /** Markdown of at most COMMENT_BODY_LIMIT bytes. */
  body: string
  /** The pull request's head commit that was judged. */
  head: string
  blocked: boolean
  /** Only bring an earlier comment up to date. */
  updateOnly: boolean
}

/** `outdated` means that the pull request has moved on, so nothing was written. */
export type CommentResult = 'created' | 'updated' | 'outdated' | 'not needed'

/** Updates the gate's comment, or writes it. */
export async function keepComment(github: GitHub, comment: Comment): Promise<CommentResult> {
  const repository = repositoryPath(github)
  const comments = `${repository}/issues/${comment.pullRequest}/comments`
  const earlier = await findOwnComment(github, comments, markerOf(comment.gate))
  if (!earlier && comment.updateOnly) return 'not needed'

  // Asked last, to leave a newer run as little time as possible to write in between.
  const pullRequest = await get(github, `${repository}/pulls/${comment.pullRequest}`)
  if (stringAt(pullRequest, 'head.sha') !== comment.head) return 'outdated'

  const body = compose(comment, blockedCommitsIn(earlier?.body ?? ''))
  if (earlier) {
    await write(github, 'PATCH', `${repository}/issues/comments/${earlier.id}`, { body })
    return 'updated'
  }
  await write(github, 'POST', comments, { body })
  return 'created'
}

function markerOf(gate: string): string {
  return `<!-- clr-action:${gate} -->`
}

/** The record is on the first line, which the body, and so the model's text, never reaches. */
function compose({ gate, body, head, blocked }: Comment, blockedBefore: readonly string[]): string {
  const others = blockedBefore.filter((commit) => commit !== head)
  const record = (blocked ? [...others, head] : blockedBefore).slice(-MOST_BLOCKED_COMMITS)
  const firstLine = `${markerOf(gate)}<!-- blocked:${record.join(',')} -->`
  const text = `${firstLine}\n${clip(body, COMMENT_BODY_LIMIT)}`

  const listed = blocked ? record.slice(0, -1) : record
  if (listed.length === 0) return text
  const names = listed.map((commit) => (commit === head ? `${commit} (this commit)` : commit))
  const label =
    record.length < MOST_BLOCKED_COMMITS
      ? 'Blocked earlier'
      : `Blocked earlier (last ${listed.length})`
  return `${text.trimEnd()}\n\n${label}: ${names.join(', ')}\n`
}

function blockedCommitsIn(comment: string): string[] {
  const record = /^<!-- clr-action:\S+ --><!-- blocked:([\da-f,]*) -->/.exec(comment)?.[1] ?? ''
  return record.split(',').filter(isCommitId)
}

async function findOwnComment(
  github: GitHub,
  path: string,
  marker: string,
): Promise<{ id: number; body: string } | undefined> {
  let login: string | undefined
  for await (const comment of list(github, path)) {
    const id = numberAt(comment, 'id')
    const body = stringAt(comment, 'body')
    if (id === undefined || !body?.startsWith(marker)) continue
    // Anyone can paste the marker, and a token that may write can edit anyone's comment.
    login ??= await ownLogin(github)
    if (stringAt(comment, 'user.login') === login) return { id, body }
  }
  return undefined
}

/** REST names only a person's token. GraphQL also names an app's, which the job's own token is. */
async function ownLogin(github: GitHub): Promise<string> {
  const person = stringAt(await get(github, '/user').catch(ignoreForbidden), 'login')
  if (person !== undefined) return person
  const data = await query(github, '{ viewer { login } }').catch(ignoreForbidden)
  return stringAt(data, 'viewer.login') ?? 'github-actions[bot]'
}

function ignoreForbidden(error: unknown): undefined {
  if (!isForbidden(error)) throw error
  return undefined
}
