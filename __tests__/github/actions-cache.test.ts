import { expect, test } from '@jest/globals'
import { getEventListeners } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { download, upload } from '../../src/github/actions-cache.js'
import { findCacheService } from '../../src/github/cache-service.js'
import { Box, ROOT } from '../support/box.js'

/** Version 2 of the cache service, on loopback. Version 1 is tested against act's own server. */
async function withService() {
  const box = new Box()
  const calls = box.fake("answer(call ? 'yes' : 'no')")
  const entries = []
  /** What to do with the next requests: a status to fail with, `reset`, or 200 to answer as usual. */
  const script = []
  const server = createServer(async (request, response) => {
    const bytes = await buffer(request)
    const status = script.shift() ?? 200
    if (status === 'reset') return request.socket.destroy()
    if (status !== 200) return response.writeHead(status).end('{"code":"internal","msg":"the service’s own words"}')
    const blob = entries[/^\/account\/container\/(\d+)/.exec(request.url)?.[1]]
    if (blob && request.method === 'PUT' && request.headers['x-ms-blob-type'] === 'BlockBlob')
      return void ((blob.bytes = bytes), response.writeHead(201).end())
    if (blob && request.method === 'GET') return response.end(blob.bytes)
    if (request.headers.authorization !== 'Bearer made-up-runtime-token') return response.writeHead(401).end('{}')
    const { key, version, restore_keys = [], size_bytes } = JSON.parse(bytes)
    const address = (entry) => `${url}account/container/${entries.indexOf(entry)}?sig=a`
    const same = entries.find((entry) => entry.key === key && entry.version === version)
    const found = entries.findLast(
      (entry) =>
        entry.done &&
        entry.version === version &&
        (entry === same || restore_keys.some((prefix) => entry.key.startsWith(prefix))),
    )
    const methods = {
      CreateCacheEntry: () =>
        same ? { ok: false } : { ok: true, signed_upload_url: address(entries[entries.push({ key, version }) - 1]) },
      FinalizeCacheEntryUpload: () => ({ ok: (same.done = same.bytes.length === Number(size_bytes)), entry_id: '1' }),
      GetCacheEntryDownloadURL: () =>
        found ? { ok: true, signed_download_url: address(found), matched_key: found.key } : { ok: false },
    }
    response.end(
      JSON.stringify(methods[request.url.replace('/twirp/github.actions.results.api.v1.CacheService/', '')]()),
    )
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  box.cleanups.push(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}/`
  const env = {
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RESULTS_URL: url,
    ACTIONS_RUNTIME_TOKEN: 'made-up-runtime-token',
  }
  const run = (more = {}) => box.action({ message: 'Is it?', expect: 'yes|no' }, { env: { ...env, ...more } })
  return { box, env, run, calls, entries, script, service: findCacheService(env) }
}

test('the loopback service is one that @actions/cache itself can use', async () => {
  const { box, env } = await withService()
  box.write('kept.txt', 'kept')
  box.write(
    'use.mjs',
    `import * as cache from '${ROOT}node_modules/@actions/cache/lib/cache.js'
    import fs from 'node:fs'
    await cache.saveCache(['kept.txt'], 'key-1')
    fs.rmSync('kept.txt')
    console.log('matched', await cache.restoreCache(['kept.txt'], 'key-', ['key-']))`,
  )
  expect((await box.sh('node use.mjs', { env: { ...env, RUNNER_TEMP: box.folder('temp') } })).stdout).toContain(
    'matched key-1',
  )
  expect(box.read('kept.txt')).toBe('kept')
})

test('a verdict is carried from one job to the next, and a forged one is not', async () => {
  const { run, entries } = await withService()
  expect((await run()).outputs).toMatchObject({ answer: 'no', cached: 'false' })
  expect((await run()).outputs).toMatchObject({ answer: 'no', cached: 'true' })
  entries[0].bytes = Buffer.from(entries[0].bytes.toString().replace('"answer":"no"', '"answer":"yes"'))
  expect((await run()).outputs.cached).toBe('false')
  expect((await run()).outputs.cached).toBe('true')
})

test('a read-only cache is not written, and a broken one is a warning', async () => {
  const { run, entries } = await withService()
  expect((await run({ ACTIONS_CACHE_MODE: 'read' })).stdout).not.toContain('::warning')
  expect(entries).toEqual([])
  const { code, stdout } = await run({ ACTIONS_RUNTIME_TOKEN: 'wrong' })
  expect([code, stdout.match(/::warning.*/g)]).toEqual([0, [expect.stringContaining('the Actions cache: status 401')]])
})

const { signal } = new AbortController()

test('each step is tried again after a server error or a reset', async () => {
  const { service, script } = await withService()
  script.push(500, 200, 'reset', 200, 503, 200, 502, 200, 500)
  await upload(service, 'key-1', 'kept', signal)
  expect([await download(service, 'key-', signal), script]).toEqual(['kept', []])
})

test('a failure gives the service’s message, after three tries of a 5xx and one of a 4xx', async () => {
  const { service, script } = await withService()
  script.push(500, 500, 503, 429, 500)
  await expect(download(service, 'key-', signal)).rejects.toThrow('status 503 the service’s own words')
  await expect(download(service, 'key-', signal)).rejects.toThrow('status 429 the service’s own words')
  expect(script).toEqual([500])
})

test('30 entries, the largest of 8 MB, go up and down at once', async () => {
  const { service } = await withService()
  const texts = Array.from({ length: 30 }, (_, index) => (index ? `entry ${index}` : 'é'.repeat(4 * 2 ** 20)))
  const transfers = texts.map(async (text, index) => {
    await upload(service, `key-${index}-a`, text, signal)
    return (await download(service, `key-${index}-`, signal)) === text
  })
  expect(await Promise.all(transfers)).toEqual(texts.map(() => true))
  expect(getEventListeners(signal, 'abort')).toEqual([])
})
