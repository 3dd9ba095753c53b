import type { Redact } from '../../auth/redact.js'
import {
  isObject,
  listAt,
  numberAt,
  parseJson,
  stringAt,
  type JsonObject,
} from '../../base/json.js'
import { clip, oneLine } from '../../base/text.js'
import type { WireFormat } from '../invocation/build.js'
import { CommandWatch } from './commands.js'
import { Dialogue, type DialogueListener } from './dialogue.js'
import { readEnvelope, type Envelope } from './envelope.js'

export const EVENT_LIMIT = 64 * 2 ** 20
const STRAY_TEXT_LIMIT = 2 ** 20

/** Tool results are most of a stream's bytes, and only a sandbox's failure is needed from them. */
const TOOL_RESULT = Buffer.from('{"type":"user",')

export interface OutputListener extends DialogueListener {
  /** One line on what Claude Code is doing now. */
  onActivity: (line: string) => void
  /** Claude Code is about to repeat a request that failed. */
  onRetry?: () => void
}

/** What is known so far from the lines that Claude Code has printed. */
export class Output {
  readonly dialogue: Dialogue
  readonly commands: CommandWatch
  /** The last result, unless more of the conversation has followed it. */
  envelope: Envelope | undefined
  /** The envelope's own line. */
  envelopeText = ''
  /** Something began as JSON, so an answer that is not in an envelope cannot be trusted. */
  sawJson = false
  oversized = false
  keyRejected = false
  /** Claude Code replaced the start of the conversation with a summary. */
  compacted = false
  /** After a refusal, Claude Code let another model answer. */
  swappedModel = false
  /** While these run, Claude Code stays on after a result and will give another. */
  backgroundTasks = 0
  toolResultBytes = 0
  /** How long Claude Code waited before it last repeated a request. */
  lastRetryDelayMs: number | undefined
  /** What the API said of the last request that it refused. */
  serverMessage = ''
  version: string | undefined
  lastActivity: string | undefined
  private readonly kept: string[] = []
  private keptBytes = 0
  private startingModel: string | undefined

  constructor(
    readonly format: WireFormat,
    private readonly redact: Redact,
    private readonly listener: OutputListener,
  ) {
    this.commands = new CommandWatch(redact)
    this.dialogue = new Dialogue({
      ...listener,
      onToolCall: (call) => {
        this.note(`${call.tool} ${call.subject}`)
        listener.onToolCall?.(call)
      },
    })
  }

  /** All that was printed; of a stream, only what was not an event. */
  get text(): string {
    return this.kept.join('')
  }

  /** The model that answered. */
  get model(): string | undefined {
    const { model } = this.dialogue
    if (model === undefined) return this.envelope?.model
    // The name that Claude Code started with keeps what the API drops: a provider's prefix, a
    // revision or a context size.
    const bareName = this.startingModel?.replace(
      /^.*anthropic\.|(-v\d+(:\d+)?|@\w+)?(\[\w+\])?$/g,
      '',
    )
    return bareName === model ? this.startingModel : model
  }

  /** Gives the line as redacted text, if it had to be read. */
  accept(line: Buffer): string | undefined {
    const streaming = this.format === 'stream-json'
    if (streaming && TOOL_RESULT.equals(line.subarray(0, TOOL_RESULT.length))) {
      this.toolResultBytes += line.length
      this.commands.readResults(line)
      return undefined
    }
    const text = this.redact(line.toString())
    // In text format every line is the model's, which must not be able to pose as an envelope.
    const isEvent = this.format !== 'text' && this.parse(text)
    if (streaming && (isEvent || this.keptBytes > STRAY_TEXT_LIMIT)) return text
    this.keptBytes += line.length
    if (this.keptBytes > EVENT_LIMIT) this.oversized = true
    else this.kept.push(text)
    return text
  }

  finish(): void {
    // In json format the envelope may be spread over many lines.
    if (this.format === 'json' && !this.envelope && this.kept.length > 1) this.parse(this.text)
    this.dialogue.finish()
  }

  noteRetry(attempt: number | undefined, status: number | undefined): void {
    // One 401 is how Claude Code learns to refresh a token. The second means the credential is bad.
    if (status === 401 && (attempt ?? 0) >= 2) this.keyRejected = true
    const cause = status === undefined ? 'a connection failure' : `status ${status}`
    this.note(`API retry ${attempt ?? ''} after ${cause}`)
    this.listener.onRetry?.()
  }

  private parse(text: string): boolean {
    if (!/^\s*(\{|\[\s*(\{|$))/.test(text)) return false
    this.sawJson = true
    const value = parseJson(text)
    // What was cut off may have been a later result, so an earlier one no longer counts.
    if (value === undefined) this.envelope = undefined
    for (const event of Array.isArray(value) ? value : [value]) {
      if (isObject(event)) this.read(event, text)
    }
    return value !== undefined
  }

  private read(event: JsonObject, text: string): void {
    switch (event.type === 'system' ? event.subtype : event.type) {
      case 'result':
        this.envelope = readEnvelope(event)
        this.envelopeText = text
        break
      case 'assistant':
        if (!event.parent_tool_use_id) this.envelope = undefined
        this.serverMessage = stringAt(event, 'api_error_params.server_message') ?? ''
        this.dialogue.readMessage(event)
        this.commands.readCalls(event)
        break
      case 'stream_event':
        this.dialogue.readPartial(event)
        break
      case 'api_retry':
        this.lastRetryDelayMs = numberAt(event, 'retry_delay_ms') ?? 0
        this.noteRetry(numberAt(event, 'attempt'), numberAt(event, 'error_status'))
        break
      case 'background_tasks_changed':
        this.backgroundTasks = listAt(event, 'tasks').length
        break
      case 'compact_boundary':
        this.compacted = true
        break
      case 'model_refusal_fallback':
        this.swappedModel = true
        break
      case 'init':
        this.envelope = undefined
        this.startingModel = stringAt(event, 'model')
        this.version = stringAt(event, 'claude_code_version')
        this.lastActivity = 'waiting for the model'
    }
  }

  private note(activity: string): void {
    this.lastActivity = oneLine(clip(activity, 160))
    this.listener.onActivity(this.lastActivity)
  }
}
