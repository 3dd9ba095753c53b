import { Fault } from '../base/fault.js'
import type { Range } from './event-range.js'
import type { History } from './history.js'
import { emptyTreeBeside, isEmptyTree, type Commit } from './objects.js'

export interface NamedRange extends Range {
  /** The diff goes on past `to`, to the files on disk. */
  toWorktree: boolean
}

/** The commit under review: the one that `commit` names, or else the one that is checked out. */
export interface Tip {
  find: () => Promise<Commit>
  isNamed: boolean
}

const TWO_ENDS = /^(.*?)(\.{2,3})(.*)$/

/**
 * The commit that `diff` compares with, as it is named. The merge base would not do in its place,
 * since an author can keep that as old as they like.
 */
export async function namedStart(history: History, diff: string): Promise<string | undefined> {
  if (diff === 'auto') return (await history.defaultBranch()).id
  const [, start = diff] = TWO_ENDS.exec(diff) ?? []
  return isEmptyTree(start) ? undefined : history.idOf(start || 'HEAD')
}

/** The change that `diff` names: A..B, A...B, a ref, or auto where there is no event. */
export async function namedRange(history: History, diff: string, tip: Tip): Promise<NamedRange> {
  const idOf = async (name: string): Promise<string> =>
    name ? history.idOf(name) : (await tip.find()).id
  const [, left = '', dots, right = ''] = TWO_ENDS.exec(diff) ?? []
  if (dots !== undefined) {
    const start = isEmptyTree(left) ? left : await idOf(left)
    const to = await idOf(right)
    const from = dots === '..' ? start : await history.mergeBase(start, to)
    return { from, to, toWorktree: false }
  }

  const commit = await tip.find()
  const to = commit.id
  if (diff === 'auto' && tip.isNamed)
    return { from: await startOfCommit(history, commit), to, toWorktree: false }

  const other = diff === 'auto' ? (await history.defaultBranch()).id : await idOf(diff)
  const from = await history.mergeBase(other, to)
  if (from === to && !tip.isNamed && history.git.env.GITHUB_EVENT_NAME === 'pull_request_target') {
    throw new Fault(
      `diff: ${diff} compares the base with itself, since pull_request_target does not check the change out. ` +
        'Use diff: auto.',
    )
  }
  return { from, to, toWorktree: !tip.isNamed }
}

/** Where a commit left the default branch, or its first parent if it is already merged. */
async function startOfCommit(history: History, commit: Commit): Promise<string> {
  const defaultBranch = await history.defaultBranch()
  const mergeBase = await history.mergeBase(defaultBranch.id, commit.id)
  if (mergeBase !== commit.id) return mergeBase

  const [parent] = commit.parents
  const isFirstPush = defaultBranch.unpublished && (await mayBePushing(history))
  return parent === undefined || isFirstPush ? emptyTreeBeside(commit.id) : history.idOf(parent)
}

/**
 * Without a remote, a push can only go to a URL. git then sets this variable for the pre-push hook.
 */
async function mayBePushing(history: History): Promise<boolean> {
  return (await history.remotes.names()).length > 0 || history.git.env.GIT_EXEC_PATH !== undefined
}
