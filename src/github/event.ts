import { readFileSync } from 'node:fs'
import type { Env } from '../base/environment.js'
import { Fault, messageOf } from '../base/fault.js'
import { at, isObject, listAt, numberAt, parseJson, stringAt } from '../base/json.js'

export interface PullRequest {
  kind: 'pull_request'
  number: number | undefined
  base: string
  /** The name of the branch that it is to be merged into. */
  baseBranch?: string
  head: string
  /** GitHub's test merge of the two, where the event names one. */
  merge: string | undefined
  title: string
  body: string
  /** GitHub keeps the repository's secrets from this run. */
  withoutSecrets: boolean
}

export interface MergeGroup {
  kind: 'merge_group'
  base: string
  /** The name of the branch whose queue this is. */
  baseBranch?: string
  head: string
  /** The queue's temporary branch: `refs/heads/gh-readonly-queue/BRANCH/pr-NUMBER-COMMIT`. */
  headRef?: string
  /** The commit that the entry was made on, if `base` has been moved back from it to the branch. */
  parent?: string
}

export interface Push {
  kind: 'push'
  /** Undefined for a new branch or tag. */
  before: string | undefined
  head: string
  /** In full: `refs/heads/NAME` or `refs/tags/NAME`. */
  ref: string | undefined
  defaultBranch: string | undefined
}

export type GitHubEvent = PullRequest | MergeGroup | Push

/** A review's run checks the pull request out too, so it needs the same protection from it. */
const DESCRIBES_A_CHANGE = /^(pull_request(_target|_review|_review_comment)?|merge_group|push)$/

/** A run's payload does not say what a comment or another run was about, so both count. */
const MAY_START_FROM_A_PULL_REQUEST = /^(pull_request\w*|merge_group|issue_comment|workflow_run)$/

export function isCommitId(text: string): boolean {
  return /^(?!0+$)([\da-f]{40}|[\da-f]{64})$/.test(text)
}

/** The number of the pull request that the queue's branch is named after. */
export function queuedNumber({ headRef = '' }: MergeGroup): number | undefined {
  const digits = /\/pr-(\d+)-[\da-f]+$/.exec(headRef)?.[1]
  return digits === undefined ? undefined : Number(digits)
}

export function isToDefaultBranch({ ref, defaultBranch }: Push): boolean {
  return defaultBranch !== undefined && ref === `refs/heads/${defaultBranch}`
}

export function isTagPush(event: GitHubEvent | undefined): boolean {
  return event?.kind === 'push' && event.ref?.startsWith('refs/tags/') === true
}

/**
 * The event that started the job, if it describes a change. One that should and does not is an
 * error.
 */
export function readEvent(env: Env): GitHubEvent | undefined {
  const name = env.GITHUB_EVENT_NAME ?? ''
  if (!DESCRIBES_A_CHANGE.test(name)) return undefined
  const payload = readPayload(env)
  if (name === 'merge_group') return readMergeGroup(payload)
  if (name === 'push') return readPush(payload, env)
  return readPullRequest(name, payload, env)
}

/** Whether the event is about a pull request but describes no change, as a comment on one is. */
export function concernsPullRequest(env: Env): boolean {
  const name = env.GITHUB_EVENT_NAME
  if (!name || DESCRIBES_A_CHANGE.test(name)) return false
  if (env.GITHUB_REF?.startsWith('refs/pull/')) return true

  const payload = readPayload(env)
  const mentions = ['pull_request', 'issue.pull_request', 'client_payload.pull_request']
  if (mentions.some((path) => isObject(at(payload, path)))) return true

  const runs = ['workflow_run', 'check_suite', 'check_run', 'check_run.check_suite'].map((path) =>
    at(payload, path),
  )
  return runs.some((run) => ranForPullRequest(run, at(payload, 'repository')))
}

function ranForPullRequest(run: unknown, repository: unknown): boolean {
  if (MAY_START_FROM_A_PULL_REQUEST.test(stringAt(run, 'event') ?? '')) return true
  // For a fork's commit, GitHub names no branch and lists no pull request.
  if (at(run, 'head_branch') === null) return true
  const branch = stringAt(run, 'head_branch')
  if (branch?.startsWith('gh-readonly-queue/')) return true
  // The job checks the default branch out, so it would not see what another branch holds.
  if (branch !== undefined && branch !== (stringAt(repository, 'default_branch') ?? branch))
    return true
  const repositoryId = numberAt(repository, 'id')
  // The list also holds the pull requests with which forks pull this branch in.
  return listAt(run, 'pull_requests').some((pullRequest) => {
    const target = numberAt(pullRequest, 'base.repo.id')
    return target === undefined || repositoryId === undefined || target === repositoryId
  })
}

function readPayload({ GITHUB_EVENT_PATH: path }: Env): unknown {
  if (!path) return undefined
  try {
    return parseJson(new TextDecoder().decode(readFileSync(path)))
  } catch (error) {
    throw new Fault(`The event could not be read: ${messageOf(error)}. Check GITHUB_EVENT_PATH.`)
  }
}

function readMergeGroup(payload: unknown): MergeGroup {
  return {
    kind: 'merge_group',
    base: commitAt('merge_group', payload, 'merge_group.base_sha'),
    baseBranch: stringAt(payload, 'merge_group.base_ref')?.replace(/^refs\/heads\//, ''),
    head: commitAt('merge_group', payload, 'merge_group.head_sha'),
    headRef: stringAt(payload, 'merge_group.head_ref'),
  }
}

function readPush(payload: unknown, env: Env): Push {
  const ref = stringAt(payload, 'ref') ?? env.GITHUB_REF
  const isAllZeros = (path: string): boolean => /^0+$/.test(stringAt(payload, path) ?? '')
  if (isAllZeros('after')) {
    throw new Fault(
      `This push deleted ${ref ?? 'a branch'}, so there is no change to judge. ` +
        'To leave such pushes out, give the job "if: ${{ !github.event.deleted }}".',
    )
  }
  return {
    kind: 'push',
    head: commitAt('push', payload, 'after'),
    before: isAllZeros('before') ? undefined : commitAt('push', payload, 'before'),
    ref,
    defaultBranch: stringAt(payload, 'repository.default_branch'),
  }
}

function readPullRequest(name: string, payload: unknown, env: Env): PullRequest {
  // pull_request_target runs on a commit of the repository's own, and always has the secrets.
  const runsOnMerge = name !== 'pull_request_target'
  const checkedOut = env.GITHUB_SHA ?? ''
  const untrusted = isFromFork(payload, env) || env.GITHUB_ACTOR === 'dependabot[bot]'
  return {
    kind: 'pull_request',
    number: numberAt(payload, 'pull_request.number') ?? numberAt(payload, 'number'),
    base: commitAt(name, payload, 'pull_request.base.sha'),
    baseBranch: stringAt(payload, 'pull_request.base.ref'),
    head: commitAt(name, payload, 'pull_request.head.sha'),
    merge: runsOnMerge && isCommitId(checkedOut) ? checkedOut : undefined,
    title: stringAt(payload, 'pull_request.title') ?? '',
    body: stringAt(payload, 'pull_request.body') ?? '',
    withoutSecrets: runsOnMerge && untrusted,
  }
}

function isFromFork(payload: unknown, env: Env): boolean {
  const source = at(payload, 'pull_request.head.repo')
  const forkWasDeleted = source === null
  if (forkWasDeleted) return true
  const sourceName = stringAt(source, 'full_name')
  const targetName = stringAt(payload, 'pull_request.base.repo.full_name') ?? env.GITHUB_REPOSITORY
  // The names come first, since `fork` is also true of a pull request within one fork.
  if (sourceName && targetName) return sourceName !== targetName
  return at(source, 'fork') === true
}

function commitAt(eventName: string, payload: unknown, path: string): string {
  const value = stringAt(payload, path) ?? ''
  if (isCommitId(value)) return value
  throw new Fault(
    `The ${eventName} event has no commit in ${path}, so the change is unknown. Set diff to a ref, A..B or none.`,
  )
}
