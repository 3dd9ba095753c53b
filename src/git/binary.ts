import binaryExtensions from 'binary-extensions'
import { extname } from 'node:path'
import textExtensions from 'text-extensions'

export const SAMPLE_BYTES = 8000

/**
 * Whether content is beyond reading. git takes any NUL for binary, which would let one byte in a comment hide a
 * whole script. So the content must be dense with control bytes, and its name or its first bytes must agree.
 */
export function isBinary(path: string, sample: Buffer): boolean {
  const extension = extname(path).slice(1).toLowerCase()
  const text = sample.toString('latin1')
  // NULs are counted apart, since UTF-16 text is half NULs.
  const rest = text.replaceAll('\0', '')
  const controls = rest.match(/[^\t-\r -~\x80-\xff]/g)?.length ?? 0
  if (controls <= rest.length / 50 && rest.length >= text.length / 10) return false
  if (binaryExtensions.includes(extension)) return true
  if (textExtensions.includes(extension) || /^(\xff\xfe|\xfe\xff)/.test(text)) return false
  // A format's signature, which as the start of a source file would be a syntax error.
  return /^[\w ]{0,16}(?![\t-\r])[\p{Cc}\ufffd]/u.test(sample.toString())
}
