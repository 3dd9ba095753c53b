import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { isCommitId } from '../github/event.js'
import { Fault } from '../base/fault.js'
import { once } from '../base/once.js'
import { clip } from '../base/text.js'
import type { Git } from './git.js'
import { readCommit, type Commit } from './objects.js'

const FULL_HISTORY = 'Check the name, or fetch it first (in a workflow, with "fetch-depth: 0" on actions/checkout).'
const FETCH = [
  'fetch',
  '--quiet',
  '--no-tags',
  '--no-recurse-submodules',
  '--no-write-fetch-head',
  '--no-auto-gc',
  '--refmap=',
]
const DEEPENINGS = ['--deepen=32', '--deepen=256', '--deepen=2048', '--unshallow']

/** A dry run met a commit that only a fetch could supply. */
export class NotFetched extends Fault {}

/** The commits of a checkout, fetched as they are needed and no further. */
export class History {
  private fetching: Promise<unknown> = Promise.resolve()
  private lastFailure = ''

  constructor(readonly git: Git) {}

  /** Undefined in a repository that has no commit yet. */
  readonly head = once(() => readCommit(this.git, 'HEAD'))

  readonly layout = once(async () => {
    const wanted = ['objects', 'shallow', 'index'].flatMap((name) => ['--git-path', name])
    const lines = await this.git.text(['rev-parse', ...wanted], { brief: true })
    const [objects = '', shallow = '', index = ''] = lines
      .split('\n')
      .map((path) => resolve(this.git.context.root, path))
    return { objects, shallow, index }
  })

  readonly remotes = once(async () => {
    const names = (await this.git.text(['remote'], { brief: true })).split('\n').filter(Boolean)
    return names.sort((a, b) => Number(b === 'origin') - Number(a === 'origin'))
  })

  /** The commit that an id, a ref or a revision stands for, here or on a remote. */
  async commit(name: string): Promise<Commit> {
    const commit = await this.find(name)
    if (commit) return commit
    throw new Fault(`${name} is not in this clone and could not be fetched. ${FULL_HISTORY}${this.lastFailure}`)
  }

  async find(name: string): Promise<Commit | undefined> {
    if (name === 'HEAD') return this.head()
    if (isCommitId(name)) return (await readCommit(this.git, name)) ?? this.fetchCommit(name)
    const [, start, steps] = /^(.+?)([~^][~^\d]*)$/.exec(name) ?? []
    if (start !== undefined) {
      const { id } = await this.commit(start)
      return this.deepenUntil([id], () => readCommit(this.git, `${id}${steps ?? ''}`))
    }
    // git would prefer a tag, and anyone who can push can name a tag after a branch.
    const tracked = (await this.remotes()).map((remote) => `refs/remotes/${remote}/${name}`)
    return (
      (await readCommit(this.git, `refs/remotes/${name}`, `refs/heads/${name}`, ...tracked, name)) ??
      this.onRemote(name)
    )
  }

  /** A branch or tag as a remote has it now. */
  async onRemote(name: string): Promise<Commit | undefined> {
    for (const remote of await this.remotes()) {
      const prefix = [`refs/remotes/${remote}/`, `${remote}/`].find((start) => name.startsWith(start))
      const short = name.slice(prefix?.length)
      const refs = /^(HEAD$|refs\/)/.test(short) ? [short] : [`refs/heads/${short}`, `refs/tags/${short}`]
      // ls-remote also lists every ref that merely ends that way.
      const rows = ((await this.online(['ls-remote', remote, ...refs])) ?? '').split('\n').map((row) => row.split('\t'))
      const id = refs.map((ref) => rows.find(([, listed]) => listed === ref)?.[0]).find(Boolean)
      if (id !== undefined) return this.find(id)
    }
    return undefined
  }

  async mergeBase(a: string, b: string): Promise<string> {
    const found = await this.deepenUntil([a, b], async () => {
      const base = (await this.git.attempt(['merge-base', a, b])).stdout.toString().trim()
      const boundary = await this.boundary()
      if (!base || boundary.size === 0) return base || undefined
      // While history above it is cut off, a nearer common commit may be hiding there.
      const above = await this.git.text(['rev-list', a, b, '--not', base])
      return above.split('\n').some((id) => boundary.has(id)) ? undefined : base
    })
    if (found !== undefined) return found
    throw new Fault(
      `${a.slice(0, 12)} and ${b.slice(0, 12)} have no common history in this clone. ${FULL_HISTORY}${this.lastFailure}`,
    )
  }

  private async deepenUntil<T>(tips: string[], look: () => Promise<T | undefined>): Promise<T | undefined> {
    let found = await look()
    for (const depth of DEEPENINGS) {
      const boundary = found === undefined ? [...(await this.boundary())] : []
      // The remote does not know a commit that was made here, but it knows where this clone's history ends.
      if (boundary.length === 0 || !((await this.fetch(tips, [depth])) || (await this.fetch(boundary, [depth])))) break
      found = await look()
    }
    return found
  }

  /** The commits whose parents a shallow clone leaves out. */
  private async boundary(): Promise<Set<string>> {
    const { shallow } = await this.layout()
    return new Set(existsSync(shallow) ? readFileSync(shallow, 'utf8').split('\n').filter(Boolean) : [])
  }

  private async fetchCommit(id: string): Promise<Commit | undefined> {
    // A depth would make a full clone shallow, and would leave a gap in a shallow one that breaks its next pull.
    const alone = this.git.context.disposable && (await this.boundary()).size > 0
    await this.fetch([id], alone ? ['--depth=1'] : [])
    return readCommit(this.git, id)
  }

  private async fetch(ids: string[], depth: string[]): Promise<boolean> {
    for (const remote of await this.remotes()) {
      if ((await this.online([...FETCH, ...depth, remote, ...ids])) !== undefined) return true
    }
    return false
  }

  /** One at a time, since fetches into a shallow clone take a lock. */
  private async online(args: string[]): Promise<string | undefined> {
    if (this.git.context.offline)
      throw new NotFetched('A dry run fetches nothing, and this clone lacks a commit that the run needs.')
    const turn = this.fetching.then(() => this.git.attemptOnline(args))
    this.fetching = turn
    const { ok, stdout, stderr } = await turn
    if (!ok) this.lastFailure = `\ngit said: ${clip(stderr, 500)}`
    return ok ? stdout.toString() : undefined
  }
}
