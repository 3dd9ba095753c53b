// Which commit the judge's own files come from. It must hold none of the change under review.
import { isTagPush, isToDefaultBranch, type GitHubEvent } from '../github/event.js'
import type { Options } from '../options/derive.js'
import type { Trigger } from './trigger.js'

export type BaseOptions = Pick<Options, 'diff' | 'checks' | 'base' | 'commit' | 'expect'>

export type BaseSource =
  | { kind: 'given'; by: string | GitHubEvent }
  | { kind: 'default branch' }
  | { kind: 'start of diff' }
  | { kind: 'none' }

export function chooseBase(options: BaseOptions, trigger: Trigger): BaseSource {
  const { base, checks, commit, diff, expect } = options
  if (base !== undefined) return { kind: 'given', by: base }

  const guardsAChange = checks.length > 0 || expect.length > 0
  const event = trigger.event()
  if (event) {
    const isSetByHand = diff !== 'auto' && diff !== 'none'
    if (guardsAChange && isSetByHand && mayHaveMergedTheDiff(event))
      return { kind: 'start of diff' }
    return { kind: 'given', by: event }
  }

  // A workflow may check the pull request out though its event names no base. And a hook that
  // checks a commit must come to the verdict that the job will.
  const checksOneCommit =
    trigger.isOutsideGitHub && checks.length > 0 && commit !== undefined && diff === 'auto'
  if (checksOneCommit || trigger.isAboutUnknownChange()) return { kind: 'default branch' }
  return { kind: guardsAChange && trigger.isJob ? 'start of diff' : 'none' }
}

/** The base of such an event is on the default branch, where an earlier range already lies. */
function mayHaveMergedTheDiff(event: GitHubEvent): boolean {
  return event.kind === 'push' && (isTagPush(event) || isToDefaultBranch(event))
}
