// Keeps the change under review from supplying a program to clr, or to any of its children.
import { resolve } from 'node:path'
import { withoutOwnSecrets } from '../auth/secret-inputs.js'
import type { Env } from '../base/environment.js'
import { realLocation } from '../base/paths.js'
import type { Scratch } from '../base/scratch.js'
import { withoutUntrustedCode } from '../base/search-path.js'
import { coverStrayLinks } from '../base/stray-links.js'
import { isReadOnly } from '../claude/invocation/tools.js'
import type { Options } from '../options/derive.js'
import type { Workspace } from '../workspace/workspace.js'
import type { Host } from './host.js'

export function guardEnvironment(
  host: Host,
  workspace: Workspace,
  options: Options,
  scratch: Scratch,
): { untrusted: string[]; guardedEnv: Env } {
  const untrusted = options['trust-repo'] ? [] : foldersOfChange(host, workspace, options)
  const filtered = withoutUntrustedCode(withoutOwnSecrets(host.env), untrusted)
  const { env: guardedEnv, cover } = coverStrayLinks(filtered, untrusted, scratch)
  // clr's own searches pass over such links, so that it can install Claude Code in place of one.
  return { guardedEnv, untrusted: cover === undefined ? untrusted : [...untrusted, cover] }
}

/** Where the change's files lie, and where it can have tools write. */
function foldersOfChange({ env, cwd }: Host, { checkout }: Workspace, options: Options): string[] {
  const isConfinedWriter = !isReadOnly(options) && !options['no-sandbox']
  const reach = [options.dir ?? '.', ...options['add-dir']].map((typed) => resolve(cwd, typed))
  const writable = isConfinedWriter ? [...reach, ...reach.map(realLocation)] : []
  const folders = [checkout, env.GITHUB_WORKSPACE, ...writable]
  return folders.flatMap((folder) => folder || [])
}
