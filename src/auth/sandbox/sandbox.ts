import { dirname } from 'node:path'
import { findCheckout } from '../../base/checkout.js'
import { Fault } from '../../base/fault.js'
import { once } from '../../base/once.js'
import { existing, within } from '../../base/paths.js'
import { refuseStoredCredential } from './git-config.js'
import { gitFoldersNear } from './git-folders.js'
import { refuseForeignFolder } from './ownership.js'
import {
  fillWithEmptyFolders,
  refuseStrayLinks,
  removeIfEmpty,
  vacantPlaces,
} from './placeholders.js'
import { probeSandbox, type Machine } from './probe.js'

/**
 * The first that is known to obey every setting. Claude Code passes over one that it does not know.
 */
const OLDEST_CLAUDE = '2.1.358'

/** What must be true before Claude Code's sandbox is used, and what is tidied up after it. */
export class Sandbox {
  private readonly probe = once(() => probeSandbox(this.machine))
  private readonly vacant = new Map<string, string[]>()

  constructor(private readonly machine: Machine & { checkout: string | undefined }) {}

  /**
   * Throws unless commands can be kept to `folders`, and from every credential. They start in the
   * first.
   */
  async open(folders: readonly string[]): Promise<void> {
    const { env, checkout } = this.machine
    refuseStoredCredential(existing([...folders, checkout, env.GITHUB_WORKSPACE]), env)
    await this.probe()
    for (const folder of existing(folders.slice(0, 1))) refuseForeignFolder(folder)
    for (const folder of protectedFolders(existing(folders))) {
      refuseStrayLinks(folder)
      if (!this.vacant.has(folder))
        this.vacant.set(folder, vacantPlaces(folder, gitFoldersNear([folder])))
      // In the home folder, git and the shell would try to read them as their settings.
      if (!existing([env.HOME]).includes(folder)) fillWithEmptyFolders(folder)
    }
  }

  /** Call when every session has ended. */
  close(): void {
    for (const path of [...this.vacant.values()].flat()) removeIfEmpty(path)
  }
}

/**
 * The sandbox also protects the top of the checkout, and each writable folder above the one where
 * commands start.
 */
function protectedFolders(folders: readonly string[]): string[] {
  const isWritable = (path: string): boolean =>
    folders.some((folder) => within(folder, path) !== undefined)
  const above = folders.slice(0, 1).flatMap(foldersAbove).filter(isWritable)
  return existing([...folders, ...folders.map(findCheckout), ...above])
}

function foldersAbove(folder: string): string[] {
  const parent = dirname(folder)
  return parent === folder ? [] : [parent, ...foldersAbove(parent)]
}

export function refuseOldClaude(version: string | undefined): void {
  if (version !== undefined && version.localeCompare(OLDEST_CLAUDE, 'en', { numeric: true }) >= 0)
    return
  throw new Fault(
    `The sandbox needs Claude Code ${OLDEST_CLAUDE} or later, and this one is ${version ?? 'of no known version'}. ` +
      'Update it or set claude-version. no-sandbox runs commands without this protection.',
  )
}
