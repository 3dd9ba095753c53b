// Credentials among git's settings. git cannot work without a repository's own, so one that is kept
// there cannot be hidden.
import { devNull } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import type { Env } from '../../base/environment.js'
import { Fault } from '../../base/fault.js'
import { existing } from '../../base/paths.js'
import { findProgram } from '../../base/search-path.js'
import { inHome, textOf } from '../credential-files.js'
import { gitFoldersNear } from './git-folders.js'

/** A header, a password or token, a password in an address, and a token in place of its user. */
const CREDENTIALS = [
  /extraheader[ \t]*=.*(authorization|token)/i,
  /(password|(?<!ask)pass|token|secret)[ \t]*=[ \t]*[^\s$]/i,
  /(https?:\/\/|proxy[ \t]*=[ \t]*"?)[^\s/@:]*:[^\s/@]+@/i,
  /https?:\/\/[\w-]{32,}@/i,
]

/** Each of these captures a path, in quotes or not. */
const INCLUDE = /(?:^|\])[ \t]*path[ \t]*=[ \t]*(?:"([^"\r\n]+)|([^#;\r\n]+))/gim
const INCLUDE_IN_VARIABLE = /\binclude(?:If\.[^\n]*?)?\.path'?=(?:'([^'\n]+)|([^'\n]+))/gi
const CREDENTIAL_SETTING =
  /(?:cookieFile|ssl_?Key|ssl_?Cert|signingKey)'?[ \t]*=[ \t]*(?:["']([^"'\r\n]+)|([^'#;\r\n]+))/gi
const CREDENTIAL_ARGUMENT =
  /(?:\bstore[ \t]+--file|[ \t]-i|IdentityFile)[ \t=]*(?:\\?["']([^"'\\\r\n]+)|([^\s"';]+))/gi

export function holdsCredential(config: string): boolean {
  return CREDENTIALS.some((pattern) => pattern.test(config))
}

/** What commands must not read, and the variables that keep git working without it. */
export interface Hidden {
  files: string[]
  set: Record<string, string>
}

/** git can do without the user's settings and the machine's, so those can be hidden. */
export function hideGitCredentials(folders: readonly string[], env: Env): Hidden {
  const users = withIncludes(usersConfigs(env), env)
  const machines = withIncludes(machinesConfigs(env), env)
  const others = indispensableConfigs(folders, env)
  const isSecret = (file: string): boolean => holdsCredential(textOf(file))

  // git stops at a settings file that it may not read.
  const set: Hidden['set'] = {}
  if (users.some(isSecret)) set.GIT_CONFIG_GLOBAL = devNull
  if (machines.some(isSecret)) set.GIT_CONFIG_NOSYSTEM = '1'
  const settings = [...users, ...machines, ...others].map(textOf).concat(settingsIn(env))
  const stores = [CREDENTIAL_SETTING, CREDENTIAL_ARGUMENT].flatMap((pattern) =>
    filesNamedIn(settings.join('\n'), pattern, folders[0] ?? '.', env),
  )
  return { files: [...[...users, ...machines].filter(isSecret), ...stores], set }
}

/** git's variables, as lines of settings. */
function settingsIn(env: Env): string[] {
  const variables = Object.keys(env).filter((name) => name.startsWith('GIT_'))
  return variables.map((name) => {
    const key = name.startsWith('GIT_CONFIG_VALUE_') ? env[name.replace('VALUE', 'KEY')] : name
    return `${key ?? ''}=${env[name] ?? ''}`
  })
}

function usersConfigs(env: Env): string[] {
  return existing([...inHome(['.gitconfig', '.config/git/config'], env), env.GIT_CONFIG_GLOBAL])
}

function machinesConfigs(env: Env): string[] {
  const usual = ['/etc/gitconfig', '/usr/local/etc/gitconfig', '/opt/homebrew/etc/gitconfig']
  // A git from conda or Nix keeps them under its own prefix.
  const git = findProgram('git', env, [])
  const programs = git === undefined ? [] : [git, ...existing([git])]
  const beside = programs.map((program) => resolve(program, '../../etc/gitconfig'))
  return existing([...usual, ...beside, env.GIT_CONFIG_SYSTEM])
}

/** The settings that git cannot be told to do without. */
function indispensableConfigs(folders: readonly string[], env: Env): string[] {
  const included = filesNamedIn(settingsIn(env).join('\n'), INCLUDE_IN_VARIABLE, '.', env)
  return withIncludes([...repositoryConfigs(folders), ...included], env)
}

function repositoryConfigs(folders: readonly string[]): string[] {
  return gitFoldersNear(folders).flatMap((gitFolder) => [
    join(gitFolder, 'config'),
    join(gitFolder, 'config.worktree'),
  ])
}

/** An include counts whatever its condition, since a command can read the file all the same. */
function withIncludes(configs: readonly string[], env: Env): string[] {
  const all = new Set(configs)
  for (const config of all) {
    for (const file of filesNamedIn(textOf(config), INCLUDE, dirname(config), env)) all.add(file)
  }
  return [...all]
}

/** The files that settings name where `pattern` matches. A relative path starts at `start`. */
function filesNamedIn(settings: string, pattern: RegExp, start: string, env: Env): string[] {
  const paths = [...settings.matchAll(pattern)].map(([, quoted, plain]) => {
    const typed = (quoted ?? plain ?? '').trim()
    return resolve(
      start,
      typed.replace(/^(~|\$HOME)(?=\/)/, () => env.HOME ?? ''),
    )
  })
  // A public key stands for the private one beside it too.
  const privateKeys = paths.map((path) => path.replace(/\.pub$/, ''))
  // Such a setting is often /dev/null, which every command needs.
  return existing([...paths, ...privateKeys]).filter((path) => textOf(path) !== '')
}

export function refuseStoredCredential(folders: readonly string[], env: Env): void {
  // actions/checkout keeps its token there, and the sandbox hides that folder unless the run works
  // in it.
  const hidden = existing([env.RUNNER_TEMP]).filter((temp) => !folders.includes(temp))
  const exposed = indispensableConfigs(folders, env).find(
    (config) => !hidden.includes(dirname(config)) && holdsCredential(textOf(config)),
  )
  if (exposed === undefined) return
  throw new Fault(
    `${exposed} holds a credential, which a command could read. Set "persist-credentials: false" on ` +
      'actions/checkout, or take the credential out of that file. no-sandbox runs commands without this protection.',
  )
}
