import { cpSync, existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Scratch } from '../base/scratch.js'
import { parseChangedFiles } from './files.js'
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

  const entries = (await git.text(['ls-files', '-v', '-z', '--cached', '--others', '--exclude-standard'], call)).split(
    '\0',
  )
  const tagged = (tag: RegExp): string[] => entries.filter((entry) => tag.test(entry)).map((entry) => entry.slice(2))
  // A file marked as unchanged, or as outside a sparse checkout, would keep its edits out of the diff.
  const marks = {
    '--no-assume-unchanged': tagged(/^[a-z]/),
    '--no-skip-worktree': tagged(/^S/i).filter((path) => existsSync(join(git.context.root, path))),
  }
  for (const [flag, paths] of Object.entries(marks)) {
    if (paths.length > 0)
      await git.text(['update-index', flag, '-z', '--stdin'], { ...call, input: `${paths.join('\0')}\0` })
  }
  const otherClones = tagged(/^\?.*\/$/s).map((path) => `:(exclude,literal)${path}`)
  await git.text(['add', '--all', '--', '.', ...otherClones], call)
  await undoRewrites(git, call)
  return { tree: await git.text(['write-tree'], call), objects }
}

/** Two attributes have git itself rewrite a file as it is added, and no setting turns them off. */
async function undoRewrites(git: Git, call: GitCall): Promise<void> {
  const rewritten = [':(attr:ident)', ':(exclude,attr:!working-tree-encoding)']
  for (const pathspec of rewritten) {
    const files = parseChangedFiles(
      await git.text(['diff-index', '--cached', '--raw', '-z', '--diff-filter=AM', 'HEAD', '--', pathspec], call),
    )
    for (const {
      path,
      modes: [, mode],
    } of files.filter(({ modes }) => modes[1].startsWith('100'))) {
      const id = await git.text(['hash-object', '-w', '--no-filters', '--', path], call)
      await git.text(['update-index', '--cacheinfo', `${mode},${id},${path}`], call)
    }
  }
}

/** Writes a commit's files to a temporary folder, leaving the clone's own files, index and refs alone. */
export async function copyCommit(history: History, commit: string, scratch: Scratch): Promise<string> {
  const { git } = history
  const tree = scratch.folder()
  const call = await onSpareIndex(git, scratch.folder(), { GIT_WORK_TREE: tree })
  const args = ['read-tree', '--reset', '-u', '--no-recurse-submodules', commit]
  const asOnRunner = { 'core.autocrlf': 'false', 'core.eol': 'lf', 'core.attributesFile': '/dev/null' }
  checked(
    await git.attemptOnline(args, { ...call, config: [...(call.config ?? []), ...Object.entries(asOnRunner)] }),
    args,
  )
  return tree
}

/** Whether the checkout holds anything that its commit does not, ignored files included. */
export async function hasLocalFiles(git: Git): Promise<boolean> {
  return (await git.text(['status', '--porcelain', '--ignored', '--untracked-files=normal'])) !== ''
}

/** Works on an index in `folder`. Filters are off, since one can rewrite any file, but for those that keep secrets encrypted. */
async function onSpareIndex(git: Git, folder: string, env: Record<string, string>): Promise<GitCall> {
  const configured = await git.attempt(['config', '--name-only', '--get-regexp', '^filter\\.'])
  const filters = configured.stdout
    .toString()
    .split('\n')
    .filter((key) => key && !/(crypt|sops|agenix|secret).*\.clean$/.test(key))
  const off = ['core.splitIndex', 'core.ignoreStat', 'core.safecrlf', 'core.sparseCheckout', 'index.sparse']
  return {
    env: { ...env, GIT_INDEX_FILE: join(folder, 'index') },
    config: [...filters, ...off].map((key) => [key, off.includes(key) || key.endsWith('.required') ? 'false' : '']),
  }
}
