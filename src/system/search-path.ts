import { delimiter, isAbsolute } from 'node:path'
import which from 'which'
import { searchPathName, type Env } from './environment.js'
import { within } from './paths.js'

/** Finds a program on PATH, passing over any that the `untrusted` checkout could have supplied. */
export function findProgram(name: string, env: Env, untrusted: string | undefined): string | undefined {
  const trusted = (path: string): boolean =>
    untrusted === undefined || (isAbsolute(path) && within(untrusted, path) === undefined)
  const path = (env[searchPathName(env)] ?? '').split(delimiter).filter(trusted).join(delimiter)
  // On Windows the search also covers the current folder, so the results are filtered too.
  return path ? which.sync(name, { path, all: true, nothrow: true })?.find(trusted) : undefined
}
