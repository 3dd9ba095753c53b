import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text as readText } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

/** One scripted reply of the Messages API. */
export interface Reply {
  text?: string
  tool?: { name: string; input: unknown }
  stop?: string
  inputTokens?: number
  status?: number
  message?: string
  headers?: Record<string, string>
  delayMs?: number
  fault?: 'stall' | 'cut-in-block' | 'cut-after-block' | 'html'
}

export interface Request {
  raw: string
  body
  headers: IncomingHttpHeaders
  /** The text blocks of the user's turns. */
  texts: string[]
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
export async function startApi(script: Script) {
  const requests: Request[] = []
  const server = createServer((incoming, response) => {
    void readText(incoming).then(
      async (raw) => {
        if (!incoming.url?.startsWith('/v1/messages?')) return void response.writeHead(404).end()
        const body = JSON.parse(raw)
        const request = { raw, body, headers: incoming.headers, texts: userTexts(body) }
        const reply = pick(api.script, request, requests.push(request) - 1)
        if (reply.delayMs) await sleep(reply.delayMs, undefined, { ref: false })
        send(response, reply, body, requests.length)
      },
      () => response.destroy(),
    )
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  const api = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    script,
    requests,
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

function send(response: ServerResponse, reply: Reply, body, serial: number) {
  const json = (status, value) =>
    response.writeHead(status, { 'content-type': 'application/json', ...reply.headers }).end(JSON.stringify(value))
  if (reply.status) {
    const error = { type: ERROR_TYPES[reply.status] ?? 'api_error', message: reply.message ?? 'scripted failure' }
    return json(reply.status, { type: 'error', error })
  }
  if (reply.fault === 'html') return response.writeHead(200, { 'content-type': 'text/html' }).end('<html>proxy</html>')

  const block = reply.tool
    ? { type: 'tool_use', id: `toolu_${serial}`, ...reply.tool }
    : { type: 'text', text: reply.text ?? '' }
  const stop_reason = reply.stop ?? (reply.tool ? 'tool_use' : 'end_turn')
  const usage = { input_tokens: reply.inputTokens ?? 100, output_tokens: 20 }
  const message = { id: `msg_${serial}`, type: 'message', role: 'assistant', model: body.model, usage }
  if (!body.stream) return reply.fault ? response.destroy() : json(200, { ...message, content: [block], stop_reason })

  const emit = (type, fields = {}) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`)
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  emit('message_start', { message: { ...message, content: [] } })
  emit('content_block_start', { index: 0, content_block: { ...block, ...(reply.tool ? { input: {} } : { text: '' }) } })
  const delta = reply.tool
    ? { type: 'input_json_delta', partial_json: JSON.stringify(reply.tool.input) }
    : { type: 'text_delta', text: reply.text ?? '' }
  emit('content_block_delta', { index: 0, delta })
  if (reply.fault === 'stall') return
  if (reply.fault === 'cut-in-block') return setTimeout(() => response.destroy(), 20)
  emit('content_block_stop', { index: 0 })
  if (reply.fault === 'cut-after-block') return setTimeout(() => response.destroy(), 20)
  emit('message_delta', { delta: { stop_reason }, usage })
  emit('message_stop')
  response.end()
}
