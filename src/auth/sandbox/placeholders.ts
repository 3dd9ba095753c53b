// To keep a command from creating a settings file, the sandbox puts a placeholder where there is
// none. Some always stay behind, and all of them do when Claude Code is ended in the middle of a
// command.
import { lstatSync, mkdirSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { findCheckout } from '../../base/checkout.js'
import { Fault } from '../../base/fault.js'
import { realLocation, within } from '../../base/paths.js'

const IN_CLAUDE_FOLDER = `
  .cc-writes agents commands hooks launch.json loop.md output-styles routines scheduled_tasks.json settings.json
  settings.local.json skills workflows`
const AT_TOP = `
  .claude .bash_profile .bashrc .gitconfig .gitmodules .idea .mcp.json .profile .ripgreprc .vscode .zprofile .zshrc`

const IN_GIT_FOLDER = `
  NOTES_MERGE_WORKTREE branches config.lock config.worktree glab-cli hooks remotes worktrees objects/info/alternates`
/** Each of these gets a marker file too. */
const MARKED_IN_GIT_FOLDER = [
  'info',
  'lfs/tmp',
  'lfs',
  'objects/info/commit-graphs',
  'objects/info',
]

const words = (text: string): string[] => text.trim().split(/\s+/)

/** A folder comes after what it holds. */
const NAMES = [...words(IN_CLAUDE_FOLDER).map((name) => join('.claude', name)), ...words(AT_TOP)]
const GIT_NAMES = [
  ...words(IN_GIT_FOLDER),
  ...MARKED_IN_GIT_FOLDER.flatMap((name) => [join(name, '.claude-sandbox-noreplace'), name]),
]

/** The paths at which nothing is now, and the sandbox may leave something. */
export function vacantPlaces(folder: string, gitFolders: readonly string[]): string[] {
  const inGit = gitFolders.flatMap((gitFolder) => GIT_NAMES.map((name) => join(gitFolder, name)))
  // .claude may be a link to another folder of the checkout.
  const inFolder = NAMES.map((name) =>
    join(realLocation(join(folder, dirname(name))) ?? folder, basename(name)),
  )
  return [...inFolder, ...inGit].filter((path) => !exists(path))
}

/**
 * The sandbox's own placeholders cannot be read, which fails any tool that reads every file. It
 * makes none where something is already, and git, searches and formatters pass over an empty
 * folder.
 */
export function fillWithEmptyFolders(folder: string): void {
  // Claude Code makes that one itself, for its own use.
  const names = NAMES.filter((name) => !name.endsWith('.cc-writes'))
  for (const path of names.map((name) => join(folder, name)).filter((path) => !exists(path))) {
    try {
      mkdirSync(path, { recursive: true })
    } catch {
      // The place is still protected, by the sandbox's own placeholder.
    }
  }
}

/**
 * The sandbox protects whatever such a name leads to, so a link would let a change decide what is
 * mounted.
 */
export function refuseStrayLinks(folder: string): void {
  const checkout = findCheckout(folder) ?? folder
  for (const path of NAMES.map((name) => join(folder, name)).filter(exists)) {
    const target = realLocation(path)
    if (target !== undefined && within(checkout, target)) continue
    throw new Fault(
      `${path} is a link that does not lead to something inside the checkout, and the sandbox would follow it. ` +
        'Remove the link, or set no-sandbox.',
    )
  }
}

export function removeIfEmpty(path: string): void {
  // A link would lead to someone else's files.
  if (!exists(path) || realLocation(dirname(path)) !== dirname(path)) return
  const stats = lstatSync(path)
  if (stats.isFile() && stats.size === 0) unlinkSync(path)
  else if (stats.isDirectory() && readdirSync(path).length === 0) rmdirSync(path)
}

function exists(path: string): boolean {
  try {
    return Boolean(lstatSync(path))
  } catch {
    return false
  }
}
