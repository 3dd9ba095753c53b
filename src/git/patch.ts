import { isUtf8 } from 'node:buffer'
import { PROMPT_LIMIT } from '../plan/prompt.js'
import { Fault } from '../base/fault.js'
import { LineSplitter } from '../base/lines.js'
import { isBinary, SAMPLE_BYTES } from './binary.js'
import type { ChangedFile } from './files.js'

export interface Patch extends ChangedFile {
  /** Undefined when it is too large to have been kept. */
  text: string | undefined
  bytes: number
}

/** Lines, of which only the first are kept once there are too many to show. */
class Lines {
  readonly kept: Buffer[] = []
  bytes = 0

  add(line: Buffer, length: number): void {
    if (this.bytes <= PROMPT_LIMIT) this.kept.push(line)
    this.bytes += length
  }

  /** The first bytes, without the first line's sign. */
  sample(): Buffer {
    return Buffer.concat(this.kept, Math.min(this.bytes, SAMPLE_BYTES)).subarray(1)
  }
}

interface Section {
  header: Buffer[]
  body: Lines
  added: Lines
  removed: Lines
}

const SECTION_START = Buffer.from('diff --git ')
const [HUNK, PLUS, MINUS] = Buffer.from('@+-')
/** Many checks may each take a different part of one diff. */
const KEPT_BYTES = 16 * PROMPT_LIMIT
const SPECIAL_MODES: Record<string, string> = { '120000': 'a symbolic link', '160000': 'a submodule' }

/** Cuts git's patch into one text for each file as it streams by, keeping only the wanted ones. */
export class PatchReader {
  readonly lines = new LineSplitter(PROMPT_LIMIT, (line, length) => this.accept(line, length))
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
    const [sign] = line
    // Every line of a hunk starts with a sign, a space, @ or a backslash, so no content can pose as this.
    if (sign === SECTION_START[0] && SECTION_START.equals(line.subarray(0, SECTION_START.length))) {
      this.close()
      this.section = { header: [], body: new Lines(), added: new Lines(), removed: new Lines() }
    }
    const { section } = this
    if (!section) return
    if (section.body.bytes === 0 && sign !== HUNK) return void section.header.push(line)
    section.body.add(line, length)
    if (sign === PLUS) section.added.add(line, length)
    if (sign === MINUS) section.removed.add(line, length)
  }

  private close(): void {
    if (!this.section) return
    const file = this.order[this.done++]
    if (file && this.wanted(file)) {
      const text = render(file, this.section)
      const bytes = text === undefined ? this.section.body.bytes : Buffer.byteLength(text)
      this.kept += text === undefined ? 0 : bytes
      this.patches.push({ ...file, text: this.kept > KEPT_BYTES ? undefined : text, bytes })
    }
  }
}

function render(file: ChangedFile, section: Section): string | undefined {
  const special = file.status === 'T' ? undefined : file.modes.map((mode) => SPECIAL_MODES[mode]).find(Boolean)
  const header = Buffer.concat(section.header)
    .toString()
    .replace(/\nindex .*/, special ? `\n[${special}]` : '')
  const { added, removed } = section
  // Each side is judged alone, or a script could hide behind the binary that it replaces.
  const wasBinary = isBinary(file.oldPath, removed.sample())
  if (added.bytes === 0 ? wasBinary : isBinary(file.path, added.sample())) {
    return `${header}[Binary file, not shown; object ${file.ids.map((id) => id.slice(0, 16)).join(' -> ')}]\n`
  }
  const shown = wasBinary ? added : section.body
  if (shown.bytes > PROMPT_LIMIT) return undefined
  return (
    header + (wasBinary ? '[It was binary; only the added lines are shown]\n' : '') + spell(Buffer.concat(shown.kept))
  )
}

function spell(bytes: Buffer): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString()
  const escaped = bytes
    .toString('latin1')
    .replace(/[^\t\n\r -~]/g, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`)
  return `[Not plain UTF-8; other bytes are written as \\xNN]\n${escaped}`
}
