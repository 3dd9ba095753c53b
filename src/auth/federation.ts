// Workload identity. clr keeps a fresh identity token in a file, and Claude Code exchanges it for
// an access token.
import { mkdirSync, mkdtempSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Env } from '../base/environment.js'
import { Fault, messageOf } from '../base/fault.js'
import type { Log } from '../base/log.js'
import type { Scratch } from '../base/scratch.js'
import { oneLine } from '../base/text.js'
import { textOf } from './credential-files.js'
import { usesFederation } from './credentials.js'
import { keepFresh, type Renewal } from './token-file.js'

const VARIABLES = [
  ['federation-rule-id', 'ANTHROPIC_FEDERATION_RULE_ID'],
  ['organization-id', 'ANTHROPIC_ORGANIZATION_ID'],
  ['service-account-id', 'ANTHROPIC_SERVICE_ACCOUNT_ID'],
  ['workspace-id', 'ANTHROPIC_WORKSPACE_ID'],
] as const

const NO_ANSWER = /ECONNREFUSED|ECONNRESET|ETIMEDOUT|EAI_AGAIN|socket hang up|Request timeout/

type Ids = Record<(typeof VARIABLES)[number][0], string | undefined>

export function isFederationVariable(name: string): boolean {
  return VARIABLES.some(([, variable]) => variable === name)
}

/** The environment with the federation parameters in it, under Claude Code's names for them. */
export function withFederation(env: Env, options: Ids): Env {
  const given = VARIABLES.filter(([parameter]) => options[parameter] !== undefined)
  const merged = {
    ...env,
    ...Object.fromEntries(given.map(([parameter, variable]) => [variable, options[parameter]])),
  }
  const missing = VARIABLES.slice(0, 2).find(([, variable]) => !merged[variable])
  if (given[0] && missing) {
    throw new Fault(
      `${given[0][0]} needs ${missing[0]}. Set it too: the Claude Console shows both.`,
    )
  }
  return merged
}

export interface FederationSetup {
  env: Env
  /** Undefined where the job cannot ask for a token. */
  fetchToken: (() => Promise<string>) | undefined
  onToken: (token: string) => void
  scratch: Scratch
  signal: AbortSignal
  log: Log
}

/** Signs a run's sessions in. Nothing is fetched until Claude Code is about to start. */
export class Federation {
  /** Holds every session's tokens, once there are any. */
  folder: string | undefined
  private readonly renewals = new Map<string | undefined, Renewal>()

  constructor(private readonly setup: FederationSetup) {
    if (!setup.env.ANTHROPIC_FEDERATION_RULE_ID || usesFederation(setup.env)) return
    setup.log.warning(
      'federation-rule-id is not used, because a key or a cloud provider is set too. Remove one.',
    )
  }

  get lacksToken(): boolean {
    return usesFederation(this.setup.env) && !this.hasUsersToken && !this.setup.fetchToken
  }

  /**
   * The variables for one start of Claude Code. A token is good for one exchange, and one session
   * could spend a renewed token just before another needs it, so each gets tokens of its own.
   */
  async signIn(): Promise<Record<string, string>> {
    const { env, scratch, log } = this.setup
    if (!usesFederation(env)) return {}
    this.folder ??= scratch.folder()
    if (this.hasUsersToken) {
      // There is only the one token, and sessions that share a cache exchange it once.
      const cache = env.CLAUDE_CODE_FEDERATION_CACHE_DIR || makeCache(this.folder)
      return { ...usersTokenFile(env), CLAUDE_CODE_FEDERATION_CACHE_DIR: cache }
    }

    const own = mkdtempSync(join(this.folder, 'session-'))
    const path = join(own, 'token')
    const cache = makeCache(own)
    const onFailedRenewal = (error: unknown): void => log.warning(messageOf(error))
    this.renewals.set(
      path,
      await keepFresh({ path, cache, fetch: () => this.fetch(), onFailedRenewal }),
    )
    return { ANTHROPIC_IDENTITY_TOKEN_FILE: path, CLAUDE_CODE_FEDERATION_CACHE_DIR: cache }
  }

  /**
   * Call when a session is about to repeat a request. An exchange that failed may still have spent
   * its token.
   */
  renew({ ANTHROPIC_IDENTITY_TOKEN_FILE: path }: Env): void {
    this.renewals.get(path)?.renew()
  }

  /** Stops renewing the token of the session that was started with these variables. */
  signOut({ ANTHROPIC_IDENTITY_TOKEN_FILE: path }: Env): void {
    this.renewals.get(path)?.stop()
    this.renewals.delete(path)
  }

  close(): void {
    for (const renewal of this.renewals.values()) renewal.stop()
  }

  private get hasUsersToken(): boolean {
    const { env } = this.setup
    return Boolean(env.ANTHROPIC_IDENTITY_TOKEN_FILE || env.ANTHROPIC_IDENTITY_TOKEN)
  }

  private async fetch(): Promise<string> {
    const { fetchToken, onToken, signal } = this.setup
    signal.throwIfAborted()
    if (!fetchToken) throw refusal('this job cannot ask for one.')
    const token = await new Promise<string>((deliver, reject) => {
      const stop = (): void => reject(signal.reason as Error)
      signal.addEventListener('abort', stop)
      void fetchToken()
        .then(deliver, (error: unknown) => reject(fetchFault(oneLine(messageOf(error)))))
        .finally(() => signal.removeEventListener('abort', stop))
    })
    onToken(token)
    return token
  }
}

/** The path is made absolute, because Claude Code may start in another folder. */
function usersTokenFile({ ANTHROPIC_IDENTITY_TOKEN_FILE: path }: Env): Record<string, string> {
  if (!path) return {}
  if (textOf(path).trim() !== '') return { ANTHROPIC_IDENTITY_TOKEN_FILE: resolve(path) }
  throw new Fault(
    `ANTHROPIC_IDENTITY_TOKEN_FILE names ${path}, which is missing, empty or unreadable. ` +
      "Point it at a file that holds the job's identity token.",
    { errorClass: 'auth' },
  )
}

/** Claude Code uses no cache that others may enter. */
function makeCache(parent: string): string {
  const cache = join(parent, 'cache')
  mkdirSync(cache, { mode: 0o700, recursive: true })
  return cache
}

/** GitHub's library gives the status only in its message, and none if there was no answer. */
function fetchFault(cause: string): Fault {
  const status = /Error Code : (\w+)/.exec(cause)?.[1] ?? ''
  const isOutage = status === 'undefined' ? NO_ANSWER.test(cause) : /^5\d\d$/.test(status)
  if (!isOutage) return refusal(cause)
  const message = `GitHub's identity token service is not working: ${cause} Run again later.`
  return new Fault(message, { errorClass: 'service', repeatable: true, unreachable: true })
}

function refusal(cause: string): Fault {
  const advice = 'Check that the job has "id-token: write" in its permissions, and run again.'
  return new Fault(`GitHub gave no identity token: ${cause} ${advice}`, { errorClass: 'auth' })
}
