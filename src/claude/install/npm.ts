import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { isModelCredential } from '../../auth/credentials.js'
import { without } from '../../base/environment.js'
import { Fault } from '../../base/fault.js'
import { runProgram } from '../../base/program.js'
import { findProgram } from '../../base/search-path.js'
import { clip } from '../../base/text.js'
import { withLimit } from '../../base/time.js'
import type { Machine } from './locate.js'
import pin from './pin.json' with { type: 'json' }

const PACKAGE = '@anthropic-ai/claude-code'
const LIMIT_SECONDS = 300
const OTHER_WAY = 'Or install Claude Code yourself and set claude-bin.'

export interface Target {
  version: string
  platform: string
  /** Where the executable belongs. */
  path: string
}

/** Installs one platform's executable. It appears at `path` whole or not at all, whoever else is installing. */
export async function install({ version, platform, path }: Target, machine: Machine): Promise<void> {
  const checksums: Record<string, string | undefined> = pin.integrity
  if (!checksums[platform])
    throw new Fault(`Claude Code has no build for ${platform}. Set claude-bin to one that runs here.`)
  machine.onProgress(`Installing Claude Code ${version}`)
  const name = `${PACKAGE}-${platform}`
  const manifest = { name: 'clr-install', dependencies: { [name]: version } }
  // npm refuses a download that does not match its lock file, so that is where our checksum goes.
  const locked = { version, integrity: version === pin.version ? checksums[platform] : undefined }
  const lock = { name: manifest.name, lockfileVersion: 3, packages: { '': manifest, [`node_modules/${name}`]: locked } }

  mkdirSync(dirname(path), { recursive: true })
  await inEmptyFolder(dirname(path), async (staging) => {
    writeFileSync(join(staging, 'package.json'), JSON.stringify(manifest))
    writeFileSync(join(staging, 'package-lock.json'), JSON.stringify(lock))
    await npm(['ci', '--ignore-scripts', '--no-audit', '--no-fund', '--no-bin-links'], staging, machine)
    if (!existsSync(path)) renameSync(join(staging, 'node_modules', name, basename(path)), path)
  })
}

export async function latestVersion(machine: Machine): Promise<string> {
  const version = await inEmptyFolder(tmpdir(), (folder) => npm(['view', PACKAGE, 'version'], folder, machine))
  if (!/^\d+\.\d+\.\d+[\w.-]*$/.test(version))
    throw new Fault('npm named no latest Claude Code. Set claude-version to a number.')
  return version
}

async function inEmptyFolder<T>(parent: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(parent, 'clr-npm-'))
  try {
    return await work(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}

async function npm(args: string[], cwd: string, machine: Machine): Promise<string> {
  const program = findProgram('npm', machine.env, machine.untrusted)
  if (program === undefined)
    throw new Fault(`npm was not found, and clr needs it to install Claude Code. Add actions/setup-node. ${OTHER_WAY}`)
  const [executable, ...leading] = npmLauncher(program)
  const env = without(machine.env, isModelCredential)
  const late = new Fault(
    `npm did not get Claude Code within ${LIMIT_SECONDS} s. Check its registry and proxy. ${OTHER_WAY}`,
  )
  // --prefix stops npm from looking in the folders above for a project and its .npmrc.
  const { ok, stdout, stderr } = await withLimit(machine.signal, LIMIT_SECONDS * 1000, late, (signal) =>
    runProgram(executable, [...leading, ...args, '--prefix', cwd, '--no-update-notifier'], { cwd, env, signal }),
  )
  if (ok) return stdout.toString().trim()
  const cause = stderr.includes('EINTEGRITY') ? 'the download does not match its checksum' : 'npm failed'
  throw new Fault(
    `Claude Code could not be installed: ${cause}. Check claude-version, and npm's registry and proxy. ${OTHER_WAY}\n${clip(stderr, 1500)}`,
    { repeatable: true },
  )
}

/** On Windows npm is a batch file, which only a shell can start, with the real program beside it. */
function npmLauncher(program: string): [string, ...string[]] {
  if (!/\.cmd$/i.test(program)) return [program]
  return [process.execPath, join(dirname(program), 'node_modules', 'npm', 'bin', 'npm-cli.js')]
}
