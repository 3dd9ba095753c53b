import { inputLayer, readInput } from '../../options/inputs.js'
import { PLAIN } from '../../report/terminal.js'
import { execute } from '../../run/execute.js'
import type { Host } from '../../run/host.js'
import { secretsOf } from '../../auth/credentials.js'
import { without, type Env } from '../../base/environment.js'
import { EXIT, messageOf } from '../../base/fault.js'
import { once } from '../../base/once.js'
import { redactor } from '../../auth/redact.js'
import { watchSignals } from '../process.js'
import type { Runner } from './runner.js'

const secret = (name: string): string | undefined => readInput(process.env, name)?.trim() || undefined

/** The job's environment, with the inputs taken out and the credentials put in. */
function jobEnvironment(): Env {
  const given = {
    ANTHROPIC_API_KEY: secret('anthropic-api-key'),
    CLAUDE_CODE_OAUTH_TOKEN: secret('claude-code-oauth-token'),
  }
  const anyGiven = Object.values(given).some(Boolean)
  // An input beats a variable, and Claude Code would prefer a key in the environment to a token given here.
  const inherited = without(process.env, (name) => name.startsWith('INPUT_') || (anyGiven && name in given))
  return { ...inherited, ...without(given, (name) => given[name as keyof typeof given] === undefined) }
}

const env = jobEnvironment()
const githubToken = secret('github-token')
const secrets = secretsOf(env, githubToken)

// @actions/core takes longer to load than all the rest, so it loads while Claude Code starts. Nothing is
// written except through the runner, which masks the secrets first.
const runner = once(async (): Promise<Runner> => {
  await new Promise((resolve) => setImmediate(resolve))
  return new (await import('./runner.js')).Runner(secrets, env)
})

async function main(): Promise<number> {
  const host: Host = {
    entry: 'action',
    env,
    cwd: process.cwd(),
    githubToken,
    cancelled: watchSignals().signal,
    stdin: { kind: 'none', open: () => process.stdin, inPipeline: () => false },
    style: PLAIN,
    print: async (text) => (await runner()).print(text),
    log: (level, text) => void runner().then((ready) => ready.log(level, text)),
    track: (check, status) => void runner().then((ready) => ready.log('progress', `${check}: ${status}`)),
  }
  const run = await execute(inputLayer(process.env), host)
  await (await runner()).conclude(run)
  return run.overall.exitCode
}

// Should the run ever stop without an outcome, that must not read as a pass.
process.exitCode = EXIT.error
main().then(
  (code) => (process.exitCode = code),
  async (error: unknown) => {
    ;(await runner()).crash(redactor(secrets)(messageOf(error)))
  },
)
