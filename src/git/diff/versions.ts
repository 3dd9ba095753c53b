import { classify, SAMPLE_BYTES, type ContentKind } from './content.js'
import { MODE, type ChangedFile } from '../files.js'
import { DIFF_LIMIT } from './limit.js'
import type { ObjectStore } from './object-store.js'
import { readUtf16, type Utf16 } from './utf16.js'

/** A changed file on one side of the change. */
export interface Version {
  path: string
  id: string
  kind: ContentKind | 'absent' | 'submodule'
  size: number
  /** The blob whose lines are shown. Undefined if there are none to show. */
  shownId?: string
}

export interface Comparison {
  file: ChangedFile
  before: Version
  after: Version
}

export function isUtf16(kind: Version['kind']): kind is Utf16 {
  return kind === 'UTF-16LE' || kind === 'UTF-16BE'
}

/**
 * Finds what each file holds. Each side is judged alone, or a script could hide behind the binary
 * that it replaces.
 */
export async function inspect(
  store: ObjectStore,
  files: readonly ChangedFile[],
): Promise<Comparison[]> {
  const comparisons = files.map((file) => ({
    file,
    before: unreadVersion(file.oldPath, file.modes[0], file.ids[0]),
    after: unreadVersion(file.path, file.modes[1], file.ids[1]),
  }))
  const blobs = versionsOf(comparisons).filter(({ kind }) => kind === 'text')
  await store.readBlobs(blobs, SAMPLE_BYTES, (version, { start, size }) => {
    const kind = classify(version.path, start)
    // Decoding needs the whole file in memory, and its printable text does not.
    version.kind = isUtf16(kind) && size > DIFF_LIMIT ? 'dense' : kind
    version.size = size
    if (kind !== 'binary' && size > 0) version.shownId = version.id
  })
  return comparisons
}

/** Has each UTF-16 version shown by way of a UTF-8 copy, which git can compare line by line. */
export async function decodeVersions(
  store: ObjectStore,
  comparisons: readonly Comparison[],
): Promise<void> {
  const encoded = versionsOf(comparisons).filter(({ kind }) => isUtf16(kind))
  const copies: { version: Version; path: string }[] = []
  await store.readBlobs(encoded, DIFF_LIMIT, (version, { start }) => {
    const text = readUtf16(start, version.kind as Utf16)
    if (text === '') version.shownId = undefined
    else copies.push({ version, path: store.saveFile(text) })
  })
  const ids = await store.storeFiles(copies.map(({ path }) => path))
  for (const [index, { version }] of copies.entries()) version.shownId = ids[index] ?? version.id
}

/** The least that a file's patch can come to, known without comparing its versions. */
export function leastPatchBytes({ before, after }: Comparison): number {
  const isPlain = ({ kind }: Version): boolean => kind === 'text' || kind === 'absent'
  return isPlain(before) && isPlain(after) ? Math.abs(after.size - before.size) : 0
}

function unreadVersion(path: string, mode: string, id: string): Version {
  if (mode === MODE.absent) return { path, id, size: 0, kind: 'absent' }
  return { path, id, size: 0, kind: mode === MODE.submodule ? 'submodule' : 'text' }
}

function versionsOf(comparisons: readonly Comparison[]): Version[] {
  return comparisons.flatMap(({ before, after }) => [before, after])
}
