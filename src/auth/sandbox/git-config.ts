// git cannot work without its settings, so the sandbox cannot hide a credential that is kept among
// them.
import { existsSync, readdirSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { findCheckout } from '../../base/checkout.js'
import type { Env } from '../../base/environment.js'
import { Fault } from '../../base/fault.js'
import { existing, textOf } from '../credential-files.js'

/** A header, a password in a helper, a password in a URL, and a token in place of a URL's user. */
const CREDENTIAL =
  /extraheader[ \t]*=.*(authorization|token)|password[ \t]*=[ \t]*[^\s$]|https?:\/\/([^\s/@:]*:[^\s/@]+|[\w-]{32,})@/i

export function holdsCredential(config: string): boolean {
  return CREDENTIAL.test(config)
}

/**
 * Where git keeps the repository that a folder lies in. A linked worktree has its own and a shared
 * one.
 */
export function gitFoldersOf(folder: string): string[] {
  const root = findCheckout(folder)
  if (root === undefined) return []
  const dotGit = join(root, '.git')
  const own = resolve(root, /^gitdir: (.+)/.exec(textOf(dotGit))?.[1] ?? '.git')
  return existing([dotGit, own, resolve(own, textOf(join(own, 'commondir')).trim())])
}

/** git can do without the user's own settings, so those can be hidden. */
export function usersConfigsWithCredential({
  HOME: home,
  GIT_CONFIG_GLOBAL: chosen,
}: Env): string[] {
  const usual = home ? [join(home, '.gitconfig'), join(home, '.config/git/config')] : []
  return existing([...usual, chosen]).filter((file) => holdsCredential(textOf(file)))
}

/** And without the machine's. */
export function systemConfigsWithCredential({ GIT_CONFIG_SYSTEM: chosen }: Env): string[] {
  const usual = ['/etc/gitconfig', '/usr/local/etc/gitconfig', '/opt/homebrew/etc/gitconfig']
  return existing([...usual, chosen]).filter((file) => holdsCredential(textOf(file)))
}

/**
 * The git folders of the repositories that hold `folders`, of second checkouts just inside them,
 * and of submodules.
 */
export function gitFoldersNear(folders: readonly string[]): string[] {
  const clones = folders.flatMap(subfolders).filter((folder) => existsSync(join(folder, '.git')))
  return existing([...folders, ...clones].flatMap(gitFoldersOf).flatMap(withSubmodules))
}

export function refuseStoredCredential(folders: readonly string[], env: Env): void {
  const configsIn = (gitFolder: string): string[] => [
    join(gitFolder, 'config'),
    join(gitFolder, 'config.worktree'),
  ]
  const configs = new Set(gitFoldersNear(folders).flatMap(configsIn))
  // actions/checkout keeps its token there, and the sandbox hides that folder unless the run works
  // in it.
  const hidden = existing([env.RUNNER_TEMP]).filter((temp) => !folders.includes(temp))
  for (const config of configs) {
    if (hidden.includes(dirname(config))) continue
    const text = textOf(config)
    if (holdsCredential(text)) {
      throw new Fault(
        `${config} holds a credential, which a command could read. Set "persist-credentials: false" on ` +
          'actions/checkout, or take the credential out of that file. no-sandbox runs commands without this protection.',
      )
    }
    const included = [...text.matchAll(/^[ \t]*path[ \t]*=[ \t]*"?([^"\r\n]+)/gim)]
    for (const file of existing(
      included.map(([, path = '']) => resolve(dirname(config), path.trim())),
    ))
      configs.add(file)
  }
}

/** A submodule's name may have slashes, so its folder can lie at any depth under modules. */
function withSubmodules(folder: string): string[] {
  if (!existsSync(join(folder, 'HEAD'))) return subfolders(folder).flatMap(withSubmodules)
  return [folder, ...withSubmodules(join(folder, 'modules'))]
}

function subfolders(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true })
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(folder, name))
  } catch {
    return []
  }
}
