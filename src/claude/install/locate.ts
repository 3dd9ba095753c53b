import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Options } from '../../options/derive.js'
import { userCacheFolder } from '../../base/environment.js'
import { Fault } from '../../base/fault.js'
import { once } from '../../base/once.js'
import { findProgram } from '../../base/search-path.js'
import { install, latestVersion } from './download.js'
import type { Machine } from './machine.js'
import pin from './pin.json' with { type: 'json' }
import { askVersion } from './version.js'

/** The Claude Code that a run will use, which need not be installed yet. */
export interface Claude {
  /** How a shell would name it. */
  command: string
  version: () => Promise<string | undefined>
  /** The executable, installed now if it has to be. */
  executable: () => Promise<string>
}

const INSTALL_ADVICE =
  'To install it, run "npm install -g @anthropic-ai/claude-code", or set claude-bin or claude-version.'

/** claude-bin, else claude-version, else PATH, else in `ci` the pinned version. */
export async function locateClaude(options: Options, machine: Machine): Promise<Claude> {
  const { 'claude-bin': bin, 'claude-version': wanted } = options
  if (bin !== undefined) return namedByUser(bin, machine)

  const onPath = findOnPath(machine)
  if (wanted === undefined) {
    if (onPath) return onPath
    if (options.unattended) return managed(pin.version, machine)
    return missing('claude', 'Claude Code ("claude") was not found on PATH.')
  }

  // A dry run starts no process, so it asks neither npm nor Claude Code for a version.
  if (options['dry-run']) return managed(wanted, machine)
  const version = wanted === 'latest' ? await latestVersion(machine) : wanted
  if (onPath && (await onPath.version()) === version) return onPath
  return managed(version, machine)
}

function namedByUser(bin: string, machine: Machine): Claude {
  const isBareName = !/[/\\]/.test(bin)
  const onPath = isBareName ? findProgram(bin, machine.env, machine.untrusted) : undefined
  const path = onPath ?? resolve(machine.cwd, bin)
  if (!existsSync(path)) return missing(path, `claude-bin: ${bin} was not found.`)
  return existing(path, path, machine)
}

function findOnPath(machine: Machine): Claude | undefined {
  const path = findProgram('claude', machine.env, machine.untrusted)
  return path === undefined ? undefined : existing('claude', path, machine)
}

function existing(command: string, path: string, machine: Machine): Claude {
  return {
    command,
    version: once(() => askVersion(path, machine)),
    executable: () => Promise.resolve(path),
  }
}

/** It fails only when it is run, so that a dry run works without Claude Code. */
function missing(command: string, problem: string): Claude {
  return {
    command,
    version: () => Promise.resolve(undefined),
    executable: () => Promise.reject(new Fault(`${problem} ${INSTALL_ADVICE}`)),
  }
}

/** A version that clr keeps in its own folder, and installs when it is first needed. */
function managed(version: string, machine: Machine): Claude {
  const platform = currentPlatform()
  const fileName = process.platform === 'win32' ? 'claude.exe' : 'claude'
  const path = resolve(installFolder(machine), 'claude-code', version, platform, fileName)

  // Callers share an install that is under way. One that failed is forgotten, so that a retry
  // starts another.
  let installing: Promise<void> | undefined
  const executable = async (): Promise<string> => {
    if (existsSync(path)) return path
    installing ??= install({ version, platform, path }, machine).finally(() => {
      installing = undefined
    })
    await installing
    return path
  }
  return { command: path, version: () => Promise.resolve(version), executable }
}

function installFolder({ env }: Machine): string {
  return env.RUNNER_TOOL_CACHE ? join(env.RUNNER_TOOL_CACHE, 'clr-action') : userCacheFolder(env)
}

/** A container job shares the tool cache with its host, so the name includes the C library. */
function currentPlatform(): string {
  const libc = existsSync('/etc/alpine-release') ? '-musl' : ''
  return `${process.platform}-${process.arch}${libc}`
}
