import type { WireFormat } from '../invocation/build.js'
import { at, isObject, listAt, numberAt, parseJson, stringAt, type JsonObject } from '../../base/json.js'
import type { Redact } from '../../auth/redact.js'
import { clip, oneLine } from '../../base/text.js'
import { readEnvelope, type Envelope } from './envelope.js'

export const EVENT_LIMIT = 64 * 2 ** 20
const STRAY_TEXT_LIMIT = 2 ** 20

/** Tool results are most of a stream's bytes, and nothing in them is needed. */
const TOOL_RESULT = Buffer.from('{"type":"user",')

/** The arguments that say what a tool call is about without quoting a file's contents. */
const SUBJECTS = ['file_path', 'notebook_path', 'pattern', 'description', 'url', 'query']

/** What is known so far from the lines that Claude Code has printed. */
export class Output {
  /** The last result, unless more of the conversation has followed it. */
  envelope: Envelope | undefined
  /** The envelope's own line. */
  envelopeText = ''
  /** Something began as JSON, so an answer that is not in an envelope cannot be trusted. */
  sawJson = false
  oversized = false
  usedTools = false
  keyRejected = false
  /** Claude Code replaced the start of the conversation with a summary. */
  compacted = false
  /** While these run, Claude Code stays on after a result and will give another. */
  backgroundTasks = 0
  model: string | undefined
  version: string | undefined
  lastActivity: string | undefined
  private readonly kept: string[] = []
  private keptBytes = 0
  private startingModel: string | undefined

  constructor(
    readonly format: WireFormat,
    private readonly redact: Redact,
    private readonly onActivity: (line: string) => void,
  ) {}

  /** All that was printed; of a stream, only what was not an event. */
  get text(): string {
    return this.kept.join('')
  }

  accept(line: Buffer): void {
    const streaming = this.format === 'stream-json'
    if (streaming && TOOL_RESULT.equals(line.subarray(0, TOOL_RESULT.length))) return
    const text = this.redact(line.toString())
    // In text format every line is the model's, which must not be able to pose as an envelope.
    const isEvent = this.format !== 'text' && this.parse(text)
    if (streaming && (isEvent || this.keptBytes > STRAY_TEXT_LIMIT)) return
    this.keptBytes += line.length
    if (this.keptBytes > EVENT_LIMIT) this.oversized = true
    else this.kept.push(text)
  }

  /** In json format the envelope may be spread over many lines. */
  finish(): void {
    if (this.format === 'json' && !this.envelope && this.kept.length > 1) this.parse(this.text)
  }

  noteRetry(attempt: number | undefined, status: number | undefined): void {
    // One 401 is how Claude Code learns to refresh a token. The second means the credential is bad.
    if (status === 401 && (attempt ?? 0) >= 2) this.keyRejected = true
    this.note(`API retry ${attempt ?? ''} after ${status === undefined ? 'a connection failure' : `status ${status}`}`)
  }

  private parse(text: string): boolean {
    if (!/^\s*(\{|\[\s*(\{|$))/.test(text)) return false
    this.sawJson = true
    const value = parseJson(text)
    // What was cut off may have been a later result, so an earlier one no longer counts.
    if (value === undefined) this.envelope = undefined
    for (const event of Array.isArray(value) ? value : [value]) if (isObject(event)) this.read(event, text)
    return value !== undefined
  }

  private read(event: JsonObject, text: string): void {
    if (event.type === 'result') {
      this.envelope = readEnvelope(event)
      this.envelopeText = text
    } else if (event.type === 'assistant') this.readTurn(event)
    else if (event.subtype === 'api_retry') this.noteRetry(numberAt(event, 'attempt'), numberAt(event, 'error_status'))
    else if (event.subtype === 'background_tasks_changed') this.backgroundTasks = listAt(event, 'tasks').length
    else if (event.subtype === 'compact_boundary') this.compacted = true
    else if (event.subtype === 'init') {
      this.envelope = undefined
      this.startingModel = stringAt(event, 'model')
      this.version = stringAt(event, 'claude_code_version')
      this.lastActivity = 'waiting for the model'
    }
  }

  private readTurn(event: JsonObject): void {
    const model = stringAt(event, 'message.model')
    if (!event.parent_tool_use_id) {
      this.envelope = undefined
      // The starting name keeps what the API drops, such as a context size or a provider's prefix.
      if (model && !model.startsWith('<')) this.model = this.startingModel?.includes(model) ? this.startingModel : model
    }
    for (const block of listAt(event, 'message.content')) {
      const name = stringAt(block, 'name')
      if (at(block, 'type') !== 'tool_use' || name === undefined || name === 'StructuredOutput') continue
      this.usedTools = true
      this.note(`${name} ${SUBJECTS.map((key) => stringAt(block, `input.${key}`)).find(Boolean) ?? ''}`)
    }
  }

  private note(activity: string): void {
    this.lastActivity = oneLine(clip(activity, 160))
    this.onActivity(this.lastActivity)
  }
}
