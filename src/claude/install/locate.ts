import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Options } from '../../options/derive.js'
import { userCacheFolder, type Env } from '../../base/environment.js'
import { Fault } from '../../base/fault.js'
import { once } from '../../base/once.js'
import { findProgram } from '../../base/search-path.js'
import pin from './pin.json' with { type: 'json' }

export interface Machine {
  env: Env
  cwd: string
  /** Folders whose programs must not be run. */
  untrusted: readonly string[]
  signal: AbortSignal
  onProgress: (line: string) => void
}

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
  const { env, cwd, untrusted } = machine
  const { 'claude-bin': bin, 'claude-version': wanted } = options
  if (bin !== undefined) {
    const isPath = /[/\\]/.test(bin)
    const path = (isPath ? undefined : findProgram(bin, env, untrusted)) ?? resolve(cwd, bin)
    return existsSync(path) ? present(path, path, machine) : absent(path, `claude-bin: ${bin} was not found.`)
  }
  const path = findProgram('claude', env, untrusted)
  const onPath = path === undefined ? undefined : present('claude', path, machine)
  if (wanted === undefined) {
    if (onPath) return onPath
    return options.profile === 'ci'
      ? managed(pin.version, machine)
      : absent('claude', 'Claude Code ("claude") was not found on PATH.')
  }
  if (options['dry-run']) return managed(wanted, machine)
  const version = wanted === 'latest' ? await (await import('./npm.js')).latestVersion(machine) : wanted
  return onPath && (await onPath.version()) === version ? onPath : managed(version, machine)
}

function present(command: string, path: string, machine: Machine): Claude {
  const version = once(async () => (await import('./version.js')).askVersion(path, machine))
  return { command, version, executable: () => Promise.resolve(path) }
}

function absent(command: string, problem: string): Claude {
  const executable = (): Promise<string> => Promise.reject(new Fault(`${problem} ${INSTALL_ADVICE}`))
  return { command, version: () => Promise.resolve(undefined), executable }
}

function managed(version: string, machine: Machine): Claude {
  const { RUNNER_TOOL_CACHE: toolCache } = machine.env
  // A container job shares the tool cache with its host, whose C library may differ.
  const musl = existsSync('/etc/alpine-release') ? '-musl' : ''
  const platform = `${process.platform}-${process.arch}${musl}`
  const folder = resolve(
    toolCache ? join(toolCache, 'clr-action') : userCacheFolder(machine.env),
    'claude-code',
    version,
  )
  const path = join(folder, platform, process.platform === 'win32' ? 'claude.exe' : 'claude')
  const executable = once(async () => {
    if (!existsSync(path)) await (await import('./npm.js')).install({ version, platform, path }, machine)
    return path
  })
  return { command: path, version: () => Promise.resolve(version), executable }
}
