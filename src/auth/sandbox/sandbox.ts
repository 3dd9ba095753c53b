import { findCheckout } from '../../base/checkout.js'
import { Fault } from '../../base/fault.js'
import { once } from '../../base/once.js'
import { existing } from '../credential-files.js'
import { gitFoldersNear, refuseStoredCredential } from './git-config.js'
import { refuseStrayLinks, removeIfEmpty, vacantPlaces } from './placeholders.js'
import { probeSandbox, type Machine } from './probe.js'

/** The first that is known to obey every setting. Claude Code passes over one that it does not know. */
const OLDEST_CLAUDE = '2.1.358'

/** What must be true before Claude Code's sandbox is used, and what is tidied up after it. */
export class Sandbox {
  private readonly probe = once(() => probeSandbox(this.machine))
  private readonly vacant = new Map<string, string[]>()

  constructor(private readonly machine: Machine & { checkout: string | undefined }) {}

  /** Throws unless commands can be kept to `folders`, and from every credential. */
  async open(folders: readonly string[]): Promise<void> {
    const { env, checkout } = this.machine
    refuseStoredCredential(existing([...folders, checkout, env.GITHUB_WORKSPACE]), env)
    await this.probe()
    // The sandbox protects the top of the checkout too, wherever commands run.
    for (const folder of existing([...folders, ...folders.map(findCheckout)])) {
      refuseStrayLinks(folder)
      if (!this.vacant.has(folder)) this.vacant.set(folder, vacantPlaces(folder, gitFoldersNear([folder])))
    }
  }

  /** Call when every session has ended. */
  close(): void {
    for (const path of [...this.vacant.values()].flat()) removeIfEmpty(path)
  }
}

export function refuseOldClaude(version: string | undefined): void {
  if (version !== undefined && version.localeCompare(OLDEST_CLAUDE, 'en', { numeric: true }) >= 0) return
  throw new Fault(
    `The sandbox needs Claude Code ${OLDEST_CLAUDE} or later, and this one is ${version ?? 'of no known version'}. ` +
      'Update it or set claude-version. no-sandbox runs commands without this protection.',
  )
}
