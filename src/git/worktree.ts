import { cpSync, existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Scratch } from '../base/scratch.js'
import { parseChangedFiles } from './files.js'
import { checked, type Git, type GitCall, type Setting } from './git.js'
import type { Layout } from './layout.js'

export interface RecordedWorktree {
  tree: string
  /** The temporary folder that holds the tree and its new blobs. */
  objects: string
}

type SpareIndexCall = Required<Pick<GitCall, 'env' | 'config'>>

/** Each of these could keep a file out of the index, or write to the clone. */
const INDEX_FEATURES = [
  'core.splitIndex',
  'core.ignoreStat',
  'core.safecrlf',
  'core.sparseCheckout',
  'index.sparse',
]
const ENCRYPTING_FILTER = /(crypt|sops|agenix|secret).*\.clean$/

/** So that a copy has the same bytes on every machine. */
const AS_ON_A_RUNNER: Setting[] = [
  ['core.autocrlf', 'false'],
  ['core.eol', 'lf'],
  ['core.attributesFile', '/dev/null'],
]

/**
 * Stores the working tree, new files included, as a tree in a temporary object folder. The clone is
 * not written to.
 */
export async function recordWorktree(
  git: Git,
  layout: Layout,
  scratch: Scratch,
): Promise<RecordedWorktree> {
  const folder = scratch.folder()
  const objects = join(folder, 'objects')
  mkdirSync(objects)
  // The copy keeps what git knows of each file's size and time, so only changed files are read.
  if (existsSync(layout.index))
    cpSync(layout.index, join(folder, 'index'), { preserveTimestamps: true })
  const call = await onSpareIndex(git, folder, {
    GIT_OBJECT_DIRECTORY: objects,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(layout.objects),
  })
  await addEverything(git, call)
  await undoRewrites(git, call)
  return { tree: await git.text(['write-tree'], call), objects }
}

/**
 * Writes a commit's files to a temporary folder, leaving the clone's own files, index and refs
 * alone.
 */
export async function copyCommit(git: Git, commit: string, scratch: Scratch): Promise<string> {
  const copy = await openCopy(git, scratch)
  await copy.show(commit)
  return copy.folder
}

/** A temporary folder that holds one tree's files at a time, and nothing of git's. */
export interface Copy {
  folder: string
  /** Writes only the files that differ from those that are there. */
  show: (tree: string) => Promise<void>
}

/** `objectsEnv` leads git to any objects that the clone does not hold. */
export async function openCopy(
  git: Git,
  scratch: Scratch,
  objectsEnv: Record<string, string> = {},
): Promise<Copy> {
  const folder = scratch.folder()
  const { env, config } = await onSpareIndex(git, scratch.folder(), {
    ...objectsEnv,
    GIT_WORK_TREE: folder,
  })
  let isInUse = false
  const show = async (tree: string): Promise<void> => {
    const call = { env, config: [...config, ...AS_ON_A_RUNNER] }
    const argsFor = (mode: string): string[] => [
      'read-tree',
      mode,
      '-u',
      '--no-recurse-submodules',
      tree,
    ]
    // A merge looks only at the files that differ. It refuses one that attributes make look edited.
    if (isInUse && (await git.attemptOnline(argsFor('-m'), call)).ok) return
    checked(await git.attemptOnline(argsFor('--reset'), call), argsFor('--reset'))
    isInUse = true
  }
  return { folder, show }
}

/** Whether the checkout holds anything that its commit does not, ignored files included. */
export async function hasLocalFiles(git: Git): Promise<boolean> {
  return (await git.text(['status', '--porcelain', '--ignored', '--untracked-files=normal'])) !== ''
}

async function addEverything(git: Git, call: GitCall): Promise<void> {
  // Each entry is a letter that gives the file's state, a space and its path.
  const listing = await git.text(
    ['ls-files', '-v', '-z', '--cached', '--others', '--exclude-standard'],
    call,
  )
  const entries = listing.split('\0')
  const pathsOf = (state: RegExp): string[] =>
    entries.filter((entry) => state.test(entry)).map((entry) => entry.slice(2))

  // A file marked as unchanged, or as outside a sparse checkout, would keep its edits out of the
  // diff.
  const assumedUnchanged = pathsOf(/^[a-z]/)
  const skippedButPresent = pathsOf(/^S/i).filter((path) =>
    existsSync(join(git.context.root, path)),
  )
  await clearMark(git, call, '--no-assume-unchanged', assumedUnchanged)
  await clearMark(git, call, '--no-skip-worktree', skippedButPresent)

  // The only untracked folder that git lists as a whole is another clone.
  const withoutOtherClones = pathsOf(/^\?.*\/$/s).map((path) => `:(exclude,literal)${path}`)
  await git.text(['add', '--all', '--', '.', ...withoutOtherClones], call)
}

async function clearMark(
  git: Git,
  call: GitCall,
  flag: string,
  paths: readonly string[],
): Promise<void> {
  if (paths.length === 0) return
  await git.text(['update-index', flag, '-z', '--stdin'], {
    ...call,
    input: `${paths.join('\0')}\0`,
  })
}

/** Two attributes have git itself rewrite a file as it is added, and no setting turns them off. */
async function undoRewrites(git: Git, call: GitCall): Promise<void> {
  const listEdited = ['diff-index', '--cached', '--raw', '-z', '--diff-filter=AM', 'HEAD', '--']
  for (const rewritten of [':(attr:ident)', ':(exclude,attr:!working-tree-encoding)']) {
    for (const { path, modes } of parseChangedFiles(
      await git.text([...listEdited, rewritten], call),
    )) {
      const [, mode] = modes
      const isRegularFile = mode.startsWith('100')
      if (!isRegularFile) continue
      const id = await git.text(['hash-object', '-w', '--no-filters', '--', path], call)
      await git.text(['update-index', '--cacheinfo', `${mode},${id},${path}`], call)
    }
  }
}

/** How to call git so that it works on an index in `folder`. */
export async function onSpareIndex(
  git: Git,
  folder: string,
  env: Record<string, string>,
): Promise<SpareIndexCall> {
  const featuresOff = INDEX_FEATURES.map((key): Setting => [key, 'false'])
  return {
    env: { ...env, GIT_INDEX_FILE: join(folder, 'index') },
    config: [...(await filtersOff(git)), ...featuresOff],
  }
}

/**
 * A filter can rewrite any file, so all are turned off, but for those that keep secrets encrypted.
 */
async function filtersOff(git: Git): Promise<Setting[]> {
  const { stdout } = await git.attempt(['config', '--name-only', '--get-regexp', '^filter\\.'])
  const keys = stdout.toString().split('\n').filter(Boolean)
  return keys
    .filter((key) => !ENCRYPTING_FILTER.test(key))
    .map((key) => [key, key.endsWith('.required') ? 'false' : ''])
}
