import { COMMENT_BODY_LIMIT, keepComment } from '../github/comment.js'
import { renderMarkdown } from '../report/markdown.js'
import type { Run } from '../report/run.js'
import { digest } from '../base/digest.js'
import { messageOf } from '../base/fault.js'
import type { Job } from './job.js'

/** What tells one gate from another in the same job, such as the legs of a matrix. */
const IDENTITY = ['message', 'message-file', 'checks', 'file', 'paths', 'dir', 'expect', 'model'] as const

/** Keeps the gate's comment up to date. Failing to is a warning and never changes the verdict. */
export async function comment(job: Job, run: Run): Promise<void> {
  const { env, githubToken, cancelled } = job.host
  try {
    const event = job.event()
    if (event?.kind !== 'pull_request' || event.number === undefined) return
    const gate = digest(
      env.GITHUB_WORKFLOW ?? '',
      env.GITHUB_JOB ?? '',
      JSON.stringify(IDENTITY.map((name) => job.options[name])),
    ).slice(0, 16)
    const body = renderMarkdown(run, COMMENT_BODY_LIMIT)
    const { outcome } = run.overall
    await keepComment(
      { env, token: githubToken, signal: cancelled },
      {
        pullRequest: event.number,
        gate,
        body,
        head: event.head,
        blocked: outcome === 'fail',
        updateOnly: outcome === 'skipped',
      },
    )
  } catch (error) {
    job.log(
      'warning',
      `The comment was not posted: ${messageOf(error)}. It needs "pull-requests: write", which a fork's token never has.`,
    )
  }
}
