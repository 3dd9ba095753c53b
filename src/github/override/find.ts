import { Fault } from '../../base/fault.js'
import { readFault, type GitHub } from '../client.js'
import type { MergeGroup, PullRequest } from '../event.js'
import { queuedPullRequest } from '../merge-queue.js'
import { contributorFlaw, fetchContributors, type Contributors } from './contributors.js'
import type { Lifts } from './format.js'
import { readOverrideLines } from './line.js'
import { fetchPullRequest, fetchReviews, type LivePullRequest, type Review } from './reviews.js'
import { parseOverriders, roleFlaw, type Overriders } from './roles.js'

export interface Override {
  /** As the reviewer wrote it, so it may differ in letter case, or name no check at all. */
  check: string
  lifts: Lifts
  /** The reviewer's login, without an @. */
  by: string
  reason: string
  url: string
}

/** A line that did not count. Anyone who can review can write one. */
export interface Rejected {
  check: string
  by: string
  why: string
  url: string
}

export interface Overrides {
  /**
   * The commit that a line must name. In a merge queue it is the pull request's, not the group's.
   */
  head: string
  pullRequest: number
  overrides: Override[]
  rejected: Rejected[]
}

/** The pull request as this run saw it. */
interface Judged {
  number: number
  head: string
  baseBranch: string | undefined
}

/** Reads the overrides in a pull request's reviews. Throws a Fault if GitHub cannot be asked. */
export async function findOverrides(
  github: GitHub,
  event: PullRequest | MergeGroup,
  overrideBy: readonly string[],
): Promise<Overrides> {
  const allowed = parseOverriders(overrideBy)
  const judged = await findJudged(github, event)
  try {
    return await readOverrides(github, judged, allowed)
  } catch (error) {
    throw readFault('The overrides', error)
  }
}

async function findJudged(github: GitHub, event: PullRequest | MergeGroup): Promise<Judged> {
  const { number, head } =
    event.kind === 'merge_group' ? await queuedPullRequest(github, event) : event
  if (number === undefined)
    throw new Fault('The overrides could not be read: the event names no pull request.')
  return { number, head, baseBranch: event.baseBranch }
}

async function readOverrides(
  github: GitHub,
  judged: Judged,
  allowed: Overriders,
): Promise<Overrides> {
  const found: Overrides = {
    head: judged.head,
    pullRequest: judged.number,
    overrides: [],
    rejected: [],
  }
  const reviews = await fetchReviews(github, judged.number)

  // Most pull requests have no override, so the rest is fetched only when a line needs it.
  let pullRequest: LivePullRequest | undefined
  let contributors: Contributors | undefined
  const roleFlaws = new Map<string, string | undefined>()

  async function reviewFlaw(review: Review): Promise<string | undefined> {
    const { login } = review.reviewer
    pullRequest ??= await fetchPullRequest(github, judged.number)
    const flaw =
      outdatedRunFlaw(judged, pullRequest) ??
      approvalFlaw(review, pullRequest) ??
      withdrawalFlaw(review, reviews)
    if (flaw !== undefined) return flaw

    if (!roleFlaws.has(login)) roleFlaws.set(login, await roleFlaw(github, login, allowed))
    if (roleFlaws.get(login) !== undefined) return roleFlaws.get(login)

    contributors ??= await fetchContributors(github, pullRequest)
    return contributorFlaw(review.reviewer, contributors)
  }

  for (const review of reviews) {
    const source = { by: review.reviewer.login, url: review.url }
    for (const { check, lifts, reason, flaw } of await readOverrideLines(
      review.body,
      judged.head,
    )) {
      const why = flaw ?? (await reviewFlaw(review))
      if (why === undefined) found.overrides.push({ check, lifts, reason, ...source })
      else found.rejected.push({ check, why, ...source })
    }
  }
  return found
}

/** GitHub lists only today's commits, which say nothing of who wrote what an old run judged. */
function outdatedRunFlaw(judged: Judged, pullRequest: LivePullRequest): string | undefined {
  if (judged.head !== pullRequest.head)
    return 'The pull request has moved on from the commit that this run judged.'
  if (judged.baseBranch !== undefined && judged.baseBranch !== pullRequest.baseBranch) {
    return 'This run judged the pull request against a base branch that it no longer has.'
  }
  return undefined
}

function approvalFlaw(
  review: Review,
  { author, baseChangedAt }: LivePullRequest,
): string | undefined {
  if (!review.reviewer.isPerson) return 'The reviewer is not a person.'
  if (review.reviewer.login === author) return 'The reviewer is the author of the pull request.'
  if (review.state === 'DISMISSED') return 'The review was dismissed.'
  if (review.state !== 'APPROVED') return 'The review does not approve the pull request.'
  // Anyone with write access can edit another person's review.
  if (review.edited) return 'The review was edited. The line must be in a new one.'
  if (baseChangedAt !== undefined && review.submittedAt <= baseChangedAt) {
    return 'The base branch was changed after the review.'
  }
  return undefined
}

function withdrawalFlaw(review: Review, reviews: readonly Review[]): string | undefined {
  const laterStates = reviews
    .filter(
      (other) =>
        other.reviewer.login === review.reviewer.login && other.submittedAt >= review.submittedAt,
    )
    .map((other) => other.state)
  if (laterStates.includes('CHANGES_REQUESTED')) return 'The reviewer has since requested changes.'
  // Otherwise the author could bring an override back by dismissing the request for changes.
  if (laterStates.includes('DISMISSED')) return 'A later review by the same reviewer was dismissed.'
  return undefined
}
