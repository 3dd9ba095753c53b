import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text as readText } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { invalidMarks, PromptCache } from './prompt-cache.js'

/** One scripted reply of the Messages API. */
export interface Reply {
  text?: string
  tool?: { name: string; input: unknown }
  /** Several content blocks, in place of `text` or `tool`. */
  blocks?: Reply[]
  stop?: string
  stopDetails?: object
  inputTokens?: number
  status?: number
  message?: string
  headers?: Record<string, string>
  /** The wait before the reply begins. */
  delayMs?: number
  /** The wait between its beginning and its end. */
  finishMs?: number
  fault?: 'stall' | 'cut-in-block' | 'cut-after-block' | 'html'
}

export interface Request {
  raw: string
  body
  headers: IncomingHttpHeaders
  /** The text blocks of the user's turns. */
  texts: string[]
  /** All of `texts` together. */
  prompt: string
  /** What it was billed, if the API bills and accepted it. */
  usage?
}

export interface Rules {
  /** Count tokens, and bill them by the prompt cache's rules. Otherwise each request is 100 tokens. */
  bills?: boolean
  /** The context window, in tokens. */
  window?: number
}

export type Script = Reply | Reply[] | ((request: Request, index: number) => Reply)

export const verdict = (answer, reason = `Scripted reason for ${answer}.`, findings: unknown[] = []): Reply => ({
  tool: { name: 'StructuredOutput', input: { reason, findings, answer } },
})

const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  529: 'overloaded_error',
}

/** A Messages API on loopback that answers from a script. A list's last reply repeats. */
export async function startApi(script: Script, rules: Rules = {}) {
  const cache = new PromptCache()
  const requests: Request[] = []
  const server = createServer((incoming, response) => {
    void readText(incoming).then(
      async (raw) => {
        if (!/^\/v1\/messages\?|:streamRawPredict$|\/invoke/.test(incoming.url))
          return void response.writeHead(404).end()
        const body = JSON.parse(raw)
        const texts = userTexts(body)
        const request: Request = { raw, body, headers: incoming.headers, texts, prompt: texts.join('\n') }
        const serial = requests.push(request)
        const bill = rules.bills || rules.window ? cache.bill(body) : undefined
        const tooLong =
          bill?.tokens > rules.window && `prompt is too long: ${bill.tokens} tokens > ${rules.window} maximum`
        const refusal = invalidMarks(body) ?? tooLong
        const reply = refusal ? { status: 400, message: refusal } : pick(api.script, request, serial - 1)
        if (reply.delayMs) await sleep(reply.delayMs, undefined, { ref: false })
        if (!reply.status) {
          bill?.begin()
          request.usage = bill?.usage
        }
        await send(response, reply, request, serial)
      },
      () => response.destroy(),
    )
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  const api = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    script,
    requests,
    cache,
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
  return api
}

function pick(script: Script, request: Request, index: number): Reply {
  if (typeof script === 'function') return script(request, index)
  return Array.isArray(script) ? script[Math.min(index, script.length - 1)] : script
}

function userTexts(body): string[] {
  return body.messages
    .filter((message) => message.role === 'user')
    .flatMap(({ content }) => (typeof content === 'string' ? [content] : content.flatMap((block) => block.text ?? [])))
}

async function send(response: ServerResponse, reply: Reply, { body, usage: billed }: Request, serial: number) {
  const json = (status, value) =>
    response.writeHead(status, { 'content-type': 'application/json', ...reply.headers }).end(JSON.stringify(value))
  if (reply.status) {
    const error = { type: ERROR_TYPES[reply.status] ?? 'api_error', message: reply.message ?? 'scripted failure' }
    return json(reply.status, { type: 'error', error })
  }
  if (reply.fault === 'html') return response.writeHead(200, { 'content-type': 'text/html' }).end('<html>proxy</html>')

  const content = (reply.blocks ?? [reply]).map(({ tool, text = '' }, index) =>
    tool ? { type: 'tool_use', id: `toolu_${serial}_${index}`, ...tool } : { type: 'text', text },
  )
  const stop_reason = reply.stop ?? (content.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn')
  const usage = { input_tokens: reply.inputTokens ?? 100, output_tokens: 20, ...billed }
  const message = { id: `msg_${serial}`, type: 'message', role: 'assistant', model: body.model, usage }
  if (!body.stream) {
    return reply.fault ? response.destroy() : json(200, { ...message, content, stop_reason })
  }

  const emit = (type, fields = {}) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`)
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  emit('message_start', { message: { ...message, content: [] } })
  if (reply.finishMs) await sleep(reply.finishMs, undefined, { ref: false })
  for (const [index, block] of content.entries()) {
    const isTool = block.type === 'tool_use'
    emit('content_block_start', { index, content_block: { ...block, ...(isTool ? { input: {} } : { text: '' }) } })
    const delta = isTool
      ? { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }
      : { type: 'text_delta', text: block.text }
    emit('content_block_delta', { index, delta })
    if (reply.fault === 'stall') return
    if (reply.fault === 'cut-in-block') return setTimeout(() => response.destroy(), 20)
    emit('content_block_stop', { index })
  }
  if (reply.fault === 'cut-after-block') return setTimeout(() => response.destroy(), 20)
  emit('message_delta', { delta: { stop_reason, stop_details: reply.stopDetails }, usage })
  emit('message_stop')
  response.end()
}
