import type { GitHubEvent, MergeGroup, PullRequest } from '../github/event.js'
import type { Options } from '../options/derive.js'
import { Fault } from '../base/fault.js'
import { once } from '../base/once.js'
import type { Scratch } from '../base/scratch.js'
import { Diff } from './diff.js'
import { defaultTip, emptyTreeBeside, eventBase, eventRange, isEmptyTree, type Range } from './event-range.js'
import type { ChangedFile } from './files.js'
import { Git, type GitContext } from './git.js'
import { History, NotFetched } from './history.js'
import { readPaths, type Commit } from './objects.js'
import { copyCommit, hasLocalFiles, recordWorktree } from './worktree.js'

/** The change under review. */
export interface Change extends Range {
  /** The diff runs past `to`, to edits that no commit holds. */
  uncommitted: boolean
  /** The files that tools can read are those of `to`. */
  onDisk: boolean
  files: ChangedFile[]
  diff: Diff
}

/** What one run needs from its checkout, each part worked out once. */
export class Repository {
  readonly git: Git
  /** A dry run went without the base or the diff, since it may not fetch. */
  incomplete = false
  private readonly history: History

  constructor(
    context: GitContext,
    private readonly options: Options,
    private readonly event: () => GitHubEvent | undefined,
    private readonly scratch: Scratch,
  ) {
    this.git = new Git(context)
    this.history = new History(this.git)
  }

  /** The commit whose files the model can read. */
  readonly commit = once(async (): Promise<Commit | undefined> => {
    const { commit } = this.options
    return commit === undefined ? this.history.head() : this.history.commit(commit)
  })

  readonly change = once(() => this.ifFetched(this.findChange()))

  readonly hasLocalFiles = once(() => hasLocalFiles(this.git))

  /** The commit that a name stands for, or that a change is to be merged into. */
  base(source: string | PullRequest | MergeGroup): Promise<string | undefined> {
    return this.ifFetched(
      typeof source === 'string' ? this.history.commit(source).then(({ id }) => id) : eventBase(this.history, source),
    )
  }

  /** A file as a commit has it, if it does. */
  async read(commit: string, path: string): Promise<Buffer | undefined> {
    const [object] = await readPaths(this.git, [`${commit}:${path}`])
    return object?.type === 'blob' ? object.content : undefined
  }

  async copy(): Promise<string> {
    return copyCommit(this.history, await this.tip(), this.scratch)
  }

  private async ifFetched<T>(work: Promise<T>): Promise<T | undefined> {
    return work.catch((error: unknown) => {
      if (!(error instanceof NotFetched)) throw error
      this.incomplete = true
      return undefined
    })
  }

  private async findChange(): Promise<Change> {
    const [{ worktree, ...range }, commit, { objects }] = await Promise.all([
      this.range(),
      this.commit(),
      this.history.layout(),
    ])
    const recorded = worktree ? await recordWorktree(this.history, this.scratch) : undefined
    const compared = { from: range.from, to: recorded?.tree ?? range.to }
    const diff = new Diff(this.git, compared, recorded ? [objects, recorded.objects] : [objects], this.scratch)
    const uncommitted = recorded !== undefined && recorded.tree !== commit?.tree
    return { ...range, uncommitted, onDisk: range.to === commit?.id, files: await diff.files(), diff }
  }

  private async tip(): Promise<string> {
    const commit = await this.commit()
    if (commit) return commit.id
    throw new Fault(
      'This repository has no commit yet, so there is nothing to compare with. Make one, or set diff to none.',
    )
  }

  private async range(): Promise<Range & { worktree?: boolean }> {
    const { history, options } = this
    const event = options.diff === 'auto' ? this.event() : undefined
    if (event) return eventRange(history, event)
    const idOf = async (name: string | undefined): Promise<string> =>
      name ? (await history.commit(name)).id : this.tip()
    const [, left, dots, right] = /^(.*?)(\.{2,3})(.*)$/.exec(options.diff) ?? []
    if (left !== undefined) {
      const from = isEmptyTree(left) ? left : await idOf(left)
      const to = await idOf(right)
      return { from: dots === '..' ? from : await history.mergeBase(from, to), to }
    }
    const to = await this.tip()
    const other =
      options.diff === 'auto' ? await defaultTip(history) : { id: await idOf(options.diff), unpublished: false }
    // A first push of the default branch has nothing before it.
    if (other.unpublished && other.id === to && options.commit !== undefined) return { from: emptyTreeBeside(to), to }
    const from = await history.mergeBase(other.id, to)
    if (from === to && this.git.env.GITHUB_EVENT_NAME === 'pull_request_target' && options.commit === undefined) {
      throw new Fault(
        `diff: ${options.diff} compares the base with itself, since pull_request_target does not check the change out. Use diff: auto.`,
      )
    }
    return { from, to, worktree: options.commit === undefined }
  }
}
