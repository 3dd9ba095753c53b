import { at, listAt, stringAt } from '../../base/json.js'
import { isNotFound, list, queryNodes, type GitHub } from '../client.js'
import type { LivePullRequest, Reviewer } from './reviews.js'

/** Who wrote, committed or pushed a pull request's commits. All names are in lower case. */
export interface Contributors {
  /** False if GitHub left commits or authors out. */
  complete: boolean
  logins: Set<string>
  /** Names and mailboxes in commits whose address is linked to no account. */
  unlinkedNames: Set<string>
}

// REST stops at 250 commits, and knows nothing of co-authors.
const COMMITS = `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      commits(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          commit {
            oid
            committer { name email user { login } }
            authors(first: 100) {
              pageInfo { hasNextPage }
              nodes { name email user { login } }
            }
          }
        }
      }
    }
  }
}`

export async function fetchContributors(
  github: GitHub,
  pullRequest: LivePullRequest,
): Promise<Contributors> {
  const nodes = await queryNodes(
    github,
    COMMITS,
    { number: pullRequest.number },
    'pullRequest.commits',
  )
  const commits = nodes.map((node) => at(node, 'commit'))
  const ids = new Set(commits.flatMap((commit) => stringAt(commit, 'oid') ?? []))
  const hasEveryCommit = ids.size === pullRequest.commitCount && ids.has(pullRequest.head)
  const hasEveryAuthor = commits.every(
    (commit) => at(commit, 'authors.pageInfo.hasNextPage') === false,
  )

  const logins = await fetchPushers(github, pullRequest, ids)
  const unlinkedNames: string[] = []
  for (const person of commits.flatMap((commit) => [
    at(commit, 'committer'),
    ...listAt(commit, 'authors.nodes'),
  ])) {
    const login = stringAt(person, 'user.login')
    if (login === undefined) unlinkedNames.push(...namesOf(person))
    else logins.push(login)
  }
  return {
    complete: hasEveryCommit && hasEveryAuthor,
    logins: new Set(logins.map(comparable)),
    unlinkedNames: new Set(unlinkedNames.map(comparable)),
  }
}

/** Why the reviewer is not a second person to these commits, if they are not. */
export function contributorFlaw(
  { login, name }: Reviewer,
  contributors: Contributors,
): string | undefined {
  if (contributors.logins.has(comparable(login))) {
    return 'The reviewer wrote, committed or pushed a commit of this pull request.'
  }
  const ownNames = name ? [login, name] : [login]
  if (ownNames.some((own) => contributors.unlinkedNames.has(comparable(own)))) {
    return 'A commit of this pull request bears the reviewer’s name, with an address that is linked to no account.'
  }
  if (!contributors.complete) {
    return 'GitHub did not list every commit and author, so the reviewer may be one. Squash the commits.'
  }
  return undefined
}

/** A commit can bear any name and address, but GitHub records who pushed it. */
async function fetchPushers(
  github: GitHub,
  { headRepository, headBranch }: LivePullRequest,
  commits: ReadonlySet<string>,
): Promise<string[]> {
  if (headRepository === undefined) return []
  const pushers: string[] = []
  try {
    const activity = list(github, `/repos/${headRepository}/activity`, {
      ref: `refs/heads/${headBranch}`,
    })
    for await (const push of activity) {
      const login = stringAt(push, 'actor.login')
      if (login !== undefined && commits.has(stringAt(push, 'after') ?? '')) pushers.push(login)
    }
  } catch (error) {
    // A private fork's record is closed to the job's token, and an old Enterprise Server keeps
    // none.
    if (!isNotFound(error)) throw error
  }
  return pushers
}

function namesOf(person: unknown): string[] {
  const [mailbox = ''] = (stringAt(person, 'email') ?? '').split('@')
  // GitHub's private addresses read ID+LOGIN, and others may read NAME+TAG.
  return [stringAt(person, 'name') ?? '', ...mailbox.split('+')]
}

function comparable(name: string): string {
  return name.normalize('NFC').trim().toLowerCase()
}
