// Where a job keeps credentials on disk.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { delimiter, dirname, join, resolve } from 'node:path'
import type { Env } from '../base/environment.js'
import { parseJson, stringAt } from '../base/json.js'
import { existing } from '../base/paths.js'

/** Each holds the path of a credential, or of a folder of them. */
const POINTERS = `
  ANTHROPIC_IDENTITY_TOKEN_FILE ANTHROPIC_CONFIG_DIR CLAUDE_CODE_FEDERATION_CACHE_DIR CLAUDE_CODE_CLIENT_KEY
  AWS_SHARED_CREDENTIALS_FILE AWS_CONFIG_FILE AWS_WEB_IDENTITY_TOKEN_FILE AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE
  GOOGLE_APPLICATION_CREDENTIALS GOOGLE_GHA_CREDS_PATH CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE
  CLOUDSDK_AUTH_ACCESS_TOKEN_FILE CLOUDSDK_CONFIG
  AZURE_FEDERATED_TOKEN_FILE AZURE_CLIENT_CERTIFICATE_PATH AZURE_CONFIG_DIR AZURE_AUTH_LOCATION GH_CONFIG_DIR`
  .trim()
  .split(/\s+/)

const IN_HOME = `
  .aws .azure .config/gcloud .config/anthropic .claude/.credentials.json .claude.json
  .config/gh .config/git/credentials .git-credentials .netrc .ssh .docker/config.json .kube .npmrc
  .pypirc .config/pypoetry/auth.toml .local/share/uv/credentials .cargo/credentials .cargo/credentials.toml
  .gem/credentials .local/share/gem/credentials .composer/auth.json .config/composer/auth.json
  .m2/settings-security.xml .ivy2/.credentials .sbt/.credentials .config/containers/auth.json
  .config/helm/registry/config.json .terraform.d/credentials.tfrc.json .pulumi/credentials.json .vault-token
  .config/glab-cli .config/hub .cache/huggingface/token .pgpass .s3cfg .oci .gnupg`
  .trim()
  .split(/\s+/)

/**
 * A build stops if it cannot read its settings, so these are hidden only if they hold a credential.
 */
const SETTINGS_IN_HOME = `
  .m2/settings.xml .gradle/gradle.properties .nuget/NuGet/NuGet.Config .config/NuGet/NuGet.Config .yarnrc .yarnrc.yml
  .bunfig.toml .config/pnpm/rc .bundle/config .config/pip/pip.conf .pip/pip.conf .config/uv/uv.toml .condarc
  .cargo/config.toml .terraformrc .my.cnf`
  .trim()
  .split(/\s+/)

const SECRET_WORD = '(password|passphrase|token|secret|authorization|_auth|authident|key)'
/** A value that starts with $ only names a variable. */
const SPELLED_OUT = `[ \\t]*["']?[^\\s"'<$%]`
const CREDENTIAL_IN_SETTINGS = [
  new RegExp(`${SECRET_WORD}["']?[ \\t]*(?<!<add key)[=:>]${SPELLED_OUT}`, 'i'),
  // NuGet's settings, and a header in Maven's.
  new RegExp(`${SECRET_WORD}("\\s+value=|</name>\\s*<value>)${SPELLED_OUT}`, 'i'),
  // Bundler names a credential after its host.
  /^BUNDLE_\w+__(COM|ORG|NET|IO|DEV)\w*:/m,
  /:\/\/[^\s/@$]+@/,
]

/**
 * Variables that move a file of credentials. One that names a folder is given with the file's name.
 */
const MOVED_BY = {
  NPM_CONFIG_USERCONFIG: '',
  npm_config_userconfig: '',
  NETRC: '',
  KUBECONFIG: '',
  PGPASSFILE: '',
  REGISTRY_AUTH_FILE: '',
  CARGO_HOME: 'credentials.toml',
  COMPOSER_HOME: 'auth.json',
  DOCKER_CONFIG: 'config.json',
}

/**
 * The checkout's token, the files that configure later steps, and steps' scripts with their secrets
 * filled in.
 */
const IN_RUNNER_TEMP =
  /^(git-credentials-.*|_runner_file_commands|_github_home|[\da-f-]{36}(\.sh)?)$/
const IN_RUNNER_FOLDER = ['.credentials', '.credentials_rsaparams']
const MOUNTED_SECRETS = '/run/secrets'

/** The credentials that a provider's variables lead to. */
export function credentialFiles(env: Env): string[] {
  const named = POINTERS.flatMap((name) => env[name] || [])
  const google = env.GOOGLE_APPLICATION_CREDENTIALS
  const tokenSource = google && stringAt(parseJson(textOf(google)), 'credential_source.file')
  const login = env.CLAUDE_CONFIG_DIR && join(env.CLAUDE_CONFIG_DIR, '.credentials.json')
  return existing([...named, tokenSource, login])
}

/** The credentials that tools and the runner keep in their usual places. */
export function usualCredentialFiles(env: Env): string[] {
  const { RUNNER_TEMP: temp } = env
  const paths = [MOUNTED_SECRETS, ...inHome(IN_HOME, env)]
  paths.push(...movedCredentialFiles(env), ...settingsWithCredential(env))
  if (temp && existsSync(temp)) {
    paths.push(
      ...readdirSync(temp).flatMap((name) => (IN_RUNNER_TEMP.test(name) ? join(temp, name) : [])),
    )
    // The runner's folder holds _work/_temp, and externals/node24/bin/node, which runs the Action.
    const runnerFolders = [resolve(temp, '../..'), resolve(dirname(process.execPath), '../../..')]
    paths.push(
      ...runnerFolders.flatMap((folder) => IN_RUNNER_FOLDER.map((name) => join(folder, name))),
    )
  }
  return existing(paths)
}

/** Where files of the home folder may be: there, and where an XDG variable moves them. */
export function inHome(names: readonly string[], env: Env): string[] {
  const folders = {
    '': env.HOME,
    '.config/': env.XDG_CONFIG_HOME,
    '.local/share/': env.XDG_DATA_HOME,
    '.cache/': env.XDG_CACHE_HOME,
  }
  return Object.entries(folders).flatMap(([prefix, folder]) => {
    if (!folder) return []
    const moved = names.filter((name) => name.startsWith(prefix))
    return moved.map((name) => join(folder, name.slice(prefix.length)))
  })
}

function movedCredentialFiles(env: Env): string[] {
  const paths = Object.entries(MOVED_BY).flatMap(([variable, name]) => {
    const places = env[variable]?.split(delimiter).filter(Boolean) ?? []
    return places.map((place) => join(place, name))
  })
  // Such a variable is often set to /dev/null, which every command needs.
  return paths.filter((path) => textOf(path) !== '')
}

function settingsWithCredential(env: Env): string[] {
  const { GRADLE_USER_HOME: gradle, PIP_CONFIG_FILE: pip } = env
  const usual = inHome(SETTINGS_IN_HOME, env)
  const paths = existing([...usual, gradle && join(gradle, 'gradle.properties'), pip])
  return paths.filter((path) => settingsHoldCredential(textOf(path)))
}

export function settingsHoldCredential(text: string): boolean {
  return CREDENTIAL_IN_SETTINGS.some((pattern) => pattern.test(text))
}

/** What a file holds, or nothing if it cannot be read. */
export function textOf(path: string): string {
  try {
    return statSync(path).isFile() ? readFileSync(path, 'utf8') : ''
  } catch {
    return ''
  }
}
