// A folder on PATH that lies outside the checkout may still hold a link to a program inside it, as
// `npm link` leaves one. The folder cannot be dropped, since it often holds node and npm too.
import { readdirSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join, sep } from 'node:path'
import { searchPathName, type Env } from './environment.js'
import { Fault } from './fault.js'
import { existing, isLink, realLocation, within } from './paths.js'
import type { Scratch } from './scratch.js'
import { findProgram } from './search-path.js'

/** Linux follows no longer chain. */
const MOST_LINKS = 40

const REFUSAL = `#!/bin/sh
echo "clr: \${0##*/} on PATH is a link into the checkout, so it is not run." >&2
exit 127
`

export interface Covered {
  env: Env
  /** The folder that now comes first on PATH, if one was needed. */
  cover?: string
}

/**
 * Hides each such link from child processes: behind the next program of its name on PATH, or else
 * behind one that refuses to run.
 */
export function coverStrayLinks(env: Env, untrusted: readonly string[], scratch: Scratch): Covered {
  if (untrusted.length === 0) return { env }
  const pathName = searchPathName(env)
  const path = env[pathName] ?? ''
  const folders = existing(path.split(delimiter))
  const links = new LinkFollower(untrusted)
  const names = new Set(folders.flatMap((folder) => links.strayLinksIn(folder)))
  if (names.size === 0) return { env }
  if (process.platform === 'win32') {
    throw new Fault(`PATH has links into the checkout: ${[...names].join(', ')}. Remove them.`)
  }

  const cover = scratch.folder()
  for (const name of names) {
    const program = findProgram(name, env, untrusted)
    if (program === undefined || links.strays(program))
      writeFileSync(join(cover, name), REFUSAL, { mode: 0o755 })
    else symlinkSync(program, join(cover, name))
  }
  return { env: { ...env, [pathName]: cover + delimiter + path }, cover }
}

function linksIn(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true })
    return entries.filter((entry) => entry.isSymbolicLink()).map(({ name }) => name)
  } catch {
    // PATH may name a file, or another user's folder.
    return []
  }
}

/** Follows the links on PATH, of which a system has hundreds that lead to a few folders. */
class LinkFollower {
  private readonly untrusted: string[]
  private readonly folders = new Map<string, { real: string; isUntrusted: boolean }>()

  constructor(untrusted: readonly string[]) {
    this.untrusted = existing(untrusted)
  }

  strayLinksIn(folder: string): string[] {
    return linksIn(folder).filter((name) => this.strays(folder + sep + name))
  }

  /**
   * Each step counts, since a link in the checkout lets the change choose where the rest leads. The
   * end need not exist, since a command could make it.
   */
  strays(program: string): boolean {
    let path = program
    for (let step = 0; step < MOST_LINKS; step++) {
      const folder = this.examine(dirname(path))
      if (folder.isUntrusted) return true
      if (!isLink(path)) return false
      const target = readlinkSync(path)
      path = isAbsolute(target) ? target : folder.real + sep + target
    }
    return false
  }

  private examine(folder: string): { real: string; isUntrusted: boolean } {
    const known = this.folders.get(folder)
    if (known) return known
    const found = realLocation(folder)
    const real = found ?? folder
    const isInside = (path: string): boolean =>
      this.untrusted.some((top) => within(top, path) !== undefined)
    // Nobody can tell where a folder leads that is a broken link.
    const isUntrusted = found === undefined || isInside(real) || isInside(folder)
    this.folders.set(folder, { real, isUntrusted })
    return { real, isUntrusted }
  }
}
