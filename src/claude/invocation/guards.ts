// The settings that keep Claude Code's tools from the job's credentials.
import { delimiter } from 'node:path'
import { credentialFiles, usualCredentialFiles } from '../../auth/credential-files.js'
import { isModelCredential } from '../../auth/credentials.js'
import { looksLikeCredential } from '../../auth/redact.js'
import { hideGitCredentials } from '../../auth/sandbox/git-config.js'
import { gitFoldersOf } from '../../auth/sandbox/git-folders.js'
import { gitVariablesWithoutCredentials } from '../../auth/sandbox/git-variables.js'
import { searchPathName, type Env } from '../../base/environment.js'
import { Fault } from '../../base/fault.js'
import { existing, within } from '../../base/paths.js'
import type { Options } from '../../options/derive.js'
import type { EnvironmentChange } from './environment.js'
import { needsSandbox } from './tools.js'

/** What one start of Claude Code works with. */
export interface Reach {
  /** dir and add-dir. */
  folders: string[]
  program?: string
  /** The run's temporary folder. */
  scratch?: string
}

export interface Exposure {
  /** Claude Code's environment. */
  env: Env
  secrets: readonly string[]
  /** The folder of this run's identity tokens. */
  tokens: string | undefined
}

export interface Guards extends EnvironmentChange {
  args: string[]
}

const NO_GUARDS: Guards = { args: [], set: {}, unset: [] }

/** A provider's variable that is a credential however short it is, or that leads to one. */
const PROVIDER_SECRET =
  /^(ANTHROPIC|CLAUDE_CODE|AWS|GOOGLE|GCP|CLOUDSDK|AZURE|ARM|MSI|IDENTITY|OTEL)_(\w+_)?(KEY|KEY_ID|TOKEN|SECRET|PASSWORD|PASSPHRASE|CREDENTIALS|HEADERS?)(_FILE|_JSON|_\w+_URI)?$/

const SHELL_NAME = /^[A-Za-z_]\w*$/

/**
 * What to add to a start of Claude Code. With only read tools, and no credential in their reach,
 * that is nothing.
 */
export function guardsFor(options: Options, exposure: Exposure, reach: Reach): Guards {
  if (!options.guardsSecrets) return NO_GUARDS
  const { env } = exposure
  const folders = existing(reach.folders)
  // A folder that the run works in was named on purpose.
  const isApart = (path: string): boolean =>
    folders.every((folder) => within(path, folder) === undefined)
  const named = [...credentialFiles(env), ...existing([exposure.tokens])].filter(isApart)
  const usual = usualCredentialFiles(env).filter(isApart)
  const inFolders = usual.filter((path) =>
    folders.some((folder) => within(folder, path) !== undefined),
  )
  const permissions = { deny: [...named, ...inFolders].flatMap(readRules) }
  if (needsSandbox(options))
    return sandboxGuards(options, exposure, reach, { permissions, files: [...named, ...usual] })
  if (permissions.deny.length === 0) return NO_GUARDS
  return { ...NO_GUARDS, args: [settingsFlag({ permissions })] }
}

/** `permissions` bind Claude Code's own tools, and `files` are to be hidden from commands. */
function sandboxGuards(
  options: Options,
  { env, secrets }: Exposure,
  reach: Reach,
  { permissions, files }: { permissions: object; files: readonly string[] },
): Guards {
  const holdsSecret = (text: string): boolean =>
    looksLikeCredential(text) || secrets.some((secret) => text.includes(secret))
  const git = hideGitCredentials(existing(reach.folders), env)
  const set = { ...gitVariablesWithoutCredentials(env, holdsSecret), ...git.set }
  const variables = secretVariables({ ...env, ...set }, holdsSecret)
  const sandbox = {
    enabled: true,
    failIfUnavailable: true,
    allowUnsandboxedCommands: false,
    autoAllowBashIfSandboxed: false,
    network: { allowedDomains: options['allowed-domains'], strictAllowlist: true },
    credentials: {
      envVars: variables
        .filter((name) => SHELL_NAME.test(name))
        .map((name) => ({ name, mode: 'deny' })),
    },
    filesystem: fileSettings(env, reach, [...new Set([...files, ...git.files])]),
  }
  return {
    args: [settingsFlag({ permissions, sandbox })],
    set,
    // The settings cannot name these, and Claude Code has no use for them.
    unset: variables.filter((name) => !SHELL_NAME.test(name)),
  }
}

function settingsFlag(settings: object): string {
  return `--settings=${JSON.stringify(settings)}`
}

/**
 * Rules are patterns as in .gitignore, in which // is the root, and a Windows drive is a folder
 * under it.
 */
function readRules(path: string): string[] {
  const posix =
    process.platform === 'win32' ? `/${path.replace(':', '').replaceAll('\\', '/')}` : path
  const pattern = posix.replace(/[\\*?[\]]/g, '\\$&').replace(/[\\()]/g, '\\$&')
  return [`Read(/${pattern})`, `Read(/${pattern}/**)`]
}

function fileSettings(env: Env, reach: Reach, files: readonly string[]): object {
  const folders = existing(reach.folders)
  const privateFolders = existing([env.RUNNER_TEMP, reach.scratch]).filter(
    (folder) => !folders.includes(folder),
  )
  const programs = env[searchPathName(env)]?.split(delimiter) ?? []
  const needed = existing([
    ...folders,
    env.CLAUDE_CODE_TMPDIR,
    env.RIPGREP_CONFIG_PATH,
    reach.program,
    ...programs,
  ])
  const isInPrivateFolder = (path: string): boolean =>
    privateFolders.some((folder) => within(folder, path))
  // Left alone, such a file is missing, which git passes over. One that is denied would stop it.
  const isGone = (path: string): boolean =>
    isInPrivateFolder(path) &&
    !needed.some((open) => isInPrivateFolder(open) && within(open, path) !== undefined)
  const denyRead = [...privateFolders, ...files.filter((path) => !isGone(path))]
  refusePatterns(denyRead)
  return {
    denyRead,
    allowRead: needed.filter(isInPrivateFolder),
    // Later steps run git outside the sandbox, and git runs what its folder tells it to.
    denyWrite: folders.flatMap(gitFoldersOf),
  }
}

function secretVariables(env: Env, holdsSecret: (text: string) => boolean): string[] {
  const isSecret = (name: string, value: string): boolean =>
    isModelCredential(name) || PROVIDER_SECRET.test(name) || holdsSecret(value)
  return Object.entries(env).flatMap(([name, value]) =>
    value && isSecret(name, value) ? name : [],
  )
}

/** The sandbox would take such a path for a pattern, and leave the file itself open. */
function refusePatterns(paths: readonly string[]): void {
  const pattern = paths.find((path) => /[*?[\]]/.test(path))
  if (pattern === undefined) return
  throw new Fault(
    `The sandbox cannot hide ${pattern}, whose path has *, ? or a bracket. Move it, or set no-sandbox.`,
  )
}
