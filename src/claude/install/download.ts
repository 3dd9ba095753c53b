import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { Fault } from '../../base/fault.js'
import type { Machine } from './machine.js'
import { runNpm } from './npm.js'
import pin from './pin.json' with { type: 'json' }

const PACKAGE = '@anthropic-ai/claude-code'
const CHECKSUMS: Record<string, string | undefined> = pin.integrity

export interface Target {
  version: string
  platform: string
  /** Where the executable belongs. */
  path: string
}

/**
 * Installs one platform's executable. It appears at `path` whole or not at all, whoever else is
 * installing.
 */
export async function install(
  { version, platform, path }: Target,
  machine: Machine,
): Promise<void> {
  if (!CHECKSUMS[platform]) {
    throw new Fault(
      `Claude Code has no build for ${platform}. Set claude-bin to one that runs here.`,
    )
  }
  machine.onProgress(`Installing Claude Code ${version}`)
  const name = `${PACKAGE}-${platform}`
  const manifest = { name: 'clr-install', dependencies: { [name]: version } }
  // npm refuses a download that does not match its lock file, so that is where our checksum goes.
  const integrity = version === pin.version ? CHECKSUMS[platform] : undefined
  const packages = { '': manifest, [`node_modules/${name}`]: { version, integrity } }
  const lock = { name: manifest.name, lockfileVersion: 3, packages }

  // The project is beside the target, since a rename is atomic only within one file system.
  mkdirSync(dirname(path), { recursive: true })
  await inTemporaryProject(dirname(path), manifest, async (project) => {
    writeFileSync(join(project, 'package-lock.json'), JSON.stringify(lock))
    await runNpm(
      ['ci', '--ignore-scripts', '--no-audit', '--no-fund', '--no-bin-links'],
      project,
      machine,
    )
    if (!existsSync(path)) renameSync(join(project, 'node_modules', name, basename(path)), path)
  })
}

export async function latestVersion(machine: Machine): Promise<string> {
  const version = await inTemporaryProject(tmpdir(), {}, (project) =>
    runNpm(['view', PACKAGE, 'version'], project, machine),
  )
  if (!/^\d+\.\d+\.\d+[\w.-]*$/.test(version)) {
    throw new Fault('npm named no latest Claude Code. Set claude-version to a number.')
  }
  return version
}

async function inTemporaryProject<T>(
  parent: string,
  manifest: object,
  work: (project: string) => Promise<T>,
): Promise<T> {
  const project = mkdtempSync(join(parent, 'clr-npm-'))
  try {
    writeFileSync(join(project, 'package.json'), JSON.stringify(manifest))
    return await work(project)
  } finally {
    rmSync(project, { recursive: true, force: true, maxRetries: 3 })
  }
}
