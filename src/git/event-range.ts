import type { GitHubEvent, MergeGroup, PullRequest, Push } from '../github/event.js'
import { Fault } from '../base/fault.js'
import type { History } from './history.js'
import { readCommit, type Commit } from './objects.js'

export interface Range {
  from: string
  to: string
}

const EMPTY_TREES = [
  '4b825dc642cb6eb9a060e54bf8d69288fbee4904',
  '6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321',
]

export function isEmptyTree(id: string): boolean {
  return EMPTY_TREES.includes(id)
}

export function emptyTreeBeside(id: string): string {
  return EMPTY_TREES.find((tree) => tree.length === id.length) ?? ''
}

/** The commit that the change is to be merged into. */
export async function eventBase(history: History, event: PullRequest | MergeGroup): Promise<string> {
  if (event.kind === 'merge_group') return (await history.commit(event.base)).id
  // The payload's base can be older than what GitHub merged with, which is the merge's first parent.
  const merge =
    (await checkedOutMerge(history, event)) ?? (event.merge === undefined ? undefined : await history.find(event.merge))
  const [first, second] = merge?.parents ?? []
  return (await history.commit(first !== undefined && second === event.head ? first : event.base)).id
}

/** The change that an event describes. */
export async function eventRange(history: History, event: GitHubEvent): Promise<Range> {
  if (event.kind === 'push') return pushRange(history, event)
  const base = await eventBase(history, event)
  if (event.kind === 'merge_group') return { from: base, to: (await history.commit(event.head)).id }
  const merge = await checkedOutMerge(history, event)
  if (merge) return { from: base, to: merge.id }
  const { id } = await history.commit(event.head)
  return { from: await history.mergeBase(base, id), to: id }
}

async function checkedOutMerge(history: History, event: PullRequest): Promise<Commit | undefined> {
  const head = await history.head()
  // The author can make a merge of this shape too, with any first parent that they like.
  const [first, second] = head?.parents ?? []
  return second === event.head && (head?.id === event.merge || first === event.base) ? head : undefined
}

async function pushRange(history: History, { before, head, forced, ref, defaultBranch }: Push): Promise<Range> {
  const { id: to } = await history.commit(head)
  const onMain = defaultBranch !== undefined && ref === `refs/heads/${defaultBranch}`
  // A rebased branch differs from its old self by all that reached the default branch meanwhile.
  const rebased = forced && !onMain && defaultBranch !== undefined
  if (before !== undefined && !rebased) return { from: (await history.commit(before)).id, to }
  if (onMain) return { from: emptyTreeBeside(to), to }
  // A runner that is used again may hold an old copy of the branch, so the remote is asked first.
  const main =
    defaultBranch === undefined
      ? await defaultTip(history)
      : ((await history.onRemote(defaultBranch)) ?? (await history.commit(`origin/${defaultBranch}`)))
  return { from: await history.mergeBase(main.id, to), to }
}

/** The default branch as last fetched, else the local one, which is then unpublished, else as the remote says. */
export async function defaultTip(history: History): Promise<{ id: string; unpublished: boolean }> {
  const [remote = 'origin'] = await history.remotes()
  const tracked = await readCommit(
    history.git,
    ...['HEAD', 'main', 'master'].map((name) => `refs/remotes/${remote}/${name}`),
  )
  const local = tracked ? undefined : await readCommit(history.git, 'refs/heads/main', 'refs/heads/master')
  const commit = tracked ?? local ?? (await history.onRemote('HEAD'))
  if (commit) return { id: commit.id, unpublished: commit === local }
  throw new Fault('There is no default branch to compare with. Name one with diff, as in --diff develop.')
}
