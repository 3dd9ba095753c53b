import { dirname, join } from 'node:path'
import { isModelCredential } from '../auth/credentials.js'
import { without, type Env } from '../base/environment.js'
import { Fault } from '../base/fault.js'
import { runBriefly, runProgram, type ProgramResult } from '../base/program.js'
import { findProgram } from '../base/search-path.js'
import { clip } from '../base/text.js'
import { serverUrl } from '../github/server.js'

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

export type Setting = [key: string, value: string]

export interface GitCall {
  env?: Env
  config?: Setting[]
  input?: string
  /** Gets stdout as it arrives. */
  onOutput?: (chunk: Buffer) => void
  /** A local look-up of a few lines, which never needs to be stopped. */
  brief?: boolean
}

/**
 * A git hook inherits these, and they would point our commands at other files or reshape the diff.
 */
const REDIRECTS =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|DIFF_OPTS|EXTERNAL_DIFF|ATTR_SOURCE|\w+_PATHSPECS)$/

const NO_HOOKS: Setting[] = [
  ['core.hooksPath', '/dev/null'],
  // Older versions of git would take "false" for the name of a program to run.
  ['core.fsmonitor', ''],
]

/** Runs git in one checkout, with no prompts, hooks or replaced objects. */
export class Git {
  private readonly program: string
  readonly env: Env

  constructor(readonly context: GitContext) {
    const program = findProgram('git', context.env, [context.root])
    if (program === undefined) {
      throw new Fault(
        'git was not found on PATH. Install it, before actions/checkout in a container.',
      )
    }
    this.program = program
    this.env = environmentFor(context)
  }

  attempt(args: string[], call: GitCall = {}): Promise<ProgramResult> {
    const { root, signal } = this.context
    const env = withSettings({ ...this.env, ...call.env }, [...NO_HOOKS, ...(call.config ?? [])])
    const run = call.brief ? runBriefly : runProgram
    return run(this.program, args, { ...call, cwd: root, env, signal })
  }

  /**
   * For a command that may reach the remote: tries the checkout's own credentials, then the job's
   * token.
   */
  async attemptOnline(args: string[], call: GitCall = {}): Promise<ProgramResult> {
    const { token } = this.context
    const first = await this.attempt(args, call)
    if (first.ok || !token) return first
    const server = serverUrl(this.env)
    return this.attempt(args, {
      ...call,
      config: [...(call.config ?? []), ...tokenSettings(server, token)],
    })
  }

  /** The command's output without its last newline. */
  async text(args: string[], call?: GitCall): Promise<string> {
    const output = checked(await this.attempt(args, call), args)
    return output.toString().replace(/\n$/, '')
  }
}

/** The output of a command that had to succeed. */
export function checked({ ok, stdout, stderr }: ProgramResult, args: readonly string[]): Buffer {
  if (ok) return stdout
  throw new Fault(`git ${args[0] ?? ''} failed: ${clip(stderr, 1000)}`)
}

function environmentFor({ env, root }: GitContext): Env {
  const own: Record<string, string> = {
    GIT_TERMINAL_PROMPT: '0',
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_OPTIONAL_LOCKS: '0',
    LC_ALL: 'C',
    // With a damaged .git, git would carry on in whatever repository lies above.
    GIT_CEILING_DIRECTORIES: dirname(root),
  }
  // In a container job the workspace belongs to another user. git distrusts such a repository only
  // when it finds it by itself, and before 2.38 it takes safe.directory only from a file.
  if (env.GITHUB_ACTIONS) own.GIT_DIR = join(root, '.git')
  return { ...without(env, (name) => REDIRECTS.test(name) || isModelCredential(name)), ...own }
}

/**
 * Settings go in the environment, since one of them can be a token. This is the variable in which
 * git hands on its own -c options, and the only one that git 2.30 reads.
 */
function withSettings(env: Env, settings: readonly Setting[]): Env {
  const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`
  const words = settings.map(([key, value]) => {
    // Only the form that came with git 2.31 can tell an = in the key from the one after it.
    return key.includes('=') ? `${quote(key)}=${quote(value)}` : quote(`${key}=${value}`)
  })
  return {
    ...env,
    GIT_CONFIG_PARAMETERS: [env.GIT_CONFIG_PARAMETERS, ...words].filter(Boolean).join(' '),
  }
}

function tokenSettings(server: string, token: string): Setting[] {
  const key = `http.${server}/.extraheader`
  const credentials = Buffer.from(`x-access-token:${token}`).toString('base64')
  // The empty value drops any header that the checkout left, since GitHub refuses a request with
  // two.
  return [
    [key, ''],
    [key, `AUTHORIZATION: basic ${credentials}`],
  ]
}
