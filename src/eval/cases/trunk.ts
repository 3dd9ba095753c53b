import { Fault } from '../../base/fault.js'
import type { History } from '../../git/history.js'
import { NotFetched } from '../../git/remotes.js'

/** The branch that past changes and reverts are taken from. */
export interface Trunk {
  id: string
  /** Otherwise the repository has no default branch, and this is the one that is checked out. */
  isDefault: boolean
}

export async function findTrunk(history: History): Promise<Trunk> {
  try {
    return { id: (await history.defaultBranch()).id, isDefault: true }
  } catch (error) {
    history.git.context.signal.throwIfAborted()
    if (error instanceof NotFetched || !(error instanceof Fault)) throw error
    const head = await history.head()
    if (!head)
      throw new Fault('There are no past changes to evaluate: nothing is committed on this branch.')
    return { id: head.id, isDefault: false }
  }
}
