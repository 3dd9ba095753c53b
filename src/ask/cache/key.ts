import type { Invocation } from '../../claude/invocation/build.js'
import type { Options } from '../../options/derive.js'
import { isModelCredential } from '../../auth/credentials.js'
import { digest } from '../../base/digest.js'
import type { Env } from '../../base/environment.js'
import { VERSION } from '../../base/version.js'

/** The variables that choose a provider or a model, or shape the request. */
const PROVIDER =
  /^(ANTHROPIC_|CLAUDE_CODE_|VERTEX_REGION_|MAX_THINKING_TOKENS$|AWS_(DEFAULT_)?REGION$|CLOUD_ML_REGION$)/
/** These differ from job to job without changing the answer. */
const INCIDENTAL = /_(TOKEN|TOKEN_FILE|PORT|SESSION_ID|ENTRYPOINT)$/

/**
 * A hash of all that could change the answer, but for Claude Code's version and the files that tools read. The
 * invocation is built with no budget, and with folders named from the repository's root.
 */
export function questionKey(options: Options, invocation: Invocation, env: Env): string {
  const provider = Object.entries({ ...env, ...invocation.set })
    .filter(([name, value]) => value && PROVIDER.test(name) && !INCIDENTAL.test(name) && !isModelCredential(name))
    .sort()
  const shape = [VERSION, invocation.args, invocation.cwd, provider, options.expect, options['strip-fences']]
  return digest(JSON.stringify(shape), invocation.stdin ?? '')
}
