import { MODE, quoteName, type ChangedFile } from '../files.js'
import type { Hunks } from './hunks.js'
import { GAP } from './readable.js'
import { isUtf16, type Comparison, type Version } from './versions.js'

/** What the judge is shown of one changed file. */
export interface Patch extends ChangedFile {
  /** Begins with its `diff --git` line, and ends in a newline. */
  text: string
  bytes: number
  /** What the file is, such as "binary file", if the text does not show its contents. */
  notShown?: string
}

const NOT_SHOWN: Partial<Record<Version['kind'], string>> = {
  binary: 'binary file',
  'lfs-pointer': 'LFS pointer',
  submodule: 'submodule',
}

/** What PowerShell's `>>` adds to a file of plain text. A shell reads straight past the NULs. */
const UTF16_RUN = /(?:[ -~]\\x00){3,1000}/g

/** Writes a file's patch in git's format, with a note in brackets on whatever is not plain text. */
export function renderPatch(
  file: ChangedFile,
  comparison: Comparison,
  hunks: Hunks | undefined,
): Patch {
  const { before, after } = comparison
  const notes = contentNotes(comparison)
  const asWritten = hunks?.pieces.join('') ?? ''
  const body = hunks?.escaped
    ? asWritten.replace(UTF16_RUN, (run) => run.replaceAll('\\x00', ''))
    : asWritten
  if (hunks?.escaped) notes.push('[Not plain UTF-8; other bytes are written as \\xNN]')
  if (body.length < asWritten.length)
    notes.push('[Words with \\x00 after each letter, as in UTF-16, are shown without it]')
  const ownLines = [...notes, ...submoduleHunk(comparison)]

  const lines = headerLines(comparison.file)
  if (hunks || ownLines.length > 0) {
    lines.push(`--- ${sideName('a', before)}`, `+++ ${sideName('b', after)}`, ...ownLines)
  }
  const text = `${lines.join('\n')}\n${body}`

  const { status, path, oldPath, modes, ids } = file
  const patch: Patch = { status, path, oldPath, modes, ids, text, bytes: Buffer.byteLength(text) }
  const notShown = NOT_SHOWN[latestVersion(comparison).kind]
  if (notShown) patch.notShown = notShown
  return patch
}

function headerLines({ status, path, oldPath, modes }: ChangedFile): string[] {
  const [oldMode, newMode] = modes
  const lines = [`diff --git ${quoteName(`a/${oldPath}`)} ${quoteName(`b/${path}`)}`]
  if (oldMode === MODE.absent) lines.push(`new file mode ${newMode}`)
  else if (newMode === MODE.absent) lines.push(`deleted file mode ${oldMode}`)
  else if (oldMode !== newMode) lines.push(`old mode ${oldMode}`, `new mode ${newMode}`)
  if (status === 'R')
    lines.push(`rename from ${quoteName(oldPath)}`, `rename to ${quoteName(path)}`)
  if (modes.includes(MODE.link)) lines.push('[a symbolic link]')
  if (modes.includes(MODE.submodule)) lines.push('[a submodule]')
  return lines
}

function sideName(prefix: string, { kind, path }: Version): string {
  return kind === 'absent' ? '/dev/null' : quoteName(`${prefix}/${path}`)
}

function latestVersion({ before, after }: Comparison): Version {
  return after.kind === 'absent' ? before : after
}

function contentNotes(comparison: Comparison): string[] {
  const { before, after } = comparison
  const { kind } = latestVersion(comparison)
  // Where bytes are left out, the blobs' ids keep two different changes from reading the same.
  const objects = `object ${before.id.slice(0, 16)} -> ${after.id.slice(0, 16)}`
  const notes: string[] = []
  if (kind === 'binary') notes.push(`[Binary file, not shown; ${objects}]`)
  else if (before.kind === 'binary') notes.push('[It was binary; the new version is shown in full]')
  if (kind === 'lfs-pointer')
    notes.push('[A Git LFS pointer; the file that it stands for is not shown]')
  if (before.kind === 'dense' || after.kind === 'dense') {
    notes.push(
      `[Only the printable text is shown, without NULs and with ${GAP} for other bytes; ${objects}]`,
    )
  }
  if (isUtf16(before.kind) || isUtf16(after.kind)) {
    const encodings = new Set([before.kind, after.kind].filter((side) => side !== 'absent'))
    notes.push(`[Shown decoded; stored as ${[...encodings].join(', then as ')}; ${objects}]`)
  }
  return notes
}

function submoduleHunk({ before, after }: Comparison): string[] {
  const removed = before.kind === 'submodule' ? [`-Subproject commit ${before.id}`] : []
  const added = after.kind === 'submodule' ? [`+Subproject commit ${after.id}`] : []
  if (removed.length + added.length === 0 || before.id === after.id) return []
  const range = (lines: string[]): string => (lines.length === 0 ? '0,0' : '1')
  return [`@@ -${range(removed)} +${range(added)} @@`, ...removed, ...added]
}
