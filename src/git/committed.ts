import { checked, type Git } from './git.js'
import { readPaths } from './objects.js'

export interface FolderEntry {
  name: string
  /** Undefined for anything but a file. */
  content: Buffer | undefined
}

/** A folder's entries as a commit has them. Only the `wanted` ones are read. */
export async function readCommittedFolder(
  git: Git,
  commit: string,
  path: string,
  wanted: (name: string) => boolean,
): Promise<FolderEntry[]> {
  const [folder] = await readPaths(git, [`${commit}:${path}`])
  if (folder?.type !== 'tree') return []
  const args = ['ls-tree', '-z', '--name-only', folder.id]
  const names = checked(await git.attempt(args), args)
    .toString()
    .split('\0')
    .filter((name) => /^[^\r\n]+$/.test(name) && wanted(name))
  const objects = await readPaths(
    git,
    names.map((name) => `${commit}:${path && `${path}/`}${name}`),
  )
  return names.map((name, index) => ({
    name,
    content: objects[index]?.type === 'blob' ? objects[index].content : undefined,
  }))
}
