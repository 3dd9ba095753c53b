import type { Git } from './git.js'

/** Nothing in the user's configuration may add to the output or recode it. */
const LOG = ['log', '-z', '--no-show-signature', '--no-notes', '--encoding=UTF-8', '--format=%H %B']

/** The message of each of these commits, by its id. */
export async function readMessages(git: Git, ids: readonly string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map()
  return parseLog(
    await git.text([...LOG, '--no-walk', '--stdin'], { input: `${ids.join('\n')}\n` }),
  )
}

/**
 * The messages that lead to `tip`, newest first, back to when the oldest of `ids` was committed.
 */
export async function readMessagesSince(
  git: Git,
  ids: readonly string[],
  tip: string,
): Promise<Map<string, string>> {
  const rows = await listOnly(git, ids, '--timestamp')
  const oldest = rows.reduce((time, row) => Math.min(time, parseInt(row, 10)), Infinity)
  return parseLog(await git.text([...LOG, '--date-order', `--max-age=${oldest}`, tip, '--']))
}

/** Those of the commits that have several parents. */
export async function findMerges(git: Git, ids: readonly string[]): Promise<Set<string>> {
  return new Set(await listOnly(git, ids, '--merges'))
}

/** The commits that `to` has and `from` lacks. */
export async function listCommits(git: Git, from: string, to: string): Promise<string[]> {
  return (await git.text(['rev-list', `${from}..${to}`, '--'])).split('\n')
}

async function listOnly(git: Git, ids: readonly string[], option: string): Promise<string[]> {
  const listing = await git.text(['rev-list', option, '--no-walk', '--stdin'], {
    input: `${ids.join('\n')}\n`,
  })
  return listing.split('\n').filter(Boolean)
}

function parseLog(log: string): Map<string, string> {
  const records = log.split('\0').filter(Boolean)
  return new Map(
    records.map((record) => {
      const space = record.indexOf(' ')
      return [record.slice(0, space), record.slice(space + 1).trim()]
    }),
  )
}
