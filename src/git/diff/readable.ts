import { isUtf8 } from 'node:buffer'

/** Stands for a run of bytes that are not text. */
export const GAP = '\ufffd'

/* eslint-disable no-control-regex -- control bytes are what this file is about */
const CONTROL = /[\0-\x08\x0b\x0e-\x1f\x7f]/g
const UNPRINTABLE_RUN = /[\x01-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffd]+/g
/* eslint-enable no-control-regex */

/** In bytes read as Latin-1: a well-formed UTF-8 character, or else one stray byte. */
const CHARACTER_OR_STRAY_BYTE = new RegExp(
  [
    '[\xc2-\xdf][\x80-\xbf]',
    '(?:\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef][\x80-\xbf])[\x80-\xbf]',
    '(?:\xf0[\x90-\xbf]|\xf4[\x80-\x8f]|[\xf1-\xf3][\x80-\xbf])[\x80-\xbf]{2}',
    '[\x80-\xff]',
  ].join('|'),
  'g',
)

/** Keeps every printable character. NULs leave no gap, since a shell reads straight past them. */
export function printableText(text: string): string {
  return text.replaceAll('\0', '').replace(UNPRINTABLE_RUN, GAP)
}

/** Turns a stream of bytes into text. The result does not depend on where the stream is cut. */
export class ReadableText {
  /** Some byte was written as \xNN. */
  escaped = false
  private unfinished: Buffer = Buffer.alloc(0)
  private endedInGap = false

  /** What is not text is either spelled out as \xNN, or left out. */
  constructor(private readonly otherBytes: 'escape' | 'omit') {}

  /** The text of the next bytes. The last bytes of a stream must end in a newline. */
  push(chunk: Buffer): string {
    const bytes = this.unfinished.length > 0 ? Buffer.concat([this.unfinished, chunk]) : chunk
    const end = endOfWholeCharacters(bytes)
    this.unfinished = bytes.subarray(end)
    const whole = bytes.subarray(0, end)
    return this.otherBytes === 'escape' ? this.escape(whole) : this.omit(whole)
  }

  private escape(bytes: Buffer): string {
    const spell = (byte: string): string => {
      this.escaped = true
      return `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`
    }
    if (isUtf8(bytes)) return bytes.toString().replace(CONTROL, spell)
    const wellFormed = bytes
      .toString('latin1')
      .replace(CHARACTER_OR_STRAY_BYTE, (match) => (match.length > 1 ? match : spell(match)))
    return Buffer.from(wellFormed, 'latin1').toString().replace(CONTROL, spell)
  }

  private omit(bytes: Buffer): string {
    const text = printableText(bytes.toString())
    const continuesGap = this.endedInGap && text.startsWith(GAP)
    if (text !== '') this.endedInGap = text.endsWith(GAP)
    return continuesGap ? text.slice(1) : text
  }
}

/** Stops before a character whose last bytes may be in the next chunk. */
function endOfWholeCharacters(bytes: Buffer): number {
  const tail = bytes.subarray(-3).toString('latin1')
  const [unfinished = ''] = /[\xc0-\xff][\x80-\xbf]*$/.exec(tail) ?? []
  return bytes.length - unfinished.length
}
