import { posix } from 'node:path'
import { namesOf } from '../git/files.js'
import type { Change } from '../git/repository.js'
import type { Checkout } from './checkout.js'
import type { Workspace } from './workspace.js'

const IGNORE_FILE = /(^|\/)\.(git|rg)?ignore$/i

/**
 * The judge's searches obey ignore files, so a change that edits one could hide any code from them.
 * For such a change this gives the names that searches should still pass over: those that only
 * ignored, untracked paths have.
 */
export async function findSearchExclusions(
  change: Change,
  checkout: Checkout,
  workspace: Workspace,
): Promise<string[] | undefined> {
  if (!change.files.some((file) => namesOf(file).some((name) => IGNORE_FILE.test(name))))
    return undefined
  if (workspace.copy !== undefined) return []
  const { git } = await checkout.repository()
  const [ignored, tracked] = await Promise.all([
    git.text(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']),
    git.text(['ls-files', '-z', '--recurse-submodules']),
  ])
  const inUse = new Set([
    ...tracked.split(/[\0/]/),
    ...change.files.flatMap(({ path }) => path.split('/')),
  ])
  const names = ignored.split('\0').map((path) => posix.basename(path))
  return [...new Set(names)].filter((name) => name !== '' && !inUse.has(name))
}
