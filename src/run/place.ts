import { existsSync, realpathSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import type { Options } from '../options/derive.js'
import { Fault } from '../system/fault.js'
import { findCheckout, realLocation, within } from '../system/paths.js'

export interface Located {
  path: string
  /** The path from the repository's root, if it lies in there. */
  inRepo: string | undefined
  /** How the prompt and the replay command spell it, which is the same in every clone. */
  name: string
}

/** Where a run's paths lead. */
export class Place {
  /** The top of the user's checkout. */
  readonly checkout: string | undefined
  /** With `commit`: the temporary copy that stands in for the checkout. */
  copy: string | undefined

  constructor(
    private readonly cwd: string,
    private readonly options: Options,
  ) {
    this.checkout = findCheckout(options.commit === undefined ? resolve(cwd, options.dir ?? '.') : cwd)
  }

  /** The folder that Claude Code works in. With subdir it may not exist yet. */
  workingFolder(): Located {
    const { dir = '.', subdir = '.' } = this.options
    const parent = this.folder('dir', dir)
    return subdir === '.' ? parent : { ...parent, path: this.confined('subdir', join(parent.path, `-${subdir}`)) }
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

  /** Under `commit`, what the commit lacks is looked for among the user's own files. */
  locate(typed: string): Located {
    const own = resolve(this.cwd, typed)
    const relative = this.copy !== undefined && !isAbsolute(typed)
    const inRepo =
      this.copy !== undefined && relative ? within(this.copy, resolve(this.copy, typed)) : this.fromRoot(own)
    const copied = this.copy === undefined || inRepo === undefined ? undefined : join(this.copy, inRepo)
    return {
      path: copied !== undefined && existsSync(copied) ? copied : own,
      inRepo,
      name: inRepo === undefined ? typed : inRepo || '.',
    }
  }

  /** A file or folder to write. */
  target(parameter: string, typed: string): string {
    return this.confined(parameter, resolve(this.cwd, typed))
  }

  /** A change can turn any path in the checkout into a link, to the job's environment or to the credentials in .git. */
  confined(parameter: string, path: string): string {
    if (this.options['trust-repo']) return path
    for (const root of new Set([this.copy, this.checkout, findCheckout(this.cwd)])) {
      const written = root === undefined ? undefined : within(root, path)
      if (root === undefined || written === undefined) continue
      const real = realLocation(path)
      const reached = real === undefined ? undefined : within(realpathSync(root), real)
      if (reached === undefined || (reached !== written && /(^|\/)\.git(\/|$)/i.test(reached))) {
        throw new Fault(
          `${parameter}: ${written} is a link that leads out of the checkout. Name the real path, or set trust-repo.`,
        )
      }
    }
    return path
  }

  /** An absolute path may reach the checkout through a link above it. */
  private fromRoot(path: string): string | undefined {
    if (this.checkout === undefined) return undefined
    const direct = within(this.checkout, path)
    if (direct !== undefined) return direct
    const root = realpathSync(this.checkout)
    let found: string | undefined
    for (let above = path; dirname(above) !== above; above = dirname(above)) {
      if (existsSync(above) && realpathSync.native(above) === root) found = within(above, path)
    }
    return found
  }
}
