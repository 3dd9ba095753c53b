import type { Env } from '../base/environment.js'

/** The address of the GitHub that runs the job, with no slash at its end. */
export function serverUrl(env: Env): string {
  return (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '')
}
