// This speaks to the cache service directly. @actions/cache stores archives and unpacks them to
// whatever paths they name, so whoever can write the cache, as a pull request's author can, could
// replace any file in the job.

import { digest } from '../base/digest.js'
import { Fault } from '../base/fault.js'
import { at, numberAt, parseJson, stringAt } from '../base/json.js'
import type { CacheService } from './cache-service.js'
import { sendWithRetries, type Request } from './http.js'

const CALL_LIMIT_MS = 10_000
/** Time for 30 entries of 8 MB to share a line of 20 Mbit/s. */
const TRANSFER_LIMIT_MS = 120_000
/** The service finds only entries that were stored with the same `version`. */
const FORMAT = digest('clr-action verdict')
const BINARY = { 'content-type': 'application/octet-stream' }

/** The newest entry whose key starts with `prefix`. */
export async function download(
  service: CacheService,
  prefix: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const find = service.version === 1 ? findInVersion1 : findInVersion2
  const url = await find(service, prefix, signal)
  if (!url) return undefined
  const entry = await sendWithRetries(
    { method: 'GET', url, headers: {}, limitMs: TRANSFER_LIMIT_MS },
    signal,
  )
  return entry.text
}

export function upload(
  service: CacheService,
  key: string,
  text: string,
  signal: AbortSignal,
): Promise<void> {
  const store = service.version === 1 ? storeInVersion1 : storeInVersion2
  return store(service, key, text, signal)
}

async function findInVersion2(
  service: CacheService,
  prefix: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const wanted = { key: prefix, restore_keys: [prefix], version: FORMAT }
  const found = await call(version2Request(service, 'GetCacheEntryDownloadURL', wanted), signal)
  return stringAt(found, 'signed_download_url')
}

async function storeInVersion2(
  service: CacheService,
  key: string,
  text: string,
  signal: AbortSignal,
): Promise<void> {
  const entry = { key, version: FORMAT }
  const created = await call(version2Request(service, 'CreateCacheEntry', entry), signal)
  const url = stringAt(created, 'signed_upload_url')
  if (!url) throw new Fault(stringAt(created, 'message') || 'the entry was refused')

  const headers = { ...BINARY, 'x-ms-blob-type': 'BlockBlob' }
  await call({ method: 'PUT', url, headers, body: text, limitMs: TRANSFER_LIMIT_MS }, signal)

  const uploaded = { ...entry, size_bytes: String(Buffer.byteLength(text)) }
  const finalized = await call(
    version2Request(service, 'FinalizeCacheEntryUpload', uploaded),
    signal,
  )
  if (at(finalized, 'ok') !== true)
    throw new Fault(stringAt(finalized, 'message') || 'the entry was not kept')
}

function version2Request(service: CacheService, procedure: string, body: object): Request {
  const url = new URL(`/twirp/github.actions.results.api.v1.CacheService/${procedure}`, service.url)
    .href
  const headers = { authorization: `Bearer ${service.token}` }
  return { method: 'POST', url, headers, body, limitMs: CALL_LIMIT_MS }
}

async function findInVersion1(
  service: CacheService,
  prefix: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  // The first key must match exactly, and the later ones match as prefixes.
  const path = `cache?keys=${prefix},${prefix}&version=${FORMAT}`
  const found = await call(version1Request(service, 'GET', path), signal)
  return stringAt(found, 'archiveLocation')
}

async function storeInVersion1(
  service: CacheService,
  key: string,
  text: string,
  signal: AbortSignal,
): Promise<void> {
  const size = Buffer.byteLength(text)
  const entry = { key, version: FORMAT, cacheSize: size }
  const reserved = await call(version1Request(service, 'POST', 'caches', entry), signal)
  const id = numberAt(reserved, 'cacheId')
  if (id === undefined) throw new Fault('the entry was refused')

  const transfer = version1Request(service, 'PATCH', `caches/${id}`, text)
  const headers = { ...transfer.headers, ...BINARY, 'content-range': `bytes 0-${size - 1}/*` }
  await call({ ...transfer, headers, limitMs: TRANSFER_LIMIT_MS }, signal)

  await call(version1Request(service, 'POST', `caches/${id}`, { size }), signal)
}

function version1Request(
  service: CacheService,
  method: Request['method'],
  path: string,
  body?: Request['body'],
): Request {
  const url = `${service.url}_apis/artifactcache/${path}`
  const headers = {
    authorization: `Bearer ${service.token}`,
    accept: 'application/json;api-version=6.0-preview.1',
  }
  return { method, url, headers, body, limitMs: CALL_LIMIT_MS }
}

async function call(request: Request, signal: AbortSignal): Promise<unknown> {
  const response = await sendWithRetries(request, signal)
  return parseJson(response.text)
}
