import type { Options } from '../../options/derive.js'
import { GITHUB_TOKENS } from '../../auth/credentials.js'
import type { Env } from '../../base/environment.js'
import { asksForVerdict } from '../../plan/instructions.js'
import { isReadOnly } from './tools.js'

/** How the child's environment differs from clr's own. */
export interface EnvironmentChange {
  set: Record<string, string>
  unset: string[]
}

const RUNNER_ONLY = /^(INPUT_|ACTIONS_|STATE_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS\w*)$)/i

export interface EnvironmentFacts {
  env: Env
  /** The same, without what leads to the checkout's code. */
  guardedEnv: Env
  githubToken: string | undefined
  /** The prompt holds data in which Claude Code might take an @ for a file to attach. */
  dataHasMention: boolean
}

export function environmentChange(
  options: Options,
  { env, guardedEnv, githubToken, dataHasMention }: EnvironmentFacts,
): EnvironmentChange {
  const ci = options.profile === 'ci'
  const set: Record<string, string> = { CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(options['max-tokens']) }
  const unlessSet = (name: string, value: string): void => {
    if (!env[name]) set[name] = value
  }
  if (ci || dataHasMention) set.CLAUDE_CODE_DISABLE_ATTACHMENTS = '1'
  // Compaction replaces the first message, question and diff included, with a summary.
  if (options.expect.length > 0 && options.print) set.DISABLE_COMPACT = '1'
  if (ci) unlessSet('DISABLE_AUTOUPDATER', '1')
  // clr repeats such a run itself. With Claude Code's ten retries in each attempt, an outage would eat the deadline.
  if (ci && isReadOnly(options)) unlessSet('CLAUDE_CODE_MAX_RETRIES', '4')
  if (asksForVerdict(options)) unlessSet('MAX_STRUCTURED_OUTPUT_RETRIES', '3')

  for (const [name, value] of Object.entries(guardedEnv)) if (value && value !== env[name]) set[name] = value

  const withheld = (name: string): boolean =>
    RUNNER_ONLY.test(name) || GITHUB_TOKENS.includes(name) || (githubToken !== undefined && env[name] === githubToken)
  const unset = [
    ...(options['keep-claudecode'] ? [] : ['CLAUDECODE']),
    ...Object.keys(env).filter((name) => !(name in guardedEnv)),
    ...(ci ? Object.keys(env).filter(withheld).sort() : []),
  ]
  return { set, unset }
}
