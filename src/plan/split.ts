import { digest } from '../base/digest.js'
import type { Patch } from '../git/diff/patch.js'

/** One file's patch, or a stretch of a huge one. */
export interface Piece {
  patch: Patch
  /** Where the patch begins in the whole diff, in characters. */
  offset: number
  start: number
  end: number
}

/** What one request shows of the diff. */
export interface Part {
  pieces: Piece[]
  /** It is all that the question is about. */
  whole: boolean
}

const patchDigests = new WeakMap<Patch, string>()

/** Each patch is hashed once, however many questions show it. */
export function digestOfPatch(patch: Patch): string {
  const known = patchDigests.get(patch) ?? digest(patch.text)
  patchDigests.set(patch, known)
  return known
}

export function identityOf({ patch, start, end }: Piece): string {
  return `${digestOfPatch(patch)}:${start}:${end}`
}

export function textOf({ patch, start, end }: Piece): string {
  const text = patch.text.slice(start, end)
  if (start === 0) return text
  const [header = ''] = patch.text.split('\n', 1)
  return `${header}\n[The patch of this file begins in another part, and goes on here]\n${text}`
}

/** Exact for a whole patch, and in proportion for a stretch of one. */
function sizeOf({ patch, start, end }: Piece): number {
  return Math.ceil((patch.bytes * (end - start)) / patch.text.length)
}

export function bytesOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, piece) => sum + sizeOf(piece), 0)
}

/**
 * Checks with the same globs get the same list of patches, and so can share all that is made from
 * it.
 */
const wholeDiffs = new WeakMap<readonly Patch[], Part>()

export function wholeDiff(patches: readonly Patch[]): Part {
  const known = wholeDiffs.get(patches)
  if (known) return known
  let offset = 0
  const pieces = patches.map((patch) => {
    const piece = { patch, offset, start: 0, end: patch.text.length }
    offset += patch.text.length
    return piece
  })
  const whole = { pieces, whole: true }
  wholeDiffs.set(patches, whole)
  return whole
}

/**
 * Parts of at most `limit` bytes. Files keep git's order, so neighbours in a folder stay together.
 */
export function splitBySize(pieces: readonly Piece[], limit: number): Part[] {
  const parts: Part[] = []
  let room = 0
  for (const piece of pieces.flatMap((large) => cutToFit(large, limit))) {
    const size = sizeOf(piece)
    if (size > room) {
      parts.push({ pieces: [], whole: false })
      room = limit
    }
    parts.at(-1)?.pieces.push(piece)
    room -= size
  }
  return parts
}

/** Cuts a piece that is over `limit` bytes, between lines where it has any. */
function cutToFit(piece: Piece, limit: number): Piece[] {
  if (sizeOf(piece) <= limit) return [piece]
  const { text } = piece.patch
  const stretches: Piece[] = []
  for (let start = piece.start; start < piece.end;) {
    const { read } = new TextEncoder().encodeInto(
      text.slice(start, piece.end),
      new Uint8Array(limit),
    )
    const reachesEnd = start + read >= piece.end
    const end = reachesEnd ? piece.end : start + lastBreak(text.slice(start, start + read))
    stretches.push({ ...piece, start, end })
    start = end
  }
  return stretches
}

/**
 * The length up to the last line break. In one endless line, the end of a statement or of a word
 * must do.
 */
function lastBreak(text: string): number {
  for (const separator of ['\n', ';', ' ', ',']) {
    const index = text.lastIndexOf(separator)
    if (index > 0) return index + 1
  }
  return text.length
}

/**
 * Where each part but the first begins in the whole diff. `splitAt` makes the same parts from
 * these.
 */
export function cutsOf(parts: readonly Part[]): number[] {
  return parts.slice(1).flatMap(({ pieces: [first] }) => (first ? first.offset + first.start : []))
}

export function splitAt({ pieces }: Part, cuts: readonly number[]): Part[] {
  const ahead = [...new Set(cuts)].sort((a, b) => b - a)
  const parts: Part[] = [{ pieces: [], whole: false }]
  for (const piece of pieces) {
    let { start } = piece
    for (
      let cut = ahead.at(-1);
      cut !== undefined && cut < piece.offset + piece.end;
      cut = ahead.at(-1)
    ) {
      const end = cut - piece.offset
      if (end > start) parts.at(-1)?.pieces.push({ ...piece, start, end })
      parts.push({ pieces: [], whole: false })
      start = end
      ahead.pop()
    }
    parts.at(-1)?.pieces.push({ ...piece, start })
  }
  return parts.filter((part) => part.pieces.length > 0)
}
