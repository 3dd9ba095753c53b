import type { Env } from '../base/environment.js'
import { isCommitId, type GitHubEvent } from './event.js'

/** The change that a GitLab pipeline is about, as the GitHub event that would describe it. */
export function readGitLabPipeline(env: Env): GitHubEvent | undefined {
  const head = env.CI_COMMIT_SHA || 'HEAD'
  // The diff's own base is the merge base, which an author can keep as old as they like, checks and
  // all.
  const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA || env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME
  const base = target || env.CI_MERGE_REQUEST_DIFF_BASE_SHA
  if (base) {
    const { CI_MERGE_REQUEST_TITLE: title = '', CI_MERGE_REQUEST_DESCRIPTION: body = '' } = env
    return {
      kind: 'pull_request',
      number: undefined,
      base,
      head,
      merge: undefined,
      title,
      body,
      withoutSecrets: false,
    }
  }
  // A branch's newest pipeline counts for its merge request, even one that was started by hand.
  const { CI_COMMIT_BRANCH: branch, CI_DEFAULT_BRANCH: defaultBranch } = env
  const isOnOtherBranch =
    Boolean(env.CI_PIPELINE_SOURCE && branch && defaultBranch) && branch !== defaultBranch
  if (env.CI_PIPELINE_SOURCE !== 'push' && !isOnOtherBranch) return undefined
  const before = env.CI_COMMIT_BEFORE_SHA ?? ''
  return {
    kind: 'push',
    head,
    before: isCommitId(before) ? before : undefined,
    ref: env.CI_COMMIT_TAG ? `refs/tags/${env.CI_COMMIT_TAG}` : `refs/heads/${branch ?? ''}`,
    defaultBranch,
  }
}
