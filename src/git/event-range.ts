import {
  isToDefaultBranch,
  type GitHubEvent,
  type PullRequest,
  type Push,
} from '../github/event.js'
import type { History } from './history.js'
import { emptyTreeBeside, type Commit } from './objects.js'

export interface Range {
  from: string
  to: string
}

/**
 * The commit that the judge's own files are read from, which the change cannot have edited.
 * The very first push of the default branch has none.
 */
export async function eventBase(history: History, event: GitHubEvent): Promise<string | undefined> {
  if (event.kind === 'pull_request') return pullRequestBase(history, event)
  if (event.kind === 'merge_group') return history.idOf(event.base)
  if (!isToDefaultBranch(event)) return defaultBranchTip(history, event)
  return event.before === undefined ? undefined : history.idOf(event.before)
}

/** The change that an event describes. */
export async function eventRange(history: History, event: GitHubEvent): Promise<Range> {
  if (event.kind === 'pull_request') return pullRequestRange(history, event)
  if (event.kind === 'push') return pushRange(history, event)
  return { from: await history.idOf(event.base), to: await history.idOf(event.head) }
}

async function pullRequestBase(history: History, event: PullRequest): Promise<string> {
  let merge = await checkedOutMerge(history, event)
  if (!merge && event.merge !== undefined) merge = await history.find(event.merge)
  // The payload's base can be older than what GitHub merged with, which is the merge's first
  // parent.
  const [first, second] = merge?.parents ?? []
  return history.idOf(first !== undefined && second === event.head ? first : event.base)
}

async function pullRequestRange(history: History, event: PullRequest): Promise<Range> {
  const base = await pullRequestBase(history, event)
  const merge = await checkedOutMerge(history, event)
  if (merge) return { from: base, to: merge.id }
  const head = await history.idOf(event.head)
  return { from: await history.mergeBase(base, head), to: head }
}

/** GitHub's test merge of the pull request, if that is what is checked out. */
async function checkedOutMerge(history: History, event: PullRequest): Promise<Commit | undefined> {
  const head = await history.head()
  if (!head) return undefined
  const [first, second] = head.parents
  // The author can make a merge with the right second parent too, and any first parent that they
  // like.
  const isGitHubs = head.id === event.merge || first === event.base
  return second === event.head && isGitHubs ? head : undefined
}

async function pushRange(history: History, push: Push): Promise<Range> {
  const to = await history.idOf(push.head)
  if (isToDefaultBranch(push)) {
    return { from: (await eventBase(history, push)) ?? emptyTreeBeside(to), to }
  }
  // The commit before the push may have been blocked, or never judged. Starting from it would let a
  // harmless push turn the whole branch green, so all that the branch adds is judged each time.
  return { from: await history.forkPoint(await defaultBranchTip(history, push), to), to }
}

async function defaultBranchTip(history: History, { defaultBranch }: Push): Promise<string> {
  if (defaultBranch === undefined) return (await history.defaultBranch()).id
  // A runner that is used again may hold an old copy of the branch, so the remote is asked first.
  const { offline } = history.git.context
  const current = offline ? undefined : await history.onRemote(`refs/heads/${defaultBranch}`)
  return current?.id ?? history.idOf(`refs/remotes/origin/${defaultBranch}`)
}
