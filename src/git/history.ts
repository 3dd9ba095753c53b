import { existsSync, readFileSync } from 'node:fs'
import { Fault } from '../base/fault.js'
import { once } from '../base/once.js'
import { isCommitId } from '../github/event.js'
import type { Git } from './git.js'
import { readLayout } from './layout.js'
import { emptyTreeBeside, readCommit, type Commit } from './objects.js'
import { Remotes } from './remotes.js'

const FULL_HISTORY =
  'Check the name, or fetch it first (in a workflow, with "fetch-depth: 0" on actions/checkout).'
const DEEPENINGS = ['--deepen=32', '--deepen=256', '--deepen=2048', '--unshallow']

/** The commits of a checkout, fetched as they are needed and no further. */
export class History {
  readonly remotes: Remotes

  constructor(readonly git: Git) {
    this.remotes = new Remotes(git)
  }

  readonly layout = once(() => readLayout(this.git))

  /** Undefined in a repository that has no commit yet. */
  readonly head = once(() => readCommit(this.git, 'HEAD'))

  /**
   * The default branch as last fetched, else the local one, which is then unpublished, else as the
   * remote says.
   */
  readonly defaultBranch = once(async (): Promise<{ id: string; unpublished: boolean }> => {
    const [remote = 'origin'] = await this.remotes.names()
    const trackingRefs = ['HEAD', 'main', 'master'].map((name) => `refs/remotes/${remote}/${name}`)
    const tracked = await readCommit(this.git, ...trackingRefs)
    if (tracked) return { id: tracked.id, unpublished: false }
    const local = await readCommit(this.git, 'refs/heads/main', 'refs/heads/master')
    if (local) return { id: local.id, unpublished: true }
    const remoteHead = await this.onRemote('HEAD')
    if (remoteHead) return { id: remoteHead.id, unpublished: false }
    throw new Fault(
      'There is no default branch to compare with. Name one with diff, as in --diff develop.',
    )
  })

  /** The commit that an id, a ref or a revision stands for, here or on a remote. */
  async commit(name: string): Promise<Commit> {
    // Reading the layout refuses an old git, before a fetch can fail in some obscure way.
    await this.layout()
    const commit = await this.find(name)
    if (commit) return commit
    throw this.notFound(`${name} is not in this clone and could not be fetched.`)
  }

  async idOf(name: string): Promise<string> {
    return (await this.commit(name)).id
  }

  async find(name: string): Promise<Commit | undefined> {
    if (name === 'HEAD') return this.head()
    if (isCommitId(name)) return (await readCommit(this.git, name)) ?? this.fetchCommit(name)

    const [, start, steps = ''] = /^(.+?)([~^][~^\d]*)$/.exec(name) ?? []
    if (start !== undefined) {
      const id = await this.idOf(start)
      return this.deepenUntil([id], () => readCommit(this.git, id + steps))
    }

    // git would prefer a tag, and anyone who can push can name a tag after a branch.
    const tracked = (await this.remotes.names()).map((remote) => `refs/remotes/${remote}/${name}`)
    const local = await readCommit(
      this.git,
      `refs/remotes/${name}`,
      `refs/heads/${name}`,
      ...tracked,
      name,
    )
    return local ?? this.onRemote(name)
  }

  /** A branch or tag as a remote has it. */
  async onRemote(name: string): Promise<Commit | undefined> {
    const id = await this.remotes.tipOf(name)
    return id === undefined ? undefined : this.find(id)
  }

  async mergeBase(a: string, b: string): Promise<string> {
    const base = await this.deepenUntil([a, b], () => this.certainMergeBase(a, b))
    if (base === undefined) throw this.unrelated(a, b)
    return base
  }

  /** The merge base, or the empty tree for a branch that is known to have a history of its own. */
  async forkPoint(trunk: string, branch: string): Promise<string> {
    const base = await this.deepenUntil([trunk, branch], () => this.certainMergeBase(trunk, branch))
    if (base !== undefined) return base
    if ((await this.shallowCommits()).size > 0) throw this.unrelated(trunk, branch)
    return emptyTreeBeside(branch)
  }

  /** `tip` and its first parents, newest first: `count` commits, or all that there are. */
  async firstParents(tip: string, count: number): Promise<string[]> {
    const line = await this.deepenUntil([tip], async () => {
      const listing = await this.git.text([
        'rev-list',
        '--first-parent',
        `--max-count=${count}`,
        tip,
        '--',
      ])
      const ids = listing.split('\n')
      if (ids.length === count) return ids
      const oldest = await readCommit(this.git, ids.at(-1) ?? tip)
      return oldest?.parents.length === 0 ? ids : undefined
    })
    if (line === undefined)
      throw this.notFound('This clone is too shallow, and could not be deepened.')
    return line
  }

  private async certainMergeBase(a: string, b: string): Promise<string | undefined> {
    const base = (await this.git.attempt(['merge-base', a, b])).stdout.toString().trim()
    if (base === '') return undefined
    const shallow = await this.shallowCommits()
    if (shallow.size === 0) return base
    // While history above it is cut off, a nearer common commit may be hiding there.
    const above = await this.git.text(['rev-list', a, b, '--not', base])
    return above.split('\n').some((id) => shallow.has(id)) ? undefined : base
  }

  /** Fetches more and more of a shallow clone's history until `look` finds something. */
  private async deepenUntil<T>(
    tips: string[],
    look: () => Promise<T | undefined>,
  ): Promise<T | undefined> {
    for (const depth of DEEPENINGS) {
      const found = await look()
      if (found !== undefined) return found
      const shallow = [...(await this.shallowCommits())]
      if (shallow.length === 0) return undefined
      // The remote does not know a commit that was made here, but it knows where this clone's
      // history ends.
      const deepened =
        (await this.remotes.fetch(tips, [depth])) || (await this.remotes.fetch(shallow, [depth]))
      if (!deepened) return undefined
    }
    return look()
  }

  /** The commits whose parents a shallow clone leaves out. */
  private async shallowCommits(): Promise<Set<string>> {
    const { shallow } = await this.layout()
    if (!existsSync(shallow)) return new Set()
    return new Set(readFileSync(shallow, 'utf8').split('\n').filter(Boolean))
  }

  private async fetchCommit(id: string): Promise<Commit | undefined> {
    const isShallow = (await this.shallowCommits()).size > 0
    // A depth would make a full clone shallow, and would leave a gap in a shallow one that breaks
    // its next pull.
    const withoutHistory = isShallow && this.git.context.disposable
    await this.remotes.fetch([id], withoutHistory ? ['--depth=1'] : [])
    return readCommit(this.git, id)
  }

  private unrelated(a: string, b: string): Fault {
    return this.notFound(
      `${a.slice(0, 12)} and ${b.slice(0, 12)} have no common history in this clone.`,
    )
  }

  private notFound(problem: string): Fault {
    return new Fault(`${problem} ${FULL_HISTORY}${this.remotes.lastFailure}`)
  }
}
