import { delimiter, isAbsolute, resolve } from 'node:path'
import which from 'which'
import { whereabouts } from './checkout.js'
import { searchPathName, type Env } from './environment.js'
import { realLocation, within } from './paths.js'

/**
 * Variables that tell a process where to find programs or code to load. Each is a path, or a list
 * of paths.
 */
const LEADS_TO_CODE =
  /^(PATH|SHELL|BASH_ENV|ENV|NODE_PATH|GIT_EXEC_PATH|LD_(LIBRARY_PATH|PRELOAD)|DYLD_\w+|CLAUDE_CODE_SHELL)$/i

/** With no PATH at all, some programs search the current folder. */
const SYSTEM_PATH = process.platform === 'win32' ? 'C:\\Windows\\System32' : '/usr/bin:/bin'

/** A relative path depends on the folder that a child starts in, which is the checkout. */
function isOutside(path: string, untrusted: readonly string[]): boolean {
  if (untrusted.length === 0) return true
  if (!isAbsolute(path)) return false
  // A broken link may lead to something that a command has yet to make.
  const real = realLocation(path)
  if (real === undefined) return false
  const spellings = [resolve(path), whereabouts(resolve(path), path).path, real]
  return untrusted.every((folder) =>
    spellings.every((spelling) => within(folder, spelling) === undefined),
  )
}

/**
 * The environment without any entry that leads a child, or its children, to code in the `untrusted`
 * folders.
 */
export function withoutUntrustedCode(env: Env, untrusted: readonly string[]): Env {
  if (untrusted.length === 0) return env
  const guarded: Record<string, string | undefined> = {}
  for (const [name, value] of Object.entries(env)) {
    if (!value || !LEADS_TO_CODE.test(name) || isPlainWord(name, value)) {
      guarded[name] = value
      continue
    }
    const kept = value.split(delimiter).filter((entry) => isOutside(entry, untrusted))
    if (kept.length > 0) guarded[name] = kept.join(delimiter)
  }
  guarded[searchPathName(env)] ||= SYSTEM_PATH
  // Windows looks in the current folder before PATH.
  if (process.platform === 'win32') guarded.NoDefaultCurrentDirectoryInExePath = '1'
  return guarded
}

/**
 * ENV=production names a stage, and LD_PRELOAD=libjemalloc.so a library on the system's own path.
 */
function isPlainWord(name: string, value: string): boolean {
  return ['ENV', 'LD_PRELOAD'].includes(name) && !value.includes('/')
}

/** Finds a program on PATH, passing over any that the `untrusted` folders could have supplied. */
export function findProgram(
  name: string,
  env: Env,
  untrusted: readonly string[],
): string | undefined {
  const path = env[searchPathName(env)]
  if (!path) return undefined
  // The results are filtered because Windows also searches the current folder, and a program may be
  // a link.
  const found = which.sync(name, { path, all: true, nothrow: true })
  return found?.find((program) => isOutside(program, untrusted))
}
