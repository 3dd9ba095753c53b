import { readdirSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Env } from '../../base/environment.js'

/**
 * Claude Code tries out file watching in a folder, and a short session ends before it removes that.
 */
export function removeWatchProbes(env: Env, madeSince: number): void {
  const folder = join(env.CLAUDE_CODE_TMPDIR || tmpdir(), `claude-${process.getuid?.() ?? 0}`)
  try {
    for (const name of readdirSync(folder).filter((entry) => entry.startsWith('fswatch-probe-'))) {
      const probe = join(folder, name)
      if (statSync(probe).mtimeMs >= madeSince) rmSync(probe, { recursive: true, force: true })
    }
  } catch {
    // There is no such folder, or another session is tidying it.
  }
}
