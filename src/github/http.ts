import { HttpClient } from '@actions/http-client'
import { once } from 'node:events'
import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http'
import { asFault, Fault } from '../base/fault.js'
import { parseJson, stringAt } from '../base/json.js'
import { withLimit } from '../base/time.js'
import { VERSION } from '../base/version.js'

const LARGEST_RESPONSE = 32 * 2 ** 20

export interface Response {
  status: number
  headers: IncomingHttpHeaders
  text: string
  json: unknown
}

/** An object is sent as JSON. */
export type Send = (
  method: string,
  url: string,
  headers: OutgoingHttpHeaders,
  body?: string | object,
) => Promise<Response>

/** Does some requests through the runner's proxy, and drops them all at `limitMs` or when `signal` aborts. */
export function withHttp<T>(limitMs: number, signal: AbortSignal, work: (send: Send) => Promise<T>): Promise<T> {
  const client = new HttpClient(`clr-action/${VERSION}`, [], { keepAlive: true, socketTimeout: limitMs })
  return withLimit(signal, limitMs, new Fault('no answer in time'), (limit) => {
    const send: Send = async (method, url, headers, body) => {
      limit.throwIfAborted()
      const isJson = typeof body === 'object'
      const allHeaders = isJson ? { 'content-type': 'application/json', ...headers } : headers
      const { message } = await client.request(method, url, isJson ? JSON.stringify(body) : (body ?? null), allHeaders)
      let text = ''
      for await (const chunk of message.setEncoding('utf8')) {
        text += chunk as string
        if (text.length > LARGEST_RESPONSE) throw new Fault('the response is too large')
      }
      return { status: message.statusCode ?? 0, headers: message.headers, text, json: parseJson(text) }
    }
    return Promise.race([work(send), once(limit, 'abort').then(() => Promise.reject(asFault(limit.reason)))])
  }).finally(() => client.dispose())
}

export function succeeded(response: Response): Response {
  if (response.status >= 200 && response.status < 300) return response
  throw new Fault(`status ${response.status} ${stringAt(response.json, 'message') ?? ''}`.trim())
}
