import { Fault } from '../../base/fault.js'
import { at, numberAt, stringAt } from '../../base/json.js'
import { queryNodes, queryRepository, type GitHub } from '../client.js'

export interface Reviewer {
  login: string
  /** The name on their profile. */
  name: string | undefined
  isPerson: boolean
}

export interface Review {
  reviewer: Reviewer
  /** APPROVED, CHANGES_REQUESTED, COMMENTED or DISMISSED. */
  state: string
  body: string
  url: string
  submittedAt: number
  edited: boolean
}

/** A pull request as it is now, which a run that is repeated cannot learn from its event. */
export interface LivePullRequest {
  number: number
  author: string | undefined
  head: string
  headBranch: string
  /** OWNER/NAME. Undefined for a fork that is deleted, or hidden from the token. */
  headRepository: string | undefined
  baseBranch: string
  baseChangedAt: number | undefined
  commitCount: number
}

const REVIEWS = `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      reviews(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          author { __typename login ... on User { name } }
          state body url submittedAt lastEditedAt
        }
      }
    }
  }
}`

const PULL_REQUEST = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      author { login }
      headRefOid headRefName baseRefName
      headRepository { nameWithOwner }
      commits(first: 1) { totalCount }
    }
  }
}`

// GitHub changes the base by itself when the pull request below this one is merged.
const BASE_CHANGES = `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      timelineItems(
        first: 100
        after: $after
        itemTypes: [BASE_REF_CHANGED_EVENT, AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT]
      ) {
        pageInfo { hasNextPage endCursor }
        nodes {
          ... on BaseRefChangedEvent { createdAt }
          ... on AutomaticBaseChangeSucceededEvent { createdAt }
        }
      }
    }
  }
}`

/** The reviews that were submitted. */
export async function fetchReviews(github: GitHub, number: number): Promise<Review[]> {
  const nodes = await queryNodes(github, REVIEWS, { number }, 'pullRequest.reviews')
  const submitted = nodes.filter((node) => stringAt(node, 'state') !== 'PENDING')
  return submitted.map((node) => ({
    reviewer: {
      // GitHub shows a deleted account under this name.
      login: stringAt(node, 'author.login') ?? 'ghost',
      name: stringAt(node, 'author.name'),
      isPerson: stringAt(node, 'author.__typename') === 'User',
    },
    state: required(node, 'state'),
    body: required(node, 'body'),
    url: required(node, 'url'),
    submittedAt: Date.parse(required(node, 'submittedAt')),
    edited: at(node, 'lastEditedAt') !== null,
  }))
}

export async function fetchPullRequest(github: GitHub, number: number): Promise<LivePullRequest> {
  const node = at(await queryRepository(github, PULL_REQUEST, { number }), 'pullRequest')
  const baseChanges = await queryNodes(
    github,
    BASE_CHANGES,
    { number },
    'pullRequest.timelineItems',
  )
  const times = baseChanges.map((change) => Date.parse(required(change, 'createdAt')))
  return {
    number,
    author: stringAt(node, 'author.login'),
    head: required(node, 'headRefOid'),
    headBranch: required(node, 'headRefName'),
    headRepository: stringAt(node, 'headRepository.nameWithOwner'),
    baseBranch: required(node, 'baseRefName'),
    baseChangedAt: times.length > 0 ? Math.max(...times) : undefined,
    commitCount: numberAt(node, 'commits.totalCount') ?? Infinity,
  }
}

/** A gap in the answer could hide the very thing that cancels an override. */
function required(node: unknown, path: string): string {
  const value = stringAt(node, path)
  if (value === undefined) throw new Fault(`the answer holds no ${path}`)
  return value
}
