import { digest } from '../base/digest.js'
import { Fault } from '../base/fault.js'
import { at, numberAt, stringAt } from '../base/json.js'
import type { CacheService } from './cache-service.js'
import { succeeded, withHttp, type Send } from './http.js'

// This speaks to the cache service directly. @actions/cache stores archives and unpacks them to whatever paths
// they name, so whoever can write the cache, as a pull request's author can, could replace any file in the job.

const LIMIT_MS = 10_000
const FORMAT = digest('clr-action verdict')

/** The newest entry whose key starts with `prefix`. */
export function download(service: CacheService, prefix: string, signal: AbortSignal): Promise<string | undefined> {
  return withHttp(LIMIT_MS, signal, async (send) => {
    const found =
      service.version === 2
        ? await twirp(service, send, 'GetCacheEntryDownloadURL', {
            key: prefix,
            restore_keys: [prefix],
            version: FORMAT,
          })
        : await legacy(service, send, 'GET', `cache?keys=${prefix},${prefix}&version=${FORMAT}`)
    const url = stringAt(found, 'signed_download_url') || stringAt(found, 'archiveLocation')
    return url ? succeeded(await send('GET', url, {})).text : undefined
  })
}

export function upload(service: CacheService, key: string, text: string, signal: AbortSignal): Promise<void> {
  const size = Buffer.byteLength(text)
  const entry = { key, version: FORMAT }
  const binary = { 'content-type': 'application/octet-stream' }
  return withHttp(LIMIT_MS, signal, async (send) => {
    if (service.version === 1) {
      const id = numberAt(await legacy(service, send, 'POST', 'caches', { ...entry, cacheSize: size }), 'cacheId') ?? 0
      await legacy(service, send, 'PATCH', `caches/${id}`, text, {
        ...binary,
        'content-range': `bytes 0-${size - 1}/*`,
      })
      await legacy(service, send, 'POST', `caches/${id}`, { size })
      return
    }
    const created = await twirp(service, send, 'CreateCacheEntry', entry)
    const url = stringAt(created, 'signed_upload_url')
    if (!url) throw new Fault(stringAt(created, 'message') ?? 'the entry was refused')
    succeeded(await send('PUT', url, { ...binary, 'x-ms-blob-type': 'BlockBlob' }, text))
    const finalized = await twirp(service, send, 'FinalizeCacheEntryUpload', { ...entry, size_bytes: String(size) })
    if (at(finalized, 'ok') !== true) throw new Fault(stringAt(finalized, 'message') ?? 'the entry was not kept')
  })
}

async function twirp({ url, token }: CacheService, send: Send, method: string, body: object): Promise<unknown> {
  const endpoint = new URL(`/twirp/github.actions.results.api.v1.CacheService/${method}`, url).href
  return succeeded(await send('POST', endpoint, { authorization: `Bearer ${token}` }, body)).json
}

async function legacy(
  { url, token }: CacheService,
  send: Send,
  method: string,
  path: string,
  body?: string | object,
  more = {},
): Promise<unknown> {
  const headers = { authorization: `Bearer ${token}`, accept: 'application/json;api-version=6.0-preview.1', ...more }
  return succeeded(await send(method, `${url}_apis/artifactcache/${path}`, headers, body)).json
}
