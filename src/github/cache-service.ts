import type { Env } from '../base/environment.js'
import { serverUrl } from './server.js'

export interface CacheService {
  version: 1 | 2
  url: string
  token: string
  readable: boolean
  writable: boolean
}

const HOSTED_BY_GITHUB = /^https?:\/\/(github\.com|[^/]+\.(ghe\.com|localhost))\/?$/i

/** The Actions cache that the runner offers this step, if any. */
export function findCacheService(env: Env): CacheService | undefined {
  const version = serviceVersion(env)
  const url =
    version === 1 ? env.ACTIONS_CACHE_URL || env.ACTIONS_RESULTS_URL : env.ACTIONS_RESULTS_URL
  if (!url) return undefined
  const mode = env.ACTIONS_CACHE_MODE?.trim().toLowerCase() ?? ''
  return {
    version,
    url,
    token: env.ACTIONS_RUNTIME_TOKEN ?? '',
    readable: !['none', 'write-only'].includes(mode),
    writable: !['none', 'read'].includes(mode),
  }
}

/** GitHub Enterprise Server has only version 1. */
function serviceVersion(env: Env): 1 | 2 {
  const hosted = HOSTED_BY_GITHUB.test(serverUrl(env))
  return hosted && env.ACTIONS_CACHE_SERVICE_V2 ? 2 : 1
}
