import type { Git } from './git.js'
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

  const listing = await git.text(['ls-tree', '-z', '--name-only', folder.id])
  // git is asked for one name a line, so a name with a line break cannot be read.
  const names = listing.split('\0').filter((name) => /^[^\r\n]+$/.test(name) && wanted(name))
  const prefix = path === '' ? `${commit}:` : `${commit}:${path}/`
  const objects = await readPaths(
    git,
    names.map((name) => prefix + name),
  )
  return names.map((name, index) => {
    const object = objects[index]
    return { name, content: object?.type === 'blob' ? object.content : undefined }
  })
}
