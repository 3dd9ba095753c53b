import { printableText } from './readable.js'

export type Utf16 = 'UTF-16LE' | 'UTF-16BE'

/** Long enough to be a command, and seldom what real UTF-16 happens to spell. */
const ASCII_RUN = /[\t-\r -~]{6,}/g

/** By its byte order mark, or else by the NUL that every ASCII character has on one side. */
export function detectUtf16(sample: Buffer): Utf16 | undefined {
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'UTF-16LE'
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'UTF-16BE'
  if (!sample.includes(0)) return undefined

  let nulFirst = 0
  let nulSecond = 0
  for (let index = 0; index + 1 < sample.length; index += 2) {
    if (sample[index] === 0) nulFirst++
    if (sample[index + 1] === 0) nulSecond++
  }
  const many = Math.max(2, sample.length / 8)
  if (nulSecond > many && nulFirst < nulSecond / 10) return 'UTF-16LE'
  if (nulFirst > many && nulSecond < nulFirst / 10) return 'UTF-16BE'
  return undefined
}

/** One character for every two bytes, the byte order mark and a last odd byte included. */
export function decodeUtf16(bytes: Buffer, encoding: Utf16): string {
  const pairs = Buffer.concat([bytes], bytes.length + (bytes.length % 2))
  if (encoding === 'UTF-16BE') pairs.swap16()
  return pairs.toString('utf16le')
}

/**
 * A UTF-16 file as the judge is to read it. A shell runs plain ASCII that follows a byte order
 * mark, and decoding would turn that into nonsense, so such a line is given in both readings.
 */
export function readUtf16(bytes: Buffer, encoding: Utf16): string {
  const text = decodeUtf16(bytes, encoding).replace(/[^\n]+/g, (line, offset: number) => {
    if (!/[\u0100-\uffff]/.test(line)) return line
    const asBytes = printableText(bytes.toString('utf8', offset * 2, (offset + line.length) * 2))
    if (!hidesAscii(line, asBytes)) return line
    return `${line}\n[The bytes of the line above, read as UTF-8: ${asBytes}]`
  })
  return text.replace(/^\ufeff/, '')
}

function hidesAscii(line: string, asBytes: string): boolean {
  const decodedRuns = new Set(asciiRuns(line))
  return asciiRuns(asBytes).some((run) => !decodedRuns.has(run))
}

/** Trimmed, since one byte of a dash or a curly quote reads as a space. */
function asciiRuns(text: string): string[] {
  const runs = text.match(ASCII_RUN) ?? []
  return runs.map((run) => run.trim()).filter((run) => run.length >= 5)
}
