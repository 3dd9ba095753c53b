import { Fault } from './fault.js'

/** Decodes a file that a user wrote. `exact` keeps a byte order mark. */
export function decode(bytes: Uint8Array, source: string, exact = false): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: exact }).decode(bytes)
  } catch {
    throw new Fault(`${source} is not UTF-8 text. Save or convert it as UTF-8.`)
  }
}

/** At most `limit` bytes of UTF-8, cut on a character boundary and ending in `notice` if cut. */
export function clip(text: string, limit: number, notice = '…'): string {
  if (text.length <= limit && Buffer.byteLength(text) <= limit) return text
  const { read } = new TextEncoder().encodeInto(
    text,
    new Uint8Array(limit - Buffer.byteLength(notice)),
  )
  return text.slice(0, read) + notice
}

/** Drops what a terminal would obey or a reader could not see, keeping tabs and line breaks. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu, '')
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, ' ').trim()
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`
}

export function size(bytes: number): string {
  if (bytes < 1024) return count(bytes, 'byte')
  return bytes < 2 ** 20 ? `${Math.round(bytes / 1024)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`
}
