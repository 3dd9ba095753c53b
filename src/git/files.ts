import { Fault } from '../base/fault.js'

export interface ChangedFile {
  /** A, D, M, R or T, as git has it. */
  status: string
  path: string
  /** The same as `path` unless it was renamed. */
  oldPath: string
  /** Before and after the change. */
  modes: [string, string]
  ids: [string, string]
}

/** A file, a link or a submodule of a whole tree. */
export interface TreeEntry {
  path: string
  mode: string
}

export const MODE = { absent: '000000', link: '120000', submodule: '160000' } as const

const STATUS_WORDS: Record<string, string> = {
  A: 'added',
  D: 'deleted',
  M: 'modified',
  R: 'renamed',
  T: 'changed type',
}

/** Reads `git diff-tree --raw -z`. */
export function parseChangedFiles(raw: string): ChangedFile[] {
  const fields = raw.split('\0')
  const files: ChangedFile[] = []
  let index = 0
  const nextField = (): string => fields[index++] ?? ''
  while (index < fields.length - 1) {
    const summary = nextField().slice(':'.length)
    const [oldMode = '', newMode = '', oldId = '', newId = '', score = ''] = summary.split(' ')
    const status = score.charAt(0)
    const oldPath = nextField()
    const path = status === 'R' ? nextField() : oldPath
    if (index >= fields.length) break
    files.push({ status, path, oldPath, modes: [oldMode, newMode], ids: [oldId, newId] })
  }
  // Every field ends in a NUL, so a whole list leaves exactly one empty field over.
  if (fields[index] !== '') throw new Fault("git's list of changed files was cut short. Run again.")
  return files
}

/** Reads `git ls-tree -r -z`. */
export function parseTree(raw: string): TreeEntry[] {
  const rows = raw.split('\0').filter(Boolean)
  return rows.map((row) => ({ mode: row.slice(0, 6), path: row.slice(row.indexOf('\t') + 1) }))
}

/** The file as if it had not existed before the change. */
export function asAdded({ path, modes, ids }: ChangedFile): ChangedFile {
  const noId = '0'.repeat(ids[1].length)
  return { status: 'A', path, oldPath: path, modes: [MODE.absent, modes[1]], ids: [noId, ids[1]] }
}

/** The file as if the change had only deleted it. */
export function asDeleted({ oldPath, modes, ids }: ChangedFile): ChangedFile {
  const noId = '0'.repeat(ids[0].length)
  return {
    status: 'D',
    path: oldPath,
    oldPath,
    modes: [modes[0], MODE.absent],
    ids: [ids[0], noId],
  }
}

export function namesOf({ path, oldPath }: ChangedFile): string[] {
  return path === oldPath ? [path] : [oldPath, path]
}

/** The name on one line, whatever it holds. */
export function quoteName(name: string): string {
  return /[\p{Cc}"\\]/u.test(name) ? JSON.stringify(name) : name
}

export function describeFile(file: ChangedFile): string {
  return `${STATUS_WORDS[file.status] ?? 'changed'}: ${namesOf(file).map(quoteName).join(' -> ')}`
}
