import { createServer, request as forward } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import type { Script } from './api.js'
import type { Box } from './box.js'

/** GitHub's token service and an exchange that takes each token once, on loopback and in front of a scripted API. */
export async function federated(box: Box, script: Script, { expiresIn = 3600, lifeSeconds = 300 } = {}) {
  const api = await box.real(script)
  /** `exchangeFailures` are the statuses of the next exchanges, each of which still spends its token. */
  const trouble = { refuses: false, identityStatus: 200, exchangeFailures: [] }
  const state = { api, issued: [], audiences: [], exchanges: [], env: {}, ...trouble }
  const unspent = new Map<string, number>()
  const server = createServer((incoming, response) => {
    const reply = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
    const url = new URL(incoming.url, 'http://127.0.0.1')
    if (url.pathname === '/identity') {
      if (state.identityStatus !== 200) return reply(state.identityStatus, { message: 'Not for this job' })
      const exp = Date.now() / 1000 + lifeSeconds
      const value = `header.${Buffer.from(JSON.stringify({ exp })).toString('base64url')}.MADEUP-${state.issued.length}`
      unspent.set(value, exp)
      state.issued.push(value)
      state.audiences.push(url.searchParams.get('audience'))
      return reply(200, { value })
    }
    if (url.pathname !== '/v1/oauth/token') {
      const { method, headers } = incoming
      const onward = forward(api.url + incoming.url, { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      )
      return incoming.pipe(onward).on('error', () => response.destroy())
    }
    void json(incoming).then((body: { assertion: string }) => {
      const isGood = unspent.get(body.assertion) > Date.now() / 1000 && !state.refuses
      unspent.delete(body.assertion)
      if (!isGood) return reply(401, { error: 'invalid_grant' })
      const failure = state.exchangeFailures.shift()
      if (failure === 'hang up') return response.destroy()
      if (failure) return reply(failure, { error: 'scripted' })
      const access_token = `MADEUP-access-${state.exchanges.push(body)}`
      reply(200, { access_token, token_type: 'Bearer', expires_in: expiresIn })
    })
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  box.cleanups.push(() => server.close().closeAllConnections())
  box.env.ANTHROPIC_BASE_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  state.env = {
    ACTIONS_ID_TOKEN_REQUEST_URL: `${box.env.ANTHROPIC_BASE_URL}/identity?version=1`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'made-up-request-token',
  }
  return state
}
