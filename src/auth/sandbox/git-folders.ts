import { existsSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { findCheckout } from '../../base/checkout.js'
import { existing } from '../../base/paths.js'
import { textOf } from '../credential-files.js'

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

/**
 * The git folders of the repositories that hold `folders`, of second checkouts just inside them,
 * and of submodules.
 */
export function gitFoldersNear(folders: readonly string[]): string[] {
  const clones = folders.flatMap(subfolders).filter((folder) => existsSync(join(folder, '.git')))
  return existing([...folders, ...clones].flatMap(gitFoldersOf).flatMap(withSubmodules))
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
