import { Fault } from '../base/fault.js'
import { clip } from '../base/text.js'
import { Git, type GitContext } from '../git/git.js'
import { readPaths } from '../git/objects.js'
import { serverUrl } from '../github/server.js'
import { CHECKS_FOLDER } from './folder.js'
import type { PolicyAddress } from './sources.js'

/** A policy repository at one commit. */
export interface Policy {
  git: Git
  commit: string
  /** Where its checks are, from its root. */
  folder: string
  /** The address with the commit in place of the ref. */
  pinned: string
}

/**
 * Fetches a policy into `context.root`, an empty folder. No file of it is ever written out or run.
 */
export async function fetchPolicy(
  { repository, folder, ref }: PolicyAddress,
  context: GitContext,
): Promise<Policy> {
  const git = new Git(context)
  const server = serverUrl(context.env)
  await git.text(['init', '--quiet', '--template='])
  const fetched = await git.attemptOnline([
    'fetch',
    '--quiet',
    '--no-tags',
    '--depth=1',
    `${server}/${repository}`,
    ref,
  ])
  if (!fetched.ok) {
    throw new Fault(
      `The policy ${repository}@${ref} could not be fetched. Check its name and ref, and for a private one set ` +
        `policy-token (CLR_POLICY_TOKEN for the CLI). Write a local folder with "./" in front.\ngit said: ${clip(fetched.stderr, 500)}`,
    )
  }
  const commit = await git.text(['rev-parse', 'FETCH_HEAD^{commit}'])
  const pinned = `${[repository, folder].filter(Boolean).join('/')}@${commit}`
  if (folder !== undefined) return { git, commit, folder, pinned }
  const [usual] = await readPaths(git, [`${commit}:${CHECKS_FOLDER}`])
  return { git, commit, folder: usual?.type === 'tree' ? CHECKS_FOLDER : '', pinned }
}
