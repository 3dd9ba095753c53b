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
/**
 * An object, or a link that leads nowhere, which has a body but no id. "NAME missing" has neither.
 */
const BATCH_HEADER = /^(?:([\da-f]{40,64}) )?(\w+) (\d+)$/

/** Under SHA-1 and under SHA-256. */
const EMPTY_TREES = [
  '4b825dc642cb6eb9a060e54bf8d69288fbee4904',
  '6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321',
]

export function isEmptyTree(id: string): boolean {
  return EMPTY_TREES.includes(id)
}

/** The empty tree of the repository that this id comes from. */
export function emptyTreeBeside(id: string): string {
  return EMPTY_TREES.find((tree) => tree.length === id.length) ?? ''
}

/**
 * Reads `COMMIT:PATH` names in one call, following links inside the tree. A partial clone fetches
 * what it lacks.
 */
export async function readPaths(
  git: Git,
  names: readonly string[],
): Promise<(GitObject | undefined)[]> {
  if (names.length === 0) return []
  const result = await git.attemptOnline(BATCH, { input: `${names.join('\n')}\n` })
  return parseBatch(checked(result, BATCH))
}

/** The commit of the first of these names that this clone has. */
export async function readCommit(git: Git, ...names: string[]): Promise<Commit | undefined> {
  // Left to itself a partial clone would fetch a missing commit with all its history, and fail if
  // it cannot. Only a recent git knows the first variable. The second leaves an older one no way to
  // fetch.
  const env = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' }
  const result = await git.attempt(BATCH, {
    input: names.map((name) => `${name}^{commit}\n`).join(''),
    env,
  })
  if (!result.ok && /promisor|lazy fetch/.test(result.stderr)) return undefined
  const object = parseBatch(checked(result, BATCH)).find(Boolean)
  return object && parseCommit(object)
}

function parseCommit({ id, content }: GitObject): Commit {
  const [header = ''] = content.toString('latin1').split('\n\n', 1)
  const valuesOf = (field: string): string[] =>
    header.match(new RegExp(`(?<=^${field} )\\w+$`, 'gm')) ?? []
  const [tree = ''] = valuesOf('tree')
  return { id, tree, parents: valuesOf('parent') }
}

function parseBatch(output: Buffer): (GitObject | undefined)[] {
  const objects: (GitObject | undefined)[] = []
  let start = 0
  while (start < output.length) {
    const newline = output.indexOf('\n', start)
    const headerEnd = newline === -1 ? output.length : newline
    const [, id, type = '', size] =
      BATCH_HEADER.exec(output.toString('latin1', start, headerEnd)) ?? []
    start = headerEnd + 1
    objects.push(
      id === undefined
        ? undefined
        : { id, type, content: output.subarray(start, start + Number(size)) },
    )
    if (size !== undefined) start += Number(size) + 1
  }
  return objects
}
