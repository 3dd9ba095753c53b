import { existsSync, realpathSync, statSync } from 'node:fs'
import { isAbsolute, join, resolve } from 'node:path'
import type { Options } from '../options/derive.js'
import { whereabouts } from '../base/checkout.js'
import { Fault } from '../base/fault.js'
import { realLocation, within } from '../base/paths.js'
import { readFile } from './read.js'

export interface Located {
  path: string
  /** The path from the repository's root, if it lies in there. */
  inRepo: string | undefined
  /** How the prompt and the replay command spell it, which is the same in every clone. */
  name: string
  /** Another clone that it lies in, such as a policy repository. */
  otherCheckout?: string
}

/** A file that a parameter named, and what it held. */
export interface Source extends Located {
  bytes: Buffer
  /** It was read from the base commit, and not from the change. */
  fromBase: boolean
  /** It was fetched from a policy repository, as a replay can do too. */
  fromPolicy?: boolean
}

/** Where a run's paths lead. */
export class Workspace {
  /** The top of the repository that is being judged. */
  readonly checkout: string | undefined
  /** With `commit`: the temporary copy that stands in for the checkout. */
  copy: string | undefined

  constructor(
    private readonly cwd: string,
    private readonly options: Pick<Options, 'dir' | 'subdir' | 'commit' | 'checks' | 'trust-repo'>,
    private readonly signal: AbortSignal,
  ) {
    const start = options.commit === undefined ? resolve(cwd, options.dir ?? '.') : cwd
    this.checkout = whereabouts(start, cwd).checkout
  }

  /** The folder that Claude Code works in. With subdir it may not exist yet. */
  workingFolder(): Located {
    // Checks are about the whole repository, wherever in it clr is started.
    const usual = this.options.checks.length > 0 ? this.fromRoot('.') : '.'
    const { dir = usual, subdir = '.' } = this.options
    const parent = this.folder('dir', dir)
    return subdir === '.'
      ? parent
      : { ...parent, path: this.confined('subdir', join(parent.path, `-${subdir}`)) }
  }

  folder(parameter: string, typed: string): Located {
    const located = this.locate(typed)
    if (!statSync(located.path, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Fault(
        `${parameter}: ${typed} is not a folder that exists. Check the path, and that the repository is checked out.`,
      )
    }
    this.confined(parameter, located.path)
    return located
  }

  /**
   * Under `commit`, a relative path is looked for in the copy first, and then among the user's own
   * files.
   */
  locate(typed: string): Located {
    const own = resolve(this.cwd, typed)
    let inCopy: string | undefined
    if (this.copy !== undefined && !isAbsolute(typed)) {
      const copied = resolve(this.copy, typed)
      inCopy = within(this.copy, copied)
      if (inCopy !== undefined && existsSync(copied))
        return { path: copied, inRepo: inCopy, name: inCopy || '.' }
    }

    const { path, checkout } = whereabouts(own, this.cwd)
    if (checkout === undefined || checkout !== this.checkout)
      return { path: own, inRepo: undefined, name: typed, otherCheckout: checkout }
    const inRepo = inCopy ?? within(checkout, path)
    return { path: own, inRepo, name: inRepo || '.' }
  }

  /** Reads a file from disk. `typed` is how an error message spells it. */
  read(parameter: string, typed: string, path: string): Promise<Buffer> {
    return readFile(parameter, typed, this.confined(parameter, path), this.signal)
  }

  /** A path from the repository's root, as `locate` takes it. */
  fromRoot(path: string): string {
    return this.copy === undefined ? join(this.checkout ?? this.cwd, path) : path
  }

  /** A file or folder to write. */
  target(parameter: string, typed: string): string {
    return this.confined(parameter, resolve(this.cwd, typed))
  }

  /**
   * A change can turn any path in a checkout into a link, to the job's environment or to the
   * credentials in .git.
   */
  confined(parameter: string, absolute: string): string {
    if (this.options['trust-repo']) return absolute
    const inCopy = this.copy !== undefined && within(this.copy, absolute) !== undefined
    const { path, checkout: root } = inCopy
      ? { path: absolute, checkout: this.copy }
      : whereabouts(absolute, this.cwd)
    if (root === undefined) return absolute
    const written = within(root, path) ?? path
    const real = realLocation(path)
    const reached = real === undefined ? undefined : within(realpathSync(root), real)
    const isLinkIntoGit = reached !== written && /(^|\/)\.git(\/|$)/i.test(reached ?? '')
    if (reached !== undefined && !isLinkIntoGit) return absolute
    throw new Fault(
      `${parameter}: ${written} is a link that leads out of the checkout. Name the real path, or set trust-repo.`,
    )
  }
}
