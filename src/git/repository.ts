import { Fault } from '../base/fault.js'
import { once } from '../base/once.js'
import type { Scratch } from '../base/scratch.js'
import type { GitHubEvent } from '../github/event.js'
import type { Options } from '../options/derive.js'
import { Diff } from './diff/diff.js'
import { eventBase, eventRange, type Range } from './event-range.js'
import type { ChangedFile } from './files.js'
import { Git, type GitContext } from './git.js'
import { History } from './history.js'
import { namedRange, namedStart, type NamedRange } from './named-range.js'
import { readPaths, type Commit } from './objects.js'
import { NotFetched } from './remotes.js'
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
  readonly history: History

  constructor(
    context: GitContext,
    private readonly options: Pick<Options, 'commit' | 'diff'>,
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

  readonly change = once(() => this.unlessUnfetched(this.findChange()))

  readonly hasLocalFiles = once(() => hasLocalFiles(this.git))

  /**
   * The commit that checks and message files are read from: the one that a name stands for, or the
   * side of an event that its change cannot have edited. The default branch's first push has none.
   */
  base(source: string | GitHubEvent): Promise<string | undefined> {
    const { history } = this
    return this.unlessUnfetched(
      typeof source === 'string' ? history.idOf(source) : eventBase(history, source),
    )
  }

  /** The commit that `diff` compares with, where no event does. */
  namedStart(): Promise<string | undefined> {
    return this.unlessUnfetched(namedStart(this.history, this.options.diff))
  }

  /** The default branch's newest commit. */
  defaultBranch(): Promise<string | undefined> {
    return this.unlessUnfetched(this.history.defaultBranch().then(({ id }) => id))
  }

  /** A file as a commit has it, if it does. */
  async read(commit: string, path: string): Promise<Buffer | undefined> {
    const [object] = await readPaths(this.git, [`${commit}:${path}`])
    return object?.type === 'blob' ? object.content : undefined
  }

  /** Writes the commit's files to a temporary folder, and returns that. */
  async copy(): Promise<string> {
    const { id } = await this.requireCommit()
    return copyCommit(this.git, id, this.scratch)
  }

  private async unlessUnfetched<T>(work: Promise<T>): Promise<T | undefined> {
    try {
      return await work
    } catch (error) {
      if (!(error instanceof NotFetched)) throw error
      this.incomplete = true
      return undefined
    }
  }

  private async findChange(): Promise<Change> {
    const [{ from, to, toWorktree }, commit, layout] = await Promise.all([
      this.range(),
      this.commit(),
      this.history.layout(),
    ])
    const worktree = toWorktree ? await recordWorktree(this.git, layout, this.scratch) : undefined
    const objectFolders = worktree ? [layout.objects, worktree.objects] : [layout.objects]
    const diff = new Diff(this.git, { from, to: worktree?.tree ?? to }, objectFolders, this.scratch)
    const uncommitted = worktree !== undefined && worktree.tree !== commit?.tree
    return { from, to, uncommitted, onDisk: to === commit?.id, files: await diff.files(), diff }
  }

  private async range(): Promise<NamedRange> {
    const { diff, commit } = this.options
    const event = diff === 'auto' ? this.event() : undefined
    if (event) return { ...(await eventRange(this.history, event)), toWorktree: false }
    return namedRange(this.history, diff, {
      find: () => this.requireCommit(),
      isNamed: commit !== undefined,
    })
  }

  private async requireCommit(): Promise<Commit> {
    const commit = await this.commit()
    if (commit) return commit
    throw new Fault(
      'This repository has no commit yet, so there is nothing to compare with. Make one, or set diff to none.',
    )
  }
}
