import { checked, type Git } from './git.js'

export interface GitObject {
  id: string
  type: string
  content: Buffer
}

export interface Commit {
  id: string
  tree: string
  /** As recorded, even where a shallow clone lacks them. */
  parents: string[]
}

const BATCH = ['cat-file', '--batch', '--follow-symlinks']

/** Reads `COMMIT:PATH` names in one call, following links inside the tree. A partial clone fetches what it lacks. */
export async function readPaths(git: Git, names: readonly string[]): Promise<(GitObject | undefined)[]> {
  if (names.length === 0) return []
  return parseBatch(checked(await git.attemptOnline(BATCH, { input: `${names.join('\n')}\n` }), BATCH))
}

/** The commit of the first of these names that this clone has. */
export async function readCommit(git: Git, ...names: string[]): Promise<Commit | undefined> {
  // Left to itself a partial clone would fetch a missing commit with all its history, and fail if it cannot.
  const result = await git.attempt(BATCH, {
    input: names.map((name) => `${name}^{commit}\n`).join(''),
    env: { GIT_NO_LAZY_FETCH: '1' },
  })
  const object =
    /promisor|lazy fetch/.test(result.stderr) && !result.ok
      ? undefined
      : parseBatch(checked(result, BATCH)).find(Boolean)
  if (!object) return undefined
  const [header = ''] = object.content.toString('latin1').split('\n\n', 1)
  const values = (field: string): string[] => header.match(new RegExp(`(?<=^${field} )\\w+$`, 'gm')) ?? []
  return { id: object.id, tree: values('tree')[0] ?? '', parents: values('parent') }
}

function parseBatch(output: Buffer): (GitObject | undefined)[] {
  const objects: (GitObject | undefined)[] = []
  for (let start = 0; start < output.length;) {
    const end = output.indexOf(10, start)
    // An object, a link that leads nowhere (which has a body too), or "NAME missing".
    const [, id, type = '', size] =
      /^(?:([\da-f]{40,64}) )?(\w+) (\d+)$/.exec(output.toString('latin1', start, end)) ?? []
    start = end + 1
    objects.push(id === undefined ? undefined : { id, type, content: output.subarray(start, start + Number(size)) })
    if (size !== undefined) start += Number(size) + 1
  }
  return objects
}
