import { cpSync, existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Scratch } from '../system/scratch.js'
import { checked, type Git, type GitCall } from './git.js'
import type { History } from './history.js'

/** Stores the working tree, new files included, as a tree in a temporary object folder. The clone is not written to. */
export async function recordWorktree(history: History, scratch: Scratch): Promise<{ tree: string; objects: string }> {
  const { git } = history
  const layout = await history.layout()
  const folder = scratch.folder()
  const objects = join(folder, 'objects')
  mkdirSync(objects)
  // The copy keeps what git knows of each file's size and time, so only changed files are read.
  if (existsSync(layout.index)) cpSync(layout.index, join(folder, 'index'), { preserveTimestamps: true })
  const call = await onSpareIndex(git, folder, {
    GIT_OBJECT_DIRECTORY: objects,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(layout.objects),
  })

  // Files marked as unchanged or as skipped would keep their edits out of the diff.
  const marked = (await git.text(['ls-files', '-v', '-z'], call))
    .split('\0')
    .filter((entry) => /^[a-zS]/.test(entry))
    .map((entry) => entry.slice(2))
    .filter((path) => existsSync(join(git.context.root, path)))
  for (const flag of marked.length > 0 ? ['--no-assume-unchanged', '--no-skip-worktree'] : []) {
    await git.text(['update-index', flag, '-z', '--stdin'], { ...call, input: `${marked.join('\0')}\0` })
  }
  await git.text(['add', '--all', '--no-warn-embedded-repo'], call)
  return { tree: await git.text(['write-tree'], call), objects }
}

/** Writes a commit's files to a temporary folder, leaving the clone's own files, index and refs alone. */
export async function copyCommit(history: History, commit: string, scratch: Scratch): Promise<string> {
  const { git } = history
  const tree = scratch.folder()
  const call = await onSpareIndex(git, scratch.folder(), { GIT_WORK_TREE: tree })
  const args = ['read-tree', '--reset', '-u', '--no-sparse-checkout', '--no-recurse-submodules', commit]
  const asStored: [string, string][] = [
    ['core.autocrlf', 'false'],
    ['core.eol', 'lf'],
    ['core.sparseCheckout', 'false'],
  ]
  checked(await git.attemptOnline(args, { ...call, config: [...(call.config ?? []), ...asStored] }), args)
  return tree
}

/** Works on an index in `folder`, with every filter off, since a filter can rewrite any file. */
async function onSpareIndex(git: Git, folder: string, env: Record<string, string>): Promise<GitCall> {
  const configured = await git.attempt(['config', '--name-only', '--get-regexp', '^filter\\.'])
  const filters = configured.stdout.toString().split('\n').filter(Boolean)
  return {
    env: { ...env, GIT_INDEX_FILE: join(folder, 'index') },
    config: [
      ...filters.map((key): [string, string] => [key, key.endsWith('.required') ? 'false' : '']),
      ['core.splitIndex', 'false'],
      ['core.ignoreStat', 'false'],
      ['core.safecrlf', 'false'],
    ],
  }
}
