import binaryExtensions from 'binary-extensions'
import { posix } from 'node:path'
import textExtensions from 'text-extensions'
import { decodeUtf16, detectUtf16, type Utf16 } from './utf16.js'

/** How a file can be shown. A `dense` file has many control bytes, but may still be a script. */
export type ContentKind = 'text' | 'dense' | 'binary' | 'lfs-pointer' | Utf16

/** How much of a file's start decides its kind. */
export const SAMPLE_BYTES = 8000

const BINARY_EXTENSIONS = new Set(binaryExtensions.map((extension) => extension.toLowerCase()))
const TEXT_EXTENSIONS = new Set([
  ...textExtensions.map((extension) => extension.toLowerCase()),
  ...['ps1', 'psm1', 'psd1', 'kt', 'kts', 'tf', 'hcl', 'toml', 'proto', 'env', 'nix', 'svelte'],
  ...['dockerfile', 'makefile', 'gemfile', 'rakefile', 'jenkinsfile'],
])

/** How the common binary formats start, read as Latin-1. */
/* eslint-disable no-control-regex -- signatures and density are about control bytes */
const SIGNATURES = [
  // Programs: ELF, Mach-O, Java, Windows, WebAssembly and static libraries.
  /^(\x7fELF|[\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba\xbe|MZ[^\n]\0|\0asm|!<arch>\n)/,
  // Archives: zip, gzip, xz, zstd, 7z, bzip2 and rar.
  /^(PK\x03\x04|\x1f\x8b\x08|\xfd7zXZ\0|\x28\xb5\x2f\xfd|7z\xbc\xaf|BZh\d1AY&SY|Rar!\x1a)/,
  // Images, sound and video.
  /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|OggS\0|ID3[\x02-\x04]|\x1a\x45\xdf\xa3)/,
  /^(RIFF.{4}(WEBP|WAVE|AVI )|\0\0..ftyp)/s,
  // Documents, fonts and data.
  /^(%PDF-|\xd0\xcf\x11\xe0|wOF[F2]\0|OTTO\0|SQLite format 3\0|PAR1\x15|\x93NUMPY|bplist00)/,
]

/** All control characters but NUL, white space and the escape that starts a terminal's colours. */
const CONTROLS = /[\x01-\x08\x0e-\x1a\x1c-\x1f\x7f]/g
/* eslint-enable no-control-regex */

const LFS_POINTER = /^version https:\/\/(git-lfs|hawser)\.github\.com\/spec\//
const LFS_POINTER_LIMIT = 1024
const FEWEST_DENSE_BYTES = 4

/**
 * Decides how to show a file, from its name and its first bytes. git takes any NUL for binary,
 * which would let one byte in a comment hide a whole script, so much more is asked here.
 */
export function classify(path: string, sample: Buffer): ContentKind {
  const start = sample.toString('latin1')
  if (sample.length < LFS_POINTER_LIMIT && LFS_POINTER.test(start)) return 'lfs-pointer'

  const utf16 = detectUtf16(sample)
  if (utf16 && measure(decodeUtf16(sample, utf16)) === 'plain') return utf16

  const density = measure(start)
  if (density === 'plain') return 'text'
  return density === 'dense' && isBinaryFormat(path, start) ? 'binary' : 'dense'
}

/** `padded` is text with NULs between its characters, as UTF-32 is. */
function measure(text: string): 'plain' | 'padded' | 'dense' {
  const withoutNuls = text.replaceAll('\0', '')
  const nuls = text.length - withoutNuls.length
  const controls = withoutNuls.match(CONTROLS)?.length ?? 0
  if (nuls + controls < FEWEST_DENSE_BYTES) return 'plain'
  if (controls > withoutNuls.length / 50 || nuls > text.length * 0.9) return 'dense'
  return nuls > text.length / 4 ? 'padded' : 'plain'
}

function isBinaryFormat(path: string, start: string): boolean {
  // A name with no dot, such as Makefile, stands in for its extension.
  const nameParts = posix.basename(path).toLowerCase().split('.')
  const extension = nameParts.at(-1) ?? ''
  const isScript = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\0*#\0*!/.test(start)
  if (isScript || TEXT_EXTENSIONS.has(extension)) return false
  if (nameParts.length > 1 && BINARY_EXTENSIONS.has(extension)) return true
  return SIGNATURES.some((signature) => signature.test(start))
}
