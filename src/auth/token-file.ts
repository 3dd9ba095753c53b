import { renameSync, watch, writeFileSync } from 'node:fs'
import { numberAt, parseJson } from '../base/json.js'

const LONGEST_RENEWAL_MS = 60_000
const SHORTEST_RENEWAL_MS = 500

export interface TokenFile {
  path: string
  /** The folder in which Claude Code keeps what it got for a token. */
  cache: string
  fetch: () => Promise<string>
  onFailedRenewal: (error: unknown) => void
}

export interface Renewal {
  renew: () => void
  stop: () => void
}

/** Keeps an unspent, unexpired identity token in a file, until it is stopped. */
export async function keepFresh({
  path,
  cache,
  fetch,
  onFailedRenewal,
}: TokenFile): Promise<Renewal> {
  let isRenewing = false
  let isStopped = false

  function store(token: string): void {
    if (isStopped) return
    // Renamed into place, so that Claude Code never reads half a token.
    writeFileSync(`${path}.next`, token, { mode: 0o600 })
    renameSync(`${path}.next`, path)
  }

  function renew(): void {
    if (isRenewing) return
    isRenewing = true
    void fetch()
      .then(store)
      .catch((error: unknown) => isStopped || onFailedRenewal(error))
      .finally(() => (isRenewing = false))
  }

  const first = await fetch()
  store(first)
  // A write to the cache means that the token has been spent. Should the watch fail, the timer is
  // still there.
  const watcher = watch(cache, { persistent: false }, renew).on('error', () => undefined)
  const timer = setInterval(renew, renewalMs(first)).unref()
  const stop = (): void => {
    isStopped = true
    clearInterval(timer)
    watcher.close()
  }
  return { renew, stop }
}

/** Several times in a token's life, so that one failed renewal does no harm. */
function renewalMs(token: string): number {
  const claims = parseJson(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString())
  const lifeMs = (numberAt(claims, 'exp') ?? Infinity) * 1000 - Date.now()
  return Math.max(SHORTEST_RENEWAL_MS, Math.min(LONGEST_RENEWAL_MS, lifeMs / 4))
}
