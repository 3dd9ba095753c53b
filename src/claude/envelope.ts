import { at, isObject, listAt, numberAt, stringAt, type JsonObject } from '../system/json.js'

export interface Spend {
  inputTokens: number
  outputTokens: number
  cacheCreationInputTokens: number
  cacheReadInputTokens: number
  turns: number
  costUsd: number
}

/** Claude Code's `result` event. */
export interface Envelope {
  subtype: string
  isError: boolean
  result: string
  structured: unknown
  sessionId: string | undefined
  stopReason: string | undefined
  terminalReason: string | undefined
  apiStatus: number | undefined
  apiError: string | undefined
  errors: string[]
  /** Claude Code dealt with the prompt itself, as it does with a slash command. */
  unasked: boolean
  /** The model that wrote the most. */
  model: string | undefined
  spend: Spend
}

export function readEnvelope(event: JsonObject): Envelope {
  const subtype = stringAt(event, 'subtype') ?? 'success'
  const amount = (path: string): number => numberAt(event, path) ?? 0
  const byModel = at(event, 'modelUsage')
  const written = (usage: unknown): number => numberAt(usage, 'outputTokens') ?? 0
  return {
    subtype,
    isError: (event.is_error ?? false) !== false || subtype !== 'success',
    result: stringAt(event, 'result') ?? '',
    structured: event.structured_output ?? undefined,
    sessionId: stringAt(event, 'session_id'),
    stopReason: stringAt(event, 'stop_reason'),
    terminalReason: stringAt(event, 'terminal_reason'),
    apiStatus: numberAt(event, 'api_error_status'),
    apiError: stringAt(event, 'api_error'),
    errors: listAt(event, 'errors').filter((error) => typeof error === 'string'),
    unasked: event.num_turns === 0,
    model: Object.entries(isObject(byModel) ? byModel : {}).sort(([, a], [, b]) => written(b) - written(a))[0]?.[0],
    spend: {
      inputTokens: amount('usage.input_tokens'),
      outputTokens: amount('usage.output_tokens'),
      cacheCreationInputTokens: amount('usage.cache_creation_input_tokens'),
      cacheReadInputTokens: amount('usage.cache_read_input_tokens'),
      turns: amount('num_turns'),
      costUsd: amount('total_cost_usd'),
    },
  }
}
