import type { HttpClient } from '@actions/http-client'
import { once, setMaxListeners } from 'node:events'
import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http'
import { asFault, codeOf, Fault } from '../base/fault.js'
import { parseJson, stringAt } from '../base/json.js'
import { clip, oneLine } from '../base/text.js'
import { pause, withLimit } from '../base/time.js'
import { VERSION } from '../base/version.js'

const LARGEST_RESPONSE = 32 * 2 ** 20
const RETRY_PAUSES_MS = [250, 1000]

export interface Request {
  method: 'GET' | 'POST' | 'PATCH' | 'PUT'
  url: string
  headers: OutgoingHttpHeaders
  /** An object is sent as JSON. */
  body?: string | object
  limitMs: number
}

export interface Response {
  status: number
  headers: IncomingHttpHeaders
  text: string
}

/** The server answered, and the answer was not a success. */
export class HttpFault extends Fault {
  readonly status: number

  constructor(status: number, explanation: string) {
    super(`status ${status} ${clip(oneLine(explanation), 300)}`.trim())
    this.status = status
  }
}

/** Sends a request that is safe to repeat, again if the server fails or drops the connection. */
export async function sendWithRetries(request: Request, signal: AbortSignal): Promise<Response> {
  for (const pauseMs of RETRY_PAUSES_MS) {
    try {
      return await send(request, signal)
    } catch (error) {
      const serverFailed = error instanceof HttpFault && error.status >= 500
      if (!serverFailed && codeOf(error) !== 'ECONNRESET') throw error
    }
    await pause(pauseMs, signal)
  }
  return send(request, signal)
}

/** Sends a request once, through the runner's proxy. Any status but 2xx is an HttpFault. */
export async function send(request: Request, signal: AbortSignal): Promise<Response> {
  // Many requests share one signal, and Node warns of a leak from the eleventh listener on.
  setMaxListeners(0, signal)
  // Our limit must come first: the client's own timeout quotes the address, which may be a signed
  // one.
  const options = { keepAlive: true, socketTimeout: 2 * request.limitMs }
  // It brings Node's HTTP and TLS with it, which most runs of the CLI never need.
  const http = await import('@actions/http-client')
  const client = new http.HttpClient(`clr-action/${VERSION}`, [], options)
  try {
    const response = await withLimit(
      signal,
      request.limitMs,
      new Fault('no answer in time'),
      (limit) => Promise.race([exchange(client, request), rejectOnAbort(limit)]),
    )
    if (response.status >= 200 && response.status < 300) return response
    throw new HttpFault(response.status, explanationIn(response))
  } finally {
    client.dispose()
  }
}

async function exchange(
  client: HttpClient,
  { method, url, headers, body }: Request,
): Promise<Response> {
  const { message } =
    typeof body === 'object'
      ? await client.request(method, url, JSON.stringify(body), {
          'content-type': 'application/json',
          ...headers,
        })
      : await client.request(method, url, body ?? null, headers)
  let text = ''
  for await (const chunk of message.setEncoding('utf8')) {
    text += chunk as string
    if (text.length > LARGEST_RESPONSE) throw new Fault('the response is too large')
  }
  return { status: message.statusCode ?? 0, headers: message.headers, text }
}

async function rejectOnAbort(signal: AbortSignal): Promise<never> {
  await once(signal, 'abort')
  throw asFault(signal.reason)
}

/** The REST API explains a failure in `message`, and the Actions cache in `msg`. */
function explanationIn(response: Response): string {
  const json = parseJson(response.text)
  return stringAt(json, 'message') ?? stringAt(json, 'msg') ?? ''
}
