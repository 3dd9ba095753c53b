import { digest } from '../base/digest.js'
import type { Env } from '../base/environment.js'
import type { Options } from '../options/derive.js'
import type { Name } from '../options/table.js'

/**
 * All that instructs the judge or picks what it sees, but for the range, which may differ with each
 * push.
 */
const INSTRUCTIONS: Name[] = [
  'message',
  'message-file',
  'checks',
  'system-prompt',
  'system-prompt-file',
  'append-system-prompt',
  'append-system-prompt-file',
  'context',
  'file',
  'paths',
  'exclude',
  'dir',
  'subdir',
  'add-dir',
  'expect',
  'pass-on',
  'json-schema',
  'model',
  'effort',
  'votes',
  'split',
  'tools',
  'allowed-tools',
  'disallowed-tools',
  'mcp-config',
]

/**
 * Tells one step from the others on a pull request, such as the legs of a matrix. It is the same in
 * the merge queue.
 */
export function stepIdentity(options: Options, env: Env): string {
  const instructions = JSON.stringify(INSTRUCTIONS.map((name) => options[name]))
  return digest(env.GITHUB_WORKFLOW ?? '', env.GITHUB_JOB ?? '', instructions).slice(0, 16)
}
