import { resolve } from 'node:path'
import { Fault } from '../base/fault.js'
import type { Git } from './git.js'

/** Where a clone keeps its parts. */
export interface Layout {
  objects: string
  shallow: string
  index: string
}

const OLDEST_GIT = { major: 2, minor: 30 }
const FIND_PARTS = [
  'rev-parse',
  '--git-path',
  'objects',
  '--git-path',
  'shallow',
  '--git-path',
  'index',
]

/** Finds the clone's parts, and refuses a git that is too old. */
export async function readLayout(git: Git): Promise<Layout> {
  // git's trace starts with its version, which saves asking for that.
  const traced = await git.attempt(FIND_PARTS, {
    brief: true,
    env: { GIT_TRACE2: '1', GIT_TRACE2_BRIEF: '1' },
  })
  const version =
    versionIn(traced.stderr) ?? versionIn(await git.text(['version'], { brief: true }))
  if (version !== undefined) refuseOldGit(version)

  // A failure is repeated without the trace, which would bury git's message.
  const lines = traced.ok ? traced.stdout.toString() : await git.text(FIND_PARTS, { brief: true })
  const [objects = '', shallow = '', index = ''] = lines
    .split('\n')
    .map((path) => resolve(git.context.root, path))
  return { objects, shallow, index }
}

function versionIn(output: string): string | undefined {
  return /^(?:git )?version (\d+\.\d+\S*)/m.exec(output)?.[1]
}

function refuseOldGit(version: string): void {
  const [major = 0, minor = 0] = version.split('.').map((part) => parseInt(part))
  if (major > OLDEST_GIT.major || (major === OLDEST_GIT.major && minor >= OLDEST_GIT.minor)) return
  throw new Fault(
    `git ${version} is too old: clr needs ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later. ` +
      'Install a newer git, or use a newer container image.',
  )
}
