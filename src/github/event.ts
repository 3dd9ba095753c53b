import { readFileSync } from 'node:fs'
import type { Env } from '../base/environment.js'
import { Fault } from '../base/fault.js'
import { at, numberAt, parseJson, stringAt } from '../base/json.js'

export interface PullRequest {
  kind: 'pull_request'
  number: number | undefined
  base: string
  head: string
  /** GitHub's test merge of the two, where the event names one. */
  merge: string | undefined
  title: string
  body: string
  /** GitHub keeps the repository's secrets from this run. */
  withoutSecrets: boolean
}

export interface MergeGroup {
  kind: 'merge_group'
  base: string
  head: string
}

export interface Push {
  kind: 'push'
  /** Undefined for a new branch. */
  before: string | undefined
  head: string
  forced: boolean
  ref: string | undefined
  defaultBranch: string | undefined
}

export type GitHubEvent = PullRequest | MergeGroup | Push

/** A review's run checks the pull request out too, so it needs the same protection from it. */
const DESCRIBES_A_CHANGE = /^(pull_request(_target|_review|_review_comment)?|merge_group|push)$/

export function isCommitId(text: string): boolean {
  return /^(?!0+$)([\da-f]{40}|[\da-f]{64})$/.test(text)
}

/** The event that started the job, if it describes a change. One that should and does not is an error. */
export function readEvent(env: Env): GitHubEvent | undefined {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_EVENT_PATH: file, GITHUB_SHA: sha = '' } = env
  if (!DESCRIBES_A_CHANGE.test(name)) return undefined
  const payload = file ? parseJson(readFileSync(file, 'utf8')) : undefined
  const commit = (path: string): string => {
    const value = stringAt(payload, path) ?? ''
    if (isCommitId(value)) return value
    throw new Fault(
      `The ${name} event has no commit in ${path}, so the change is unknown. Set diff to a ref, A..B or none.`,
    )
  }

  if (name === 'merge_group')
    return { kind: name, base: commit('merge_group.base_sha'), head: commit('merge_group.head_sha') }
  if (name === 'push') {
    return {
      kind: name,
      head: commit('after'),
      before: /^0+$/.test(stringAt(payload, 'before') ?? '') ? undefined : commit('before'),
      forced: at(payload, 'forced') === true,
      ref: stringAt(payload, 'ref') ?? env.GITHUB_REF,
      defaultBranch: stringAt(payload, 'repository.default_branch'),
    }
  }
  const target = name === 'pull_request_target'
  const home = stringAt(payload, 'pull_request.base.repo.full_name') ?? env.GITHUB_REPOSITORY
  const source = stringAt(payload, 'pull_request.head.repo.full_name')
  const fork =
    source && home
      ? source !== home
      : at(payload, 'pull_request.head.repo') === null || at(payload, 'pull_request.head.repo.fork') === true
  return {
    kind: 'pull_request',
    number: numberAt(payload, 'pull_request.number') ?? numberAt(payload, 'number'),
    base: commit('pull_request.base.sha'),
    head: commit('pull_request.head.sha'),
    merge: !target && isCommitId(sha) ? sha : undefined,
    title: stringAt(payload, 'pull_request.title') ?? '',
    body: stringAt(payload, 'pull_request.body') ?? '',
    withoutSecrets: !target && (fork || env.GITHUB_ACTOR === 'dependabot[bot]'),
  }
}
