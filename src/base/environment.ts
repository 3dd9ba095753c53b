import { homedir } from 'node:os'
import { join } from 'node:path'

export type Env = Readonly<Record<string, string | undefined>>

export function without(env: Env, drop: (name: string) => boolean): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !drop(name)))
}

/** Windows spells it `Path`, and a copy of the environment is no longer case-blind. */
export function searchPathName(env: Env): string {
  return Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH'
}

/** Where clr keeps what it can fetch or ask for again. */
export function userCacheFolder(env: Env): string {
  if (env.XDG_CACHE_HOME) return join(env.XDG_CACHE_HOME, 'clr-action')
  if (env.LOCALAPPDATA) return join(env.LOCALAPPDATA, 'clr-action')
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'clr-action')
}
