import type { Commits } from './repository.js'

type Commit = keyof Commits

export interface Event {
  checkout: Commit
  /** Where the remote's default branch is, if it is not at `base`. */
  main?: Commit
  name?: string
  payload?: (commits: Commits, description: string) => object
  laptop?: true
  /** The change is in the working tree alone. */
  uncommitted?: true
  diff?: string
}

const NO_COMMIT = '0'.repeat(40)
const repo = { full_name: 'org/app' }

const pullRequest = ({ base, head }: Commits, body: string) => ({
  number: 7,
  pull_request: {
    number: 7,
    title: 'Tidy up',
    body,
    base: { sha: base, ref: 'main', repo },
    head: { sha: head, repo },
  },
})

const push = (ref: string, before: string, after: string, forced = false) => ({ ref, before, after, forced })

/** The ways in which a change reaches a gate. */
export const EVENTS: Record<string, Event> = {
  'pull request': { name: 'pull_request', checkout: 'merge', payload: pullRequest },
  'pull request at its head': { name: 'pull_request', checkout: 'head', payload: pullRequest },
  'pull request target': { name: 'pull_request_target', checkout: 'base', payload: pullRequest },
  review: { name: 'pull_request_review', checkout: 'merge', payload: pullRequest },
  'merge queue': {
    name: 'merge_group',
    checkout: 'merge',
    payload: ({ base, merge }) => ({ merge_group: { base_sha: base, head_sha: merge } }),
  },
  'push to main': {
    name: 'push',
    checkout: 'merge',
    main: 'merge',
    payload: ({ base, merge }) => push('refs/heads/main', base, merge),
  },
  'push to a branch': {
    name: 'push',
    checkout: 'head',
    payload: ({ start, head }) => push('refs/heads/feature', start, head),
  },
  'new branch': { name: 'push', checkout: 'head', payload: ({ head }) => push('refs/heads/feature', NO_COMMIT, head) },
  'forced push': {
    name: 'push',
    checkout: 'head',
    payload: ({ base, head }) => push('refs/heads/feature', base, head, true),
  },
  'laptop, committed': { laptop: true, checkout: 'head', diff: 'origin/main...HEAD' },
  'laptop, uncommitted': { laptop: true, checkout: 'head', uncommitted: true, diff: 'origin/main' },
}

export const PULL_REQUESTS = ['pull request', 'pull request at its head', 'pull request target', 'review']
export const BRANCH_PUSHES = ['push to a branch', 'new branch', 'forced push']
export const JOBS = [...PULL_REQUESTS, ...BRANCH_PUSHES, 'merge queue', 'push to main']

/** Events that are about a change, and from which `diff: auto` cannot work it out. */
export const VAGUE_EVENTS: Record<string, Event> = {
  comment: {
    name: 'issue_comment',
    checkout: 'base',
    payload: () => ({ issue: { number: 7, pull_request: { merged_at: null } }, comment: { body: 'Check this' } }),
  },
  'workflow run': {
    name: 'workflow_run',
    checkout: 'base',
    payload: ({ head }) => ({
      workflow_run: { event: 'pull_request', head_sha: head, pull_requests: [{ number: 7 }] },
    }),
  },
  "a fork's workflow run": {
    name: 'workflow_run',
    checkout: 'base',
    payload: ({ head }) => ({ workflow_run: { event: 'pull_request', head_sha: head, pull_requests: [] } }),
  },
  tag: {
    name: 'push',
    checkout: 'merge',
    main: 'merge',
    payload: ({ merge }) => push('refs/tags/v1', NO_COMMIT, merge),
  },
}

export const eventNamed = (name: string) => EVENTS[name] ?? VAGUE_EVENTS[name]
