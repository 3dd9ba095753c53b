import { namesOf } from '../git/files.js'
import type { Change } from '../git/repository.js'
import type { Checkout } from './checkout.js'
import type { Located, Workspace } from './workspace.js'

const IGNORE_FILE = /(^|\/)\.(git|rg)?ignore$/i

/**
 * The judge's searches obey ignore files, so a change that edits one could hide any code from them. For such a
 * change this gives the paths from `dir` that searches should still pass over: those that are ignored and untracked.
 */
export async function findSearchExclusions(
  change: Change,
  checkout: Checkout,
  workspace: Workspace,
  dir: Located,
): Promise<string[] | undefined> {
  if (!change.files.some((file) => namesOf(file).some((name) => IGNORE_FILE.test(name)))) return undefined
  if (workspace.copy !== undefined || dir.inRepo === undefined) return []
  const { git } = await checkout.repository()
  const listed = await git.text(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'])
  const prefix = dir.inRepo && `${dir.inRepo}/`
  const paths = listed.split('\0').filter((path) => path.length > prefix.length && path.startsWith(prefix))
  return paths.map((path) => path.slice(prefix.length))
}
