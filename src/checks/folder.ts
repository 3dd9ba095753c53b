import { readdirSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { readCommittedFolder } from '../git/committed.js'
import type { Git } from '../git/git.js'
import type { Checkout } from '../workspace/checkout.js'
import type { Located, Source, Workspace } from '../workspace/workspace.js'

export const CHECKS_FOLDER = '.clr/checks'

const VALID_NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]*$/u
const LOOKS_LIKE_A_CHECK =
  /^[^.]*$|\.(markdown|mdown|mdx|mdc|rst|adoc|prompt|te?xt|ya?ml|md[\s.]+)$/i
/** Editors and systems leave hidden files about, and these belong to any folder. */
const NEVER_A_CHECK = /^\.|^readme\.md$|^(readme|licen[cs]e|notice|(code)?owners)(\.txt)?$/i
/** A policy's folder may be the root of its repository. */
const REPOSITORY_PAPERS = /^(LICEN[CS]E|NOTICE)\.md$/

/** One entry of a checks folder, as one version of the repository has it. */
export interface CheckFile extends Source {
  check: string
  /** Why it can be no check. Passing over it in silence would leave a question unasked. */
  problem?: string
  /** It is on disk, where some other commit than the judged one is checked out. */
  isPlaced?: boolean
}

/** A checks folder as the base commit has it, and as the change leaves it. */
export interface FolderVersions {
  base: CheckFile[]
  own: CheckFile[]
}

interface Entry {
  name: string
  /** Undefined for anything but a file. */
  content: Buffer | undefined
  isPlaced?: boolean
}

export async function readCheckFolder(
  folder: Located,
  workspace: Workspace,
  checkout: Checkout,
): Promise<FolderVersions> {
  const inCommit = async (commit: string | undefined): Promise<Entry[]> => {
    if (commit === undefined || folder.inRepo === undefined) return []
    return readCommittedFolder((await checkout.repository()).git, commit, folder.inRepo, mayBeCheck)
  }
  const baseCommit = await checkout.baseFor(folder)
  const change = baseCommit === undefined ? undefined : await checkout.change()
  const base = describeEntries(await inCommit(baseCommit), folder, true)
  const onDisk = await readFromDisk(folder, workspace)
  if (change?.onDisk !== false) return { base, own: describeEntries(onDisk, folder, false) }

  // The disk holds some other commit. What no commit has there was put there by the workflow, and
  // comes first.
  const placed = onDisk
    .filter(({ name }) => !base.some((file) => posix.basename(file.name) === name))
    .map((entry) => ({ ...entry, isPlaced: true }))
  const changed = (await inCommit(change.to)).filter(
    ({ name }) => !placed.some((entry) => isSameName(entry.name, name)),
  )
  return { base, own: describeEntries([...placed, ...changed], folder, false) }
}

export async function readPolicyFolder(
  { git, commit, folder }: { git: Git; commit: string; folder: string },
  name: string,
): Promise<CheckFile[]> {
  const entries = await readCommittedFolder(
    git,
    commit,
    folder,
    (file) => mayBeCheck(file) && !REPOSITORY_PAPERS.test(file),
  )
  const located = { path: join(git.context.root, folder), inRepo: undefined, name }
  return describeEntries(entries, located, false).map((file) => ({ ...file, fromPolicy: true }))
}

export function isSameName(a: string, b: string): boolean {
  return a.normalize('NFC').toLowerCase() === b.normalize('NFC').toLowerCase()
}

function mayBeCheck(name: string): boolean {
  return !NEVER_A_CHECK.test(name)
}

async function readFromDisk(folder: Located, workspace: Workspace): Promise<Entry[]> {
  if (!statSync(folder.path, { throwIfNoEntry: false })?.isDirectory()) return []
  const entries: Entry[] = []
  for (const name of readdirSync(workspace.confined('checks', folder.path)).filter(mayBeCheck)) {
    const path = join(folder.path, name)
    if (!statSync(path, { throwIfNoEntry: false })?.isFile())
      entries.push({ name, content: undefined })
    else if (!/\.md$/i.test(name)) entries.push({ name, content: Buffer.alloc(0) })
    else
      entries.push({
        name,
        content: await workspace.read('checks', posix.join(folder.name, name), path),
      })
  }
  return entries
}

function describeEntries(
  entries: readonly Entry[],
  folder: Located,
  fromBase: boolean,
): CheckFile[] {
  const relevant = entries.filter(
    ({ name, content }) => !content || /\.md$/i.test(name) || LOOKS_LIKE_A_CHECK.test(name),
  )
  return relevant.map((entry, index) => {
    const check = entry.name.replace(/\.md$/i, '').normalize('NFC')
    const name = posix.join(folder.name, entry.name)
    const isRepeat = relevant
      .slice(0, index)
      .some((earlier) => isSameName(earlier.name, entry.name))
    return {
      check,
      name,
      inRepo: folder.inRepo === undefined ? undefined : posix.join(folder.inRepo, entry.name),
      path: join(folder.path, entry.name),
      bytes: entry.content ?? Buffer.alloc(0),
      fromBase,
      isPlaced: entry.isPlaced,
      problem: isRepeat
        ? `${name}: two checks have this name but for its letter case. Rename one.`
        : findProblem(entry, check, name),
    }
  })
}

function findProblem(
  { name: file, content }: Entry,
  check: string,
  name: string,
): string | undefined {
  if (!content)
    return `${name} is not a file. Checks sit directly in ${posix.dirname(name)}, as NAME.md.`
  if (!/\.md$/i.test(file))
    return `${name} would never run. Name a check NAME.md, and keep notes in README.md.`
  if (/\.md$/i.test(check)) return `${name} has its ending twice. Rename it to ${check}.`
  if (isSameName(check, 'all')) return `${name}: "all" stands for every check. Rename this one.`
  if (!VALID_NAME.test(check))
    return `${JSON.stringify(name)}: name a check with letters, digits, dots, dashes and spaces only.`
  return undefined
}
