import { at, isObject, listAt, numberAt, stringAt, type JsonObject } from '../../base/json.js'

export interface Tokens {
  inputTokens: number
  outputTokens: number
  cacheCreationInputTokens: number
  cacheReadInputTokens: number
}

export interface Spend extends Tokens {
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
  /** The tool calls that were not permitted. */
  denials: { tool: string; input: unknown }[]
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
  const models = Object.entries(isObject(byModel) ? byModel : {})
  // At the budget limit `usage` misses the last request. `modelUsage` has it, but also counts a
  // continued conversation's past.
  const tokens = (field: string, perModel: string): number =>
    subtype === 'error_max_budget_usd' && models.length > 0
      ? models.reduce((sum, [, usage]) => sum + (numberAt(usage, perModel) ?? 0), 0)
      : amount(`usage.${field}`)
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
    denials: listAt(event, 'permission_denials').map((denial) => ({
      tool: stringAt(denial, 'tool_name') ?? 'A tool',
      input: at(denial, 'tool_input'),
    })),
    unasked: event.num_turns === 0,
    model: models.toSorted(([, a], [, b]) => written(b) - written(a))[0]?.[0],
    spend: {
      inputTokens: tokens('input_tokens', 'inputTokens'),
      outputTokens: tokens('output_tokens', 'outputTokens'),
      cacheCreationInputTokens: tokens('cache_creation_input_tokens', 'cacheCreationInputTokens'),
      cacheReadInputTokens: tokens('cache_read_input_tokens', 'cacheReadInputTokens'),
      turns: amount('num_turns'),
      costUsd: amount('total_cost_usd'),
    },
  }
}
