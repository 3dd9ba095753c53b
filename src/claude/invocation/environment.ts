import { GITHUB_TOKENS, isOn } from '../../auth/credentials.js'
import type { Env } from '../../base/environment.js'
import { asksForVerdict, isGate, type Options } from '../../options/derive.js'
import { isReadOnly, needsSandbox } from './tools.js'

/** How the child's environment differs from clr's own. */
export interface EnvironmentChange {
  set: Record<string, string>
  unset: string[]
}

/** The environment that a run was started in. */
export interface JobEnvironment {
  env: Env
  /** The same, without what leads to the checkout's code. */
  guardedEnv: Env
  githubToken: string | undefined
}

interface PromptFacts {
  /** The prompt holds data in which Claude Code might take an @ for a file to attach. */
  dataHasMention: boolean
  /** The prompt carries a cache mark of clr's. */
  marked: boolean
}

const RUNNER_ONLY =
  /^(INPUT_|ACTIONS_|STATE_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS\w*)$)/i

export function environmentChange(
  options: Options,
  job: JobEnvironment,
  prompt: PromptFacts,
): EnvironmentChange {
  const { env, guardedEnv } = job
  const set = claudeSettings(options, env, prompt)
  for (const [name, value] of Object.entries(guardedEnv)) {
    if (value && value !== env[name]) set[name] = value
  }
  const isWithheld = (name: string): boolean =>
    !(name in guardedEnv) || (options.guardsSecrets && givesRunnerPowers(name, job))
  const unset = Object.keys(env).filter(isWithheld).sort()
  return { set, unset: options['keep-claudecode'] ? unset : ['CLAUDECODE', ...unset] }
}

function givesRunnerPowers(name: string, { env, githubToken }: JobEnvironment): boolean {
  const holdsToken = githubToken !== undefined && env[name] === githubToken
  return holdsToken || RUNNER_ONLY.test(name) || GITHUB_TOKENS.includes(name)
}

function claudeSettings(options: Options, env: Env, prompt: PromptFacts): Record<string, string> {
  const set: Record<string, string> = {}
  const unlessSet = (name: string, value: string): void => {
    if (!env[name]) set[name] = value
  }
  if (options['max-tokens'] !== undefined)
    set.CLAUDE_CODE_MAX_OUTPUT_TOKENS = String(options['max-tokens'])
  if (options.literalPrompt || prompt.dataHasMention) set.CLAUDE_CODE_DISABLE_ATTACHMENTS = '1'
  if (isGate(options) && options.print) {
    // Compaction replaces the first message, question and diff included, with a summary.
    set.DISABLE_COMPACT = '1'
    // Otherwise a change that provokes a refusal is judged by an older model.
    set.CLAUDE_CODE_DISABLE_REFUSAL_FALLBACK = '1'
  }
  // No event shows that the sandbox failed to start a command in the background.
  if (isGate(options) && needsSandbox(options)) set.CLAUDE_CODE_DISABLE_BACKGROUND_TASKS = '1'
  // Claude Code's own marks may last an hour, and the API refuses one of those after our
  // five-minute mark.
  if (prompt.marked) set.FORCE_PROMPT_CACHING_5M = '1'
  if (options.unattended) unlessSet('DISABLE_AUTOUPDATER', '1')
  // clr repeats such a run itself. With Claude Code's ten retries in each attempt, an outage would
  // eat the deadline.
  if (options.unattended && isReadOnly(options)) unlessSet('CLAUDE_CODE_MAX_RETRIES', '4')
  if (asksForVerdict(options)) unlessSet('MAX_STRUCTURED_OUTPUT_RETRIES', '3')
  return set
}

/** Some gateways refuse cache marks, and DISABLE_PROMPT_CACHING does not remove ours. */
export function allowsCacheMarks(env: Env): boolean {
  return !isOn(env.DISABLE_PROMPT_CACHING)
}
