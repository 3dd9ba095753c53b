import type { Git } from './git.js'

/** Nothing in the user's configuration may add to the output or recode it. */
const LOG = ['log', '-z', '--no-show-signature', '--no-notes', '--encoding=UTF-8', '--format=%H %B']

/** The message of each of these commits, by its id. */
export async function readMessages(git: Git, ids: readonly string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map()
  return parseLog(await git.text([...LOG, '--no-walk', '--stdin'], { input: `${ids.join('\n')}\n` }))
}

/** The commits that `git revert` names in the messages of a range, merged branches included. */
export async function findReverted(git: Git, from: string, to: string): Promise<Set<string>> {
  const log = await git.text([...LOG, '--grep=This reverts commit', `${from}..${to}`, '--'])
  return new Set(log.match(/(?<=This reverts commit )[\da-f]{40,64}/g))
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
