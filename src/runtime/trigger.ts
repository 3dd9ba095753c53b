import { isOn } from '../auth/credentials.js'
import { once } from '../base/once.js'
import type { GitHub } from '../github/client.js'
import { concernsPullRequest, readEvent, type GitHubEvent } from '../github/event.js'
import { readGitLabPipeline } from '../github/gitlab.js'
import { queuedPullRequest, withAllThatWouldMerge } from '../github/merge-queue.js'
import type { Trigger } from '../workspace/trigger.js'
import type { Host } from './host.js'

/** `offline` asks GitHub nothing, as in a dry run. */
export function triggerOf({ env, entry, githubToken, cancelled }: Host, offline: boolean): Trigger {
  const github: GitHub = { env, token: githubToken, signal: cancelled }
  const name = env.GITHUB_EVENT_NAME || undefined
  const isOutsideGitHub = entry === 'cli' && name === undefined
  let known: { event: GitHubEvent | undefined } | undefined
  const event = (): GitHubEvent | undefined => {
    known ??= { event: name === undefined ? readGitLabPipeline(env) : readEvent(env) }
    return known.event
  }
  const mergeGroup = (): Extract<GitHubEvent, { kind: 'merge_group' }> | undefined => {
    const current = name === 'merge_group' && !offline ? event() : undefined
    return current?.kind === 'merge_group' ? current : undefined
  }
  return {
    name,
    event,
    async settle() {
      const group = mergeGroup()
      if (group) known = { event: await withAllThatWouldMerge(github, group) }
    },
    queued: once(async () => {
      const group = mergeGroup()
      return group && queuedPullRequest(github, group)
    }),
    isAboutUnknownChange: () => concernsPullRequest(env),
    isOutsideGitHub,
    isJob: !isOutsideGitHub || isOn(env.CI) || isOn(env.GITLAB_CI),
  }
}
