import type { GitHubEvent } from '../github/event.js'
import type { QueuedPullRequest } from '../github/merge-queue.js'

/** What started the run. */
export interface Trigger {
  /** The name of the GitHub event, whatever it is about. */
  name: string | undefined
  /** The event, if it describes a change. Reading it can fail, so that waits until it is needed. */
  event: () => GitHubEvent | undefined
  /** The event is about a pull request, but does not say what that changes. */
  isAboutUnknownChange: () => boolean
  /**
   * Asks GitHub what a merge group's event leaves open. Call it before the change is worked out.
   */
  settle: () => Promise<void>
  /** The pull request that a merge group adds. It fails if GitHub cannot be asked. */
  queued: () => Promise<QueuedPullRequest | undefined>
  /** No GitHub workflow started it. */
  isOutsideGitHub: boolean
  /** It is a job of some CI system, GitHub's or another. */
  isJob: boolean
}
