import { getIDToken } from '@actions/core'
import { secretVariableOf } from '../../auth/secret-inputs.js'
import { evaluate } from '../../eval.js'
import { asksForEvaluation } from '../../options/evaluation.js'
import { inputLayer, readInput, SECRET_INPUTS } from '../../options/inputs.js'
import { PLAIN } from '../../report/terminal.js'
import { execute } from '../../run.js'
import { exitCodeOf } from '../../verdict/decide.js'
import type { Host } from '../../runtime/host.js'
import { secretsOf } from '../../auth/credentials.js'
import { without, type Env } from '../../base/environment.js'
import { EXIT, messageOf } from '../../base/fault.js'
import { redactor } from '../../auth/redact.js'
import { watchSignals } from '../process.js'
import { Runner } from './runner.js'

/** The secret inputs that only clr itself uses. */
const OWN_SECRETS = Object.keys(SECRET_INPUTS).filter(
  (input) => !['anthropic-api-key', 'claude-code-oauth-token', 'github-token'].includes(input),
)

const secret = (name: string): string | undefined =>
  readInput(process.env, name)?.trim() || undefined

/** The job's environment, with the inputs taken out and the credentials put in. */
function jobEnvironment(): Env {
  const given = {
    ANTHROPIC_API_KEY: secret('anthropic-api-key'),
    CLAUDE_CODE_OAUTH_TOKEN: secret('claude-code-oauth-token'),
  }
  const anyGiven = Object.values(given).some(Boolean)
  // An input beats a variable, and Claude Code would prefer a key in the environment to a token
  // given here.
  const inherited = without(
    process.env,
    (name) => name.startsWith('INPUT_') || (anyGiven && name in given),
  )
  const env: Record<string, string | undefined> = { ...inherited }
  for (const [variable, value] of Object.entries(given)) if (value) env[variable] = value
  // These come from the inputs alone, since any earlier step can set a variable.
  for (const input of OWN_SECRETS) env[secretVariableOf(input)] = secret(input)
  return without(env, (name) => env[name] === undefined)
}

const env = jobEnvironment()
const githubToken = secret('github-token')
const secrets = secretsOf(env, githubToken)

// Nothing is written except through the runner, which masks the secrets first.
const runner = new Runner(secrets, env)

async function main(): Promise<number> {
  const host: Host = {
    entry: 'action',
    env,
    cwd: process.cwd(),
    githubToken,
    identityToken: env.ACTIONS_ID_TOKEN_REQUEST_URL ? getIDToken : undefined,
    cancelled: watchSignals().signal,
    stdin: { kind: 'none', open: () => process.stdin, inPipeline: () => false },
    style: PLAIN,
    print: (text) => runner.print(text),
    log: (level, text) => runner.log(level, text),
    track: (check, status) => runner.log('progress', `${check}: ${status}`),
  }
  const inputs = inputLayer(process.env)
  const perform = asksForEvaluation(inputs) ? evaluate : execute
  const run = await perform(inputs, host)
  await runner.conclude(run)
  return exitCodeOf(run.overall)
}

// Should the run ever stop without an outcome, that must not read as a pass.
process.exitCode = EXIT.error
main().then(
  (code) => (process.exitCode = code),
  (error: unknown) => runner.crash(redactor(secrets)(messageOf(error))),
)
