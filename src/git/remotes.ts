import pLimit from 'p-limit'
import { Fault } from '../base/fault.js'
import { once } from '../base/once.js'
import { clip } from '../base/text.js'
import type { Git } from './git.js'

const FETCH = [
  'fetch',
  '--quiet',
  '--no-tags',
  '--no-recurse-submodules',
  '--no-write-fetch-head',
  '--no-auto-gc',
  '--refmap=',
]

/** A dry run met a commit that only a fetch could supply. */
export class NotFetched extends Fault {}

/** A clone's remotes. Nothing here changes a ref. */
export class Remotes {
  /** What git said when a remote last failed, as a line to add to an error. */
  lastFailure = ''
  /** Fetches into a shallow clone take a lock. */
  private readonly oneAtATime = pLimit(1)
  private readonly tips = new Map<string, Promise<string | undefined>>()

  constructor(private readonly git: Git) {}

  /** With origin first. */
  readonly names = once(async () => {
    const names = (await this.git.text(['remote'], { brief: true })).split('\n').filter(Boolean)
    return names.sort((a, b) => Number(b === 'origin') - Number(a === 'origin'))
  })

  /** The id that a remote has for a branch or tag. It is asked once, so a run sees one value. */
  tipOf(name: string): Promise<string | undefined> {
    const tip = this.tips.get(name) ?? this.lookUp(name)
    this.tips.set(name, tip)
    return tip
  }

  /** Whether some remote supplied these commits. */
  async fetch(ids: readonly string[], options: readonly string[]): Promise<boolean> {
    for (const remote of await this.names()) {
      if ((await this.ask([...FETCH, ...options, remote, ...ids])) !== undefined) return true
    }
    return false
  }

  private async lookUp(name: string): Promise<string | undefined> {
    for (const remote of await this.names()) {
      const refs = refsOnRemote(remote, name)
      const listing = (await this.ask(['ls-remote', remote, ...refs])) ?? ''
      const rows = listing.split('\n').map((row) => row.split('\t'))
      for (const ref of refs) {
        // ls-remote also lists every ref that merely ends that way.
        const [id] = rows.find(([, listed]) => listed === ref) ?? []
        if (id !== undefined) return id
      }
    }
    return undefined
  }

  /** The command's output, or undefined if it failed. */
  private async ask(args: string[]): Promise<string | undefined> {
    if (this.git.context.offline) {
      throw new NotFetched(
        'A dry run fetches nothing, and this clone lacks a commit that the run needs.',
      )
    }
    const { ok, stdout, stderr } = await this.oneAtATime(() => this.git.attemptOnline(args))
    if (ok) return stdout.toString()
    this.lastFailure = `\ngit said: ${clip(stderr, 500)}`
    return undefined
  }
}

/** What a name such as origin/main could be called on that remote, the likeliest first. */
function refsOnRemote(remote: string, name: string): string[] {
  const prefix = [`refs/remotes/${remote}/`, `${remote}/`].find((start) => name.startsWith(start))
  const short = name.slice(prefix?.length)
  if (short === 'HEAD' || short.startsWith('refs/')) return [short]
  return [`refs/heads/${short}`, `refs/tags/${short}`]
}
