import type { Git } from '../../git/git.js'
import { findMerges, listCommits, readMessagesSince } from '../../git/messages.js'
import type { Case } from './case.js'

/**
 * Marks the commits that were undone on the way to `tip`. A merge counts if any commit that it
 * brought in was.
 */
export async function markReverted(commits: readonly Case[], tip: string, git: Git): Promise<void> {
  const ids = commits.map(({ id }) => id)
  const reverts = findReverts(await readMessagesSince(git, ids, tip))
  if (reverts.size === 0) return
  const merges = await findMerges(git, ids)
  for (const one of commits) {
    const own = new Set(merges.has(one.id) ? await listCommits(git, one.from, one.to) : [one.id])
    // What a pull request took back before it was merged was never part of the change.
    one.reverted = [...own].some((id) => reverts.get(id)?.some((revert) => !own.has(revert)))
  }
}

/** For each commit that was reverted, those that did it. `messages` has the newest first. */
function findReverts(messages: ReadonlyMap<string, string>): Map<string, string[]> {
  const reverts = new Map<string, string[]>()
  const add = (undone: string, revert: string): void => {
    reverts.set(undone, [...(reverts.get(undone) ?? []), revert])
  }
  // A squashed revert may keep only its subject, which quotes that of the change.
  const quotedBy = new Map<string, string>()
  for (const [id, message] of messages) {
    const subject = withoutNumber(message.split('\n', 1)[0] ?? '')
    const revert = quotedBy.get(subject)
    if (revert !== undefined) add(id, revert)
    quotedBy.delete(subject)

    const named = message.match(/(?<=This reverts commit )[\da-f]{40,64}/g) ?? []
    for (const undone of named) add(undone, id)
    const quoted = /^Revert "(.+)"$/.exec(subject)?.[1]
    if (quoted !== undefined && named.length === 0) quotedBy.set(withoutNumber(quoted), id)
  }
  return reverts
}

/** GitHub adds the pull request's number to the subject of a squash. */
function withoutNumber(subject: string): string {
  return subject.replace(/ \(#\d+\)$/, '')
}
