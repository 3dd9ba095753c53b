import { isModelCredential } from '../../auth/credentials.js'
import { isFederationVariable } from '../../auth/federation.js'
import { digest } from '../../base/digest.js'
import { VERSION } from '../../base/version.js'
import { buildInvocation, type Setting } from '../../claude/invocation/build.js'
import { isReadOnly } from '../../claude/invocation/tools.js'
import { isGate, type Options } from '../../options/derive.js'
import type { Request } from '../../plan/request.js'

/** The variables that choose a provider or a model, or shape the request. */
const PROVIDER =
  /^(ANTHROPIC_|CLAUDE_CODE_|VERTEX_REGION_|MAX_THINKING_TOKENS$|AWS_(DEFAULT_)?REGION$|CLOUD_ML_REGION$)/
/** These differ from job to job without changing the answer. */
const INCIDENTAL = /_(TOKEN|TOKEN_FILE|PORT|SESSION_ID|ENTRYPOINT|TMPDIR|CACHE_DIR|CUSTOM_HEADERS)$/

function saysWhoAsks(name: string): boolean {
  return isModelCredential(name) || isFederationVariable(name)
}

/**
 * Anything that loads settings, keeps a conversation or writes has inputs that no key could cover.
 */
export function isReusable(options: Options): boolean {
  const isSelfContained =
    !options['trust-repo'] && options['new-session'] && options['session-dir'] === undefined
  const onlyReads = options['no-skip-permissions'] && isReadOnly(options)
  return (
    options.judgesChanges && isGate(options) && !options['no-cache'] && isSelfContained && onlyReads
  )
}

/**
 * A hash of all that could change an answer, but for the prompt, Claude Code's version and the
 * files that tools read.
 */
export function settingsKey({ question, subject, material }: Request, setting: Setting): string {
  // The output format changes what is printed, and not what is asked.
  const options: Options = { ...question.options, 'output-format': 'summary' }
  const sameInEveryClone = {
    ...material,
    cwd: `${subject.dir.name} ${options.subdir ?? ''}`,
    addDirs: subject.addDirs.map(({ name }) => name),
  }
  const attempt = { program: '', conversation: { start: 'new' as const }, budget: undefined }
  const { args, cwd, set } = buildInvocation(options, sameInEveryClone, setting, attempt)
  const provider = Object.entries({ ...setting.env, ...set })
    .filter(
      ([name, value]) =>
        value && PROVIDER.test(name) && !INCIDENTAL.test(name) && !saysWhoAsks(name),
    )
    .sort()
  // With its name in it, a copy of a check cannot store a luckier answer in the original's place.
  const asked = [question.check?.selector, options.expect, options['strip-fences']]
  return digest(JSON.stringify([VERSION, args, cwd, provider, asked]))
}
