import { checked, type Git } from './git.js'
import { readPaths } from './objects.js'

const REGULAR_FILE = /^100(644|755) /

/** Whether a commit, or else the index, has a regular file at this very path. */
export async function tracksRegularFile(
  git: Git,
  commit: string | undefined,
  path: string,
): Promise<boolean> {
  const args = commit === undefined ? ['ls-files', '--stage', '-z'] : ['ls-tree', '-z', commit]
  const listing = await git.attemptOnline([...args, '--', path], {
    env: { GIT_LITERAL_PATHSPECS: '1' },
  })
  const entries = checked(listing, args).toString().split('\0')
  return entries.some(
    (entry) => REGULAR_FILE.test(entry) && entry.slice(entry.indexOf('\t') + 1) === path,
  )
}

/** A file's contents in a commit. Undefined for a link, a folder or a path that is missing. */
export async function readRegularFile(
  git: Git,
  commit: string,
  path: string,
): Promise<Buffer | undefined> {
  if (!(await tracksRegularFile(git, commit, path))) return undefined
  const [object] = await readPaths(git, [`${commit}:${path}`])
  return object?.content
}
