// Where a job keeps credentials on disk.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Env } from '../base/environment.js'
import { parseJson, stringAt } from '../base/json.js'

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
  .config/gh .config/git/credentials .git-credentials .netrc .ssh .docker/config.json .kube .npmrc`
  .trim()
  .split(/\s+/)

/** The checkout's token, the files that configure later steps, and steps' scripts with their secrets filled in. */
const IN_RUNNER_TEMP = /^(git-credentials-.*|_runner_file_commands|_github_home|[\da-f-]{36}(\.sh)?)$/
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
  const { HOME: home, RUNNER_TEMP: temp } = env
  const paths = [MOUNTED_SECRETS]
  if (home) paths.push(...IN_HOME.map((name) => join(home, name)))
  if (temp && existsSync(temp)) {
    paths.push(...readdirSync(temp).flatMap((name) => (IN_RUNNER_TEMP.test(name) ? join(temp, name) : [])))
    // The runner's folder holds _work/_temp, and externals/node24/bin/node, which runs the Action.
    const runnerFolders = [resolve(temp, '../..'), resolve(dirname(process.execPath), '../../..')]
    paths.push(...runnerFolders.flatMap((folder) => IN_RUNNER_FOLDER.map((name) => join(folder, name))))
  }
  return existing(paths)
}

/** The real paths of those that exist, each once. */
export function existing(paths: readonly (string | undefined)[]): string[] {
  return [...new Set(paths.flatMap((path) => (path && existsSync(path) ? realpathSync(path) : [])))]
}

/** What a file holds, or nothing if it cannot be read. */
export function textOf(path: string): string {
  try {
    return statSync(path).isFile() ? readFileSync(path, 'utf8') : ''
  } catch {
    return ''
  }
}
