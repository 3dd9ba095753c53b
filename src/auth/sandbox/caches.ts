// The home folder is read-only in the sandbox, and many tools fail if they cannot write to a cache.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Env } from '../../base/environment.js'
import { textOf } from '../credential-files.js'

/**
 * In the sandbox, TMPDIR is the session's own folder. What earlier steps installed stays in reach.
 */
const SCRIPT = `
clr_cache="\${XDG_CACHE_HOME:-$HOME/.cache}"
if [ -d "$clr_cache/ms-playwright" ]; then export PLAYWRIGHT_BROWSERS_PATH="\${PLAYWRIGHT_BROWSERS_PATH:-$clr_cache/ms-playwright}"; fi
if [ -d "$clr_cache/Cypress" ]; then export CYPRESS_CACHE_FOLDER="\${CYPRESS_CACHE_FOLDER:-$clr_cache/Cypress}"; fi
if [ -d "$clr_cache/node/corepack" ]; then export COREPACK_HOME="\${COREPACK_HOME:-$clr_cache/node/corepack}"; fi
unset clr_cache NPM_CONFIG_CACHE
export XDG_CACHE_HOME="$TMPDIR/cache" npm_config_cache="$TMPDIR/cache/npm"
`

/**
 * Writes a script for Claude Code to run before each command, and returns its path. Setting the
 * variables on Claude Code itself would have it and its MCP servers, which run outside the sandbox,
 * trust a cache that commands can write to.
 */
export function writeCacheScript(folder: string, env: Env): string {
  const path = join(folder, 'caches.sh')
  const usersScript = env.CLAUDE_ENV_FILE ? textOf(env.CLAUDE_ENV_FILE) : ''
  writeFileSync(path, SCRIPT + usersScript)
  return path
}
