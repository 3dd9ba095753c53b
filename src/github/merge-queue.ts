import { Fault } from '../base/fault.js'
import { at, numberAt, stringAt } from '../base/json.js'
import {
  isForbidden,
  list,
  queryNodes,
  queryRepository,
  readFault,
  repositoryPath,
  type GitHub,
} from './client.js'
import { queuedNumber, type MergeGroup } from './event.js'

export interface QueuedPullRequest {
  number: number
  /** The pull request's own head, which is not the merge group's. */
  head: string
  title: string
  body: string
}

const ENTRIES = `query ($owner: String!, $name: String!, $branch: String, $after: String) {
  repository(owner: $owner, name: $name) {
    mergeQueue(branch: $branch) {
      entries(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          baseCommit { oid }
          headCommit { oid }
          pullRequest { number headRefOid title body }
        }
      }
    }
  }
}`

const QUEUE_BRANCH = `query (
  $owner: String!, $name: String!, $ref: String!, $branch: String!, $number: Int!
) {
  repository(owner: $owner, name: $name) {
    ref(qualifiedName: $ref) { target { oid } }
    branch: ref(qualifiedName: $branch) { target { oid } }
    pullRequest(number: $number) { number headRefOid title body }
  }
}`

/** One pull request's text and reviews must not speak for another's code. */
const SEVERAL_PULL_REQUESTS = 'the change holds more than one pull request'

/** The pull request that a merge group adds to the queue. The event itself does not name it. */
export async function queuedPullRequest(
  github: GitHub,
  event: MergeGroup,
): Promise<QueuedPullRequest> {
  let found: unknown
  try {
    found = await findByEntry(github, event).catch((error: unknown) => {
      if (!isForbidden(error)) throw error
      return findByQueueBranch(github, event, error)
    })
  } catch (error) {
    throw readFault('The queued pull request', error)
  }

  const number = numberAt(found, 'number')
  const head = stringAt(found, 'headRefOid')
  if (number === undefined || head === undefined) {
    throw new Fault(
      `The merge queue has no entry for ${event.head}. Add the pull request to the queue again.`,
    )
  }
  return {
    number,
    head,
    title: stringAt(found, 'title') ?? '',
    body: stringAt(found, 'body') ?? '',
  }
}

async function findByEntry(github: GitHub, event: MergeGroup): Promise<unknown> {
  const entries = await queryNodes(
    github,
    ENTRIES,
    { branch: event.baseBranch },
    'mergeQueue.entries',
  )
  const entryAt = (commit: string): unknown =>
    entries.find((entry) => stringAt(entry, 'headCommit.oid') === commit)

  const entry = entryAt(event.head)
  const parent = stringAt(entry, 'baseCommit.oid')
  if (parent !== undefined && parent !== event.base && entryAt(parent) !== undefined) {
    throw new Fault(SEVERAL_PULL_REQUESTS)
  }
  return at(entry, 'pullRequest')
}

/**
 * The job's own token is not always allowed to list the queue. The queue's branch names the pull
 * request too, and stays at the group's commit only while that pull request is queued, unchanged.
 */
async function findByQueueBranch(
  github: GitHub,
  event: MergeGroup,
  refusal: unknown,
): Promise<unknown> {
  const number = queuedNumber(event)
  if (number === undefined) throw refusal
  const repository = await queryRepository(github, QUEUE_BRANCH, {
    ref: event.headRef,
    branch: `refs/heads/${event.baseBranch ?? ''}`,
    number,
  })
  const branchTip = stringAt(repository, 'branch.target.oid')
  const holdsEntriesAhead = event.parent !== undefined && event.parent !== branchTip
  if (holdsEntriesAhead) throw new Fault(SEVERAL_PULL_REQUESTS)
  const stillQueued = stringAt(repository, 'ref.target.oid') === event.head
  return stillQueued ? at(repository, 'pullRequest') : undefined
}

const STRATEGY = `query ($owner: String!, $name: String!, $branch: String!, $ref: String!) {
  repository(owner: $owner, name: $name) {
    mergeQueue(branch: $branch) { configuration { mergingStrategy } }
    ref(qualifiedName: $ref) { target { oid } }
  }
}`

/**
 * The group with all that its passing would merge. A queue that is not set to merge only passing
 * entries merges the blocked ones ahead of one that passes, so there the change starts at the
 * branch and not at the entry before.
 */
export async function withAllThatWouldMerge(
  github: GitHub,
  event: MergeGroup,
): Promise<MergeGroup> {
  const { baseBranch: branch } = event
  if (branch === undefined) return event
  try {
    const tip = await tipIfLenient(github, branch).catch((error: unknown) => {
      if (!isForbidden(error)) throw error
      return tipIfLenientByRules(github, branch)
    })
    return tip === undefined ? event : { ...event, base: tip, parent: event.base }
  } catch {
    // Not knowing how the queue is set, judge all that it might merge. git finds the branch by its
    // name.
    return { ...event, base: `origin/${branch}`, parent: event.base }
  }
}

async function tipIfLenient(github: GitHub, branch: string): Promise<string | undefined> {
  const repository = await queryRepository(github, STRATEGY, {
    branch,
    ref: `refs/heads/${branch}`,
  })
  if (stringAt(repository, 'mergeQueue.configuration.mergingStrategy') === 'ALLGREEN')
    return undefined
  return stringAt(repository, 'ref.target.oid') ?? `origin/${branch}`
}

/** Any token may read a branch's rules, but they hold only a queue that a ruleset sets up. */
async function tipIfLenientByRules(github: GitHub, branch: string): Promise<string | undefined> {
  for await (const rule of list(
    github,
    `${repositoryPath(github)}/rules/branches/${encodeURIComponent(branch)}`,
  )) {
    if (stringAt(rule, 'parameters.grouping_strategy') === 'ALLGREEN') return undefined
  }
  return `origin/${branch}`
}
