import { at, listAt, numberAt, stringAt, type JsonObject } from '../../base/json.js'
import type { Tokens } from './envelope.js'

/**
 * What the model may have meant as an answer. Text beside a tool call is an aside, and often just a
 * thought.
 */
export type Statement = { structured: unknown } | { text: string; isAside: boolean }

/** A use of a tool, without any file's contents. */
export interface ToolCall {
  tool: string
  /** The file or folder that it names. */
  path: string | undefined
  /** A few words on what it is about. */
  subject: string
}

export interface DialogueListener {
  onStatement?: (statement: Statement) => void
  onToolCall?: (call: ToolCall) => void
  /** The API has begun a reply, or has told more of what one costs. */
  onTokens?: (total: Tokens, model: string | undefined) => void
}

/** The arguments that say what a tool call is about without quoting a file's contents. */
const SUBJECTS = ['file_path', 'notebook_path', 'pattern', 'description', 'url', 'query']

const TOKEN_FIELDS: [keyof Tokens, string][] = [
  ['inputTokens', 'input_tokens'],
  ['outputTokens', 'output_tokens'],
  ['cacheCreationInputTokens', 'cache_creation_input_tokens'],
  ['cacheReadInputTokens', 'cache_read_input_tokens'],
]

export const NO_TOKENS: Tokens = {
  inputTokens: 0,
  outputTokens: 0,
  cacheCreationInputTokens: 0,
  cacheReadInputTokens: 0,
}

export function readToolCall(tool: string, input: unknown): ToolCall {
  const path = stringAt(input, 'file_path') ?? stringAt(input, 'path')
  return { tool, path, subject: SUBJECTS.map((key) => stringAt(input, key)).find(Boolean) ?? '' }
}

/** One message of the model's. Claude Code reports it a block at a time. */
interface Turn {
  id: string | undefined
  text: string
  structured: unknown
  usesTools: boolean
  tokens: Tokens
}

/** What the model has said and done so far. Only its latest turn is kept whole. */
export class Dialogue {
  /** The model that last spoke, as the API names it. */
  model: string | undefined
  readonly toolCalls: ToolCall[] = []
  readonly tokens = { ...NO_TOKENS }
  private turn: Turn | undefined

  constructor(private readonly listener: DialogueListener) {}

  /** The latest turn, if the model meant it to be the last. */
  get closing(): { text: string; structured: unknown } | undefined {
    return this.turn?.usesTools ? undefined : this.turn
  }

  /** Reads an `assistant` event. */
  readMessage(event: JsonObject): void {
    // Claude Code reports its own errors as messages of a model named "<synthetic>".
    if (stringAt(event, 'message.model')?.startsWith('<')) return
    const turn = event.parent_tool_use_id ? undefined : this.enterTurn(event.message)
    for (const block of listAt(event, 'message.content')) {
      const tool = at(block, 'type') === 'tool_use' ? stringAt(block, 'name') : undefined
      const input = at(block, 'input')
      if (tool === undefined) {
        if (turn) turn.text += stringAt(block, 'text') ?? ''
      } else if (tool === 'StructuredOutput') {
        if (turn) turn.structured = input
        this.listener.onStatement?.({ structured: input })
      } else {
        if (turn) turn.usesTools = true
        if (/^structured.?output$/i.test(tool)) this.listener.onStatement?.({ structured: input })
        const call = readToolCall(tool, input)
        this.toolCalls.push(call)
        this.listener.onToolCall?.(call)
      }
    }
  }

  /** Reads a `stream_event`, which shows a reply's start and its final token counts. */
  readPartial({ event, parent_tool_use_id: parent }: JsonObject): void {
    if (parent) return
    if (at(event, 'type') === 'message_start') this.enterTurn(at(event, 'message'))
    if (at(event, 'type') === 'message_delta' && this.turn)
      this.count(this.turn, at(event, 'usage'))
  }

  /** Call when no more will be said. */
  finish(): void {
    if (this.turn?.text)
      this.listener.onStatement?.({ text: this.turn.text, isAside: this.turn.usesTools })
  }

  private enterTurn(message: unknown): Turn {
    const id = stringAt(message, 'id')
    if (this.turn === undefined || id === undefined || id !== this.turn.id) {
      this.finish()
      this.turn = {
        id,
        text: '',
        structured: undefined,
        usesTools: false,
        tokens: { ...NO_TOKENS },
      }
    }
    this.model = stringAt(message, 'model') ?? this.model
    this.count(this.turn, at(message, 'usage'))
    return this.turn
  }

  /** Each report of a turn's usage is a running total for that turn. */
  private count(turn: Turn, usage: unknown): void {
    for (const [name, field] of TOKEN_FIELDS) {
      const more = Math.max(0, (numberAt(usage, field) ?? 0) - turn.tokens[name])
      turn.tokens[name] += more
      this.tokens[name] += more
    }
    this.listener.onTokens?.(this.tokens, this.model)
  }
}
