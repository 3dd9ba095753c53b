import { dirname } from 'node:path'
import { isModelCredential } from '../auth/credentials.js'
import { without, type Env } from '../base/environment.js'
import { Fault } from '../base/fault.js'
import { runBriefly, runProgram, type ProgramResult } from '../base/program.js'
import { findProgram } from '../base/search-path.js'
import { clip } from '../base/text.js'

export interface GitContext {
  /** The top of the checkout. */
  root: string
  env: Env
  token: string | undefined
  signal: AbortSignal
  /** Fetch nothing, as in a dry run. */
  offline: boolean
  /** A job's checkout, and not a clone that someone will go on working in. */
  disposable: boolean
}

export interface GitCall {
  env?: Env
  config?: [string, string][]
  input?: string
  /** Gets stdout as it arrives. */
  onOutput?: (chunk: Buffer) => void
  /** A local look-up of a few lines, which never needs to be stopped. */
  brief?: boolean
}

/** A git hook inherits these, and they would point our commands at other files or reshape the diff. */
const REDIRECTS = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|DIFF_OPTS|EXTERNAL_DIFF|ATTR_SOURCE|\w+_PATHSPECS)$/

const NO_HOOKS: [string, string][] = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', 'false'],
]

/** Runs git in one checkout, with no prompts, hooks or replaced objects. */
export class Git {
  private readonly program: string
  readonly env: Env

  constructor(readonly context: GitContext) {
    const program = findProgram('git', context.env, [context.root])
    if (program === undefined)
      throw new Fault('git was not found on PATH. Install it, before actions/checkout in a container.')
    this.program = program
    const inherited = without(context.env, (name) => REDIRECTS.test(name) || isModelCredential(name))
    this.env = {
      ...inherited,
      GIT_TERMINAL_PROMPT: '0',
      GIT_NO_REPLACE_OBJECTS: '1',
      GIT_OPTIONAL_LOCKS: '0',
      LC_ALL: 'C',
      // With a damaged .git, git would carry on in whatever repository lies above.
      GIT_CEILING_DIRECTORIES: dirname(context.root),
    }
  }

  attempt(args: string[], call: GitCall = {}): Promise<ProgramResult> {
    const { root, signal } = this.context
    // In a container job the workspace belongs to another user, whom git would otherwise distrust.
    const owner: [string, string][] = this.env.GITHUB_ACTIONS ? [['safe.directory', '*']] : []
    const env: Record<string, string | undefined> = { ...this.env, ...call.env }
    // Settings go in the environment, since one of them can be a token.
    let index = Number(env.GIT_CONFIG_COUNT) || 0
    for (const [key, value] of [...NO_HOOKS, ...owner, ...(call.config ?? [])]) {
      env[`GIT_CONFIG_KEY_${index}`] = key
      env[`GIT_CONFIG_VALUE_${index}`] = value
      env.GIT_CONFIG_COUNT = String(++index)
    }
    const run = call.brief ? runBriefly : runProgram
    return run(this.program, args, { ...call, cwd: root, env, signal })
  }

  /** For a command that may reach the remote: tries the checkout's own credentials, then the job's token. */
  async attemptOnline(args: string[], call: GitCall = {}): Promise<ProgramResult> {
    const { token } = this.context
    const first = await this.attempt(args, call)
    if (first.ok || !token) return first
    const key = `http.${(this.env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '')}/.extraheader`
    const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`
    // The empty value drops any header that the checkout left, since GitHub refuses a request with two.
    return this.attempt(args, { ...call, config: [...(call.config ?? []), [key, ''], [key, header]] })
  }

  /** The command's output without its last newline. */
  async text(args: string[], call?: GitCall): Promise<string> {
    return checked(await this.attempt(args, call), args)
      .toString()
      .replace(/\n$/, '')
  }
}

export function checked({ ok, stdout, stderr }: ProgramResult, args: readonly string[]): Buffer {
  if (ok) return stdout
  throw new Fault(`git ${args[0] ?? ''} failed: ${clip(stderr, 1000)}`)
}
