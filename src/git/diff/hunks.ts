import { Fault } from '../../base/fault.js'
import { DIFF_LIMIT, DiffTooLarge } from './limit.js'
import type { ObjectStore } from './object-store.js'
import { ReadableText } from './readable.js'
import type { Comparison } from './versions.js'

/** The changed lines of one file. */
export interface Hunks {
  /** The text, in the pieces in which it arrived. */
  pieces: string[]
  bytes: number
  /** Some byte was written as \xNN. */
  escaped: boolean
}

const DIFF = ['diff-tree', '--patch', '--text', '--no-renames', '--no-ext-diff', '--no-textconv']
const [NEWLINE, HUNK_START, HEADER_START] = Buffer.from('\n@d')

/**
 * The changed lines of those files that have any. git compares two trees made for the purpose,
 * so it reads no other file, and a file's lines do not depend on what else was asked for.
 */
export async function readHunks(
  store: ObjectStore,
  comparisons: readonly Comparison[],
): Promise<Map<Comparison, Hunks>> {
  const differing = comparisons.filter(({ before, after }) => before.shownId !== after.shownId)
  if (differing.length === 0) return new Map()
  const trees = await Promise.all([
    store.storeTree(differing.map(({ before }) => before.shownId)),
    store.storeTree(differing.map(({ after }) => after.shownId)),
  ])
  const reader = new HunkReader(differing)
  await store.run([...DIFF, ...trees], { onOutput: (chunk) => reader.push(chunk) })
  return reader.finish()
}

/** Cuts git's patch into files as it streams by, and drops git's own headers. */
class HunkReader {
  private readonly files = new Map<Comparison, Hunks>()
  /** Undefined while a header is going by. */
  private current: { hunks: Hunks; readable: ReadableText } | undefined
  private atLineStart = true
  private totalBytes = 0

  constructor(private readonly expected: readonly Comparison[]) {}

  push(chunk: Buffer): void {
    let start = 0
    while (start < chunk.length) {
      // Every line of a hunk starts with +, -, @, a space or a backslash, so no content can pose as
      // a header.
      if (this.atLineStart && chunk[start] === HEADER_START) this.current = undefined
      if (this.atLineStart && chunk[start] === HUNK_START && !this.current) this.startFile()

      const newline = chunk.indexOf(this.current ? '\nd' : '\n', start)
      const end = newline === -1 ? chunk.length : newline + 1
      this.add(chunk.subarray(start, end))
      this.atLineStart = chunk[end - 1] === NEWLINE
      start = end
    }
  }

  finish(): Map<Comparison, Hunks> {
    if (this.files.size !== this.expected.length || !this.atLineStart) throw mismatch()
    if (this.totalBytes <= DIFF_LIMIT) return this.files
    throw new DiffTooLarge(
      [...this.files].map(([{ file }, { bytes }]) => ({ path: file.path, bytes })),
    )
  }

  private startFile(): void {
    const comparison = this.expected[this.files.size]
    if (!comparison) throw mismatch()
    const isDense = comparison.before.kind === 'dense' || comparison.after.kind === 'dense'
    const hunks = { pieces: [], bytes: 0, escaped: false }
    this.files.set(comparison, hunks)
    this.current = { hunks, readable: new ReadableText(isDense ? 'omit' : 'escape') }
  }

  private add(bytes: Buffer): void {
    if (!this.current) return
    const { hunks, readable } = this.current
    // Past the limit the rest is only measured, so that the error can name the largest files.
    if (this.totalBytes > DIFF_LIMIT) {
      hunks.bytes += bytes.length
      return
    }
    const text = readable.push(bytes)
    const textBytes = Buffer.byteLength(text)
    hunks.pieces.push(text)
    hunks.bytes += textBytes
    hunks.escaped = readable.escaped
    this.totalBytes += textBytes
  }
}

function mismatch(): Fault {
  return new Fault("git's patch does not match its list of changed files. Run again.")
}
