import { Fault } from '../base/fault.js'

export interface ChangedFile {
  /** A, D, M, R or T, as git has it. */
  status: string
  path: string
  /** The same as `path` unless it was renamed. */
  oldPath: string
  modes: [string, string]
  ids: [string, string]
}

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
  while (index < fields.length - 1) {
    const [oldMode = '', newMode = '', oldId = '', newId = '', score = ''] = (fields[index++] ?? '').slice(1).split(' ')
    const status = score.charAt(0)
    const oldPath = fields[index++] ?? ''
    const path = status === 'R' ? (fields[index++] ?? '') : oldPath
    if (index >= fields.length) break
    files.push({ status, path, oldPath, modes: [oldMode, newMode], ids: [oldId, newId] })
  }
  // Every field ends in a NUL, so a whole list leaves exactly one empty field over.
  if (fields[index] !== '') throw new Fault("git's list of changed files was cut short. Run again.")
  return files
}

export function namesOf({ path, oldPath }: ChangedFile): string[] {
  return path === oldPath ? [path] : [oldPath, path]
}

/** One line, whatever the name holds. */
export function describeFile(file: ChangedFile): string {
  const names = namesOf(file).map((name) => (/[\p{Cc}"\\]/u.test(name) ? JSON.stringify(name) : name))
  return `${STATUS_WORDS[file.status] ?? 'changed'}: ${names.join(' -> ')}`
}
