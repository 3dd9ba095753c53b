import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Conversation } from '../invocation/build.js'
import type { Options } from '../../options/derive.js'
import type { Env } from '../../base/environment.js'
import { realLocation } from '../../base/paths.js'

const LONGEST_NAME = 200

export interface Storage {
  /** Where Claude Code itself keeps the working folder's conversations. */
  own: string
  sessionDir: string | undefined
}

/**
 * Claude Code's rule: the real path with dashes for all but ASCII letters and digits, hashed if
 * long.
 */
export function projectFolder(cwd: string, env: Env): string {
  const real = (realLocation(cwd) ?? cwd).normalize('NFC')
  let name = real.replace(/[^a-zA-Z0-9]/g, '-')
  if (name.length > LONGEST_NAME) {
    const hash = real
      .split('')
      .reduce((sum, char) => (Math.imul(sum, 31) + char.charCodeAt(0)) | 0, 0)
    name = `${name.slice(0, LONGEST_NAME)}-${Math.abs(hash).toString(36)}`
  }
  if (!env.CLAUDE_CONFIG_DIR) return join(homedir(), '.claude', 'projects', name)
  return resolve(cwd, env.CLAUDE_CONFIG_DIR, 'projects', env.CLAUDE_CODE_PROJECT_DIR_NAME || name)
}

/**
 * With session-dir the transcript is named to `--resume`, which appends to it in place. `-c` cannot
 * serve: it looks only in Claude Code's own folder, and moving that would move the login and
 * settings too.
 */
export function planConversation(options: Options, { own, sessionDir }: Storage): Conversation {
  const transcript = options['new-session'] ? undefined : newestTranscript(sessionDir ?? own)
  if (transcript !== undefined) {
    // In interactive mode `-c` passes over what print mode wrote, and fails if that is all there
    // is.
    const byName =
      sessionDir !== undefined ||
      (!options.print && readFileSync(transcript).includes('"entrypoint":"sdk-'))
    return { start: byName ? 'resume' : 'continue', transcript }
  }
  return {
    start: 'new',
    id: sessionDir === undefined || options['no-persist'] ? undefined : randomUUID(),
  }
}

function newestTranscript(folder: string): string | undefined {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.jsonl') && !name.startsWith('agent-'))
    .map((name) => ({
      path: join(folder, name),
      stats: statSync(join(folder, name), { throwIfNoEntry: false }),
    }))
    .filter(({ stats }) => stats?.size)
    .sort((a, b) => (b.stats?.mtimeMs ?? 0) - (a.stats?.mtimeMs ?? 0))[0]?.path
}
