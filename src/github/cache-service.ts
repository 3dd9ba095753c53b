import type { Env } from '../base/environment.js'

export interface CacheService {
  version: 1 | 2
  url: string
  token: string
  readable: boolean
  writable: boolean
}

/** The Actions cache that the runner offers this step, if any. GitHub Enterprise Server has only version 1. */
export function findCacheService(env: Env): CacheService | undefined {
  const hosted = /^https?:\/\/(github\.com|[^/]+\.(ghe\.com|localhost))\/?$/i.test(
    env.GITHUB_SERVER_URL || 'https://github.com',
  )
  const version = hosted && env.ACTIONS_CACHE_SERVICE_V2 ? 2 : 1
  const url = (version === 1 && env.ACTIONS_CACHE_URL) || env.ACTIONS_RESULTS_URL
  const token = env.ACTIONS_RUNTIME_TOKEN ?? ''
  const mode = env.ACTIONS_CACHE_MODE?.trim().toLowerCase() ?? ''
  if (!url) return undefined
  return {
    version,
    url,
    token,
    readable: !['none', 'write-only'].includes(mode),
    writable: !['none', 'read'].includes(mode),
  }
}
