import { isUtf8 } from 'node:buffer'
import { PROMPT_LIMIT } from '../command/prompt.js'
import { Fault } from '../system/fault.js'
import { LineSplitter } from '../system/lines.js'
import type { ChangedFile } from './files.js'

export interface Patch extends ChangedFile {
  /** Undefined when it is too large to have been kept. */
  text: string | undefined
  bytes: number
}

interface Section {
  header: Buffer[]
  body: Buffer[]
  bodyBytes: number
}

const SECTION_START = Buffer.from('diff --git ')
const SAMPLE_BYTES = 8000
/** Many checks may each take a different part of one diff. */
const KEPT_BYTES = 16 * PROMPT_LIMIT
const SPECIAL_MODES: Record<string, string> = { '120000': 'a symbolic link', '160000': 'a submodule' }

/** Cuts git's patch into one text for each file as it streams by, keeping only the wanted ones. */
export class PatchReader {
  readonly lines = new LineSplitter(PROMPT_LIMIT, (line, length) => {
    this.accept(line, length)
  })
  private readonly patches: Patch[] = []
  private readonly order: ChangedFile[]
  private section: Section | undefined
  private done = 0
  private kept = 0

  constructor(
    files: readonly ChangedFile[],
    private readonly wanted: (file: ChangedFile) => boolean,
  ) {
    // A file that changes its type is printed twice, as deleted and as added.
    this.order = files.flatMap((file) => (file.status === 'T' ? [file, file] : file))
  }

  finish(): Patch[] {
    this.lines.flush()
    this.close()
    if (this.done !== this.order.length)
      throw new Fault("git's patch does not match its list of changed files. Run again.")
    return this.patches
  }

  private accept(line: Buffer, length: number): void {
    // Every line of a hunk starts with a sign, a space, @ or a backslash, so no content can pose as this.
    if (line[0] === SECTION_START[0] && SECTION_START.equals(line.subarray(0, SECTION_START.length))) {
      this.close()
      this.section = { header: [], body: [], bodyBytes: 0 }
    }
    const { section } = this
    if (!section) return
    if (section.bodyBytes === 0 && line[0] !== 0x40) section.header.push(line)
    else {
      if (section.bodyBytes <= PROMPT_LIMIT) section.body.push(line)
      section.bodyBytes += length
    }
  }

  private close(): void {
    if (!this.section) return
    const file = this.order[this.done++]
    if (file && this.wanted(file)) {
      const text = render(file, this.section)
      const bytes = text === undefined ? this.section.bodyBytes : Buffer.byteLength(text)
      this.kept += text === undefined ? 0 : bytes
      this.patches.push({ ...file, text: this.kept > KEPT_BYTES ? undefined : text, bytes })
    }
  }
}

function render(file: ChangedFile, section: Section): string | undefined {
  const special = file.status === 'T' ? undefined : file.modes.map((mode) => SPECIAL_MODES[mode]).find(Boolean)
  const header = Buffer.concat(section.header)
    .toString()
    .replace(/^index .*\n/m, special ? `[${special}]\n` : '')
  const body = Buffer.concat(section.body)
  if (isBinary(body.subarray(0, SAMPLE_BYTES))) {
    return `${header}[Binary file, not shown; object ${file.ids.map((id) => id.slice(0, 16)).join(' -> ')}]\n`
  }
  if (section.bodyBytes > PROMPT_LIMIT) return undefined
  if (isUtf8(body) && !body.includes(0)) return header + body.toString()
  const escaped = body
    .toString('latin1')
    .replace(/[^\t\n\r -~]/g, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`)
  return `${header}[Not plain UTF-8; other bytes are written as \\xNN]\n${escaped}`
}

/** git takes any NUL for binary, which would let one NUL in a comment hide a whole script. */
function isBinary(sample: Buffer): boolean {
  if (!sample.includes(0) && isUtf8(sample.subarray(0, sample.lastIndexOf(10) + 1))) return false
  const content = sample.subarray(sample.indexOf(10) + 1).filter((byte) => byte !== 0)
  const controls = content.filter((byte) => (byte < 32 && (byte < 9 || byte > 13)) || byte === 127).length
  return controls > content.length / 50 || content.length < sample.length / 10
}
