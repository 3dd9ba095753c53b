// A pull request's text is a stranger's, and no one way of quoting it is safe in every shell that a
// replay command may be pasted into. So it travels as letters, digits, dashes and underscores.

import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { Fault } from '../base/fault.js'

/** Linux starts no program with an argument of more than 131,071 bytes. */
const PIECE_LENGTH = 100_000
const LARGEST_TEXT = 2 ** 20

/** The values for `--pr-text`, one flag each, in order. */
export function packText(text: string): string[] {
  const packed = deflateRawSync(text).toString('base64url')
  const pieces: string[] = []
  for (let start = 0; start < packed.length; start += PIECE_LENGTH) {
    pieces.push(packed.slice(start, start + PIECE_LENGTH))
  }
  return pieces
}

export function unpackText(pieces: readonly string[]): string {
  const packed = Buffer.from(pieces.join(''), 'base64url')
  try {
    return inflateRawSync(packed, { maxOutputLength: LARGEST_TEXT }).toString()
  } catch {
    throw new Fault('pr-text is damaged. Copy the whole replay command again.')
  }
}
