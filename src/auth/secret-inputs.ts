// The secrets that only clr itself uses. Both entries hand them to the core as variables: seal-key
// is CLR_SEAL_KEY.
import { without, type Env } from '../base/environment.js'

/** No parameter's name ends like this. */
const OWN_SECRET = /^CLR_\w+_(KEY|TOKEN)$/

export function secretVariableOf(input: string): string {
  return `CLR_${input.toUpperCase().replaceAll('-', '_')}`
}

export function ownSecret(env: Env, input: string): string | undefined {
  return env[secretVariableOf(input)]?.trim() || undefined
}

export function ownSecrets(env: Env): string[] {
  return Object.entries(env).flatMap(
    ([name, value]) => (OWN_SECRET.test(name) && value?.trim()) || [],
  )
}

/** Drops copies under other names too, unless Claude Code signs in with the copy. */
export function withoutOwnSecrets(env: Env): Env {
  const secrets = ownSecrets(env)
  if (secrets.length === 0) return env
  return without(
    env,
    (name) => secrets.includes(env[name]?.trim() ?? '') && !/^(ANTHROPIC|CLAUDE_CODE)_/.test(name),
  )
}
