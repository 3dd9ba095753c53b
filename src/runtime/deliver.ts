import { digest } from '../base/digest.js'
import { asFault, messageOf } from '../base/fault.js'
import { COMMENT_BODY_LIMIT, keepComment } from '../github/comment.js'
import { renderReport } from '../report/json.js'
import { renderMarkdown } from '../report/markdown.js'
import { resultsOf, withFault, type Run } from '../report/run.js'
import { PLAIN, renderStdout } from '../report/terminal.js'
import type { Runtime } from './runtime.js'

/** What tells one gate from another in the same job, such as the legs of a matrix. */
const IDENTITY = ['message', 'message-file', 'checks', 'file', 'paths', 'dir', 'expect', 'model'] as const

/** Writes a finished run to the log, stdout, output-file, the report and the pull request. */
export async function deliver(finished: Run, runtime: Runtime): Promise<Run> {
  const { options, host, sink, log } = runtime
  const unlessCancelled = (run: Run): Run =>
    host.cancelled.aborted && !run.overall.blocks ? withFault(run, asFault(host.cancelled.reason)) : run

  let run = unlessCancelled(finished)
  const warnings = resultsOf(run).flatMap(({ name, warnings: own = [] }) =>
    own.map((text) => (name ? `${name}: ${text}` : text)),
  )
  for (const warning of warnings) log.warning(warning)
  const text = renderStdout(run, PLAIN)
  // A run that never started leaves an earlier output-file alone.
  const hasStarted = text !== '' || run.overall.usage.attempts > 0
  if (hasStarted) void sink.write(text, host.style.terminal ? renderStdout(run, host.style) : text)
  if (sink.fault) run = withFault(run, sink.fault)
  if (options['dry-run']) return unlessCancelled(run)

  const unsaved = options.report === undefined ? undefined : sink.save('report', options.report, renderReport(run))
  if (unsaved) run = withFault(run, unsaved)
  if (options.comment && !run.listed && !host.cancelled.aborted) await comment(run, runtime)
  return unlessCancelled(run)
}

/** Keeps the gate's comment up to date. Failing to is a warning and never changes the verdict. */
async function comment(run: Run, { options, host, checkout, log }: Runtime): Promise<void> {
  const { env, githubToken: token, cancelled: signal } = host
  try {
    const event = checkout.trigger.event()
    if (event?.kind !== 'pull_request' || event.number === undefined) return
    const settings = JSON.stringify(IDENTITY.map((name) => options[name]))
    await keepComment(
      { env, token, signal },
      {
        pullRequest: event.number,
        gate: digest(env.GITHUB_WORKFLOW ?? '', env.GITHUB_JOB ?? '', settings).slice(0, 16),
        body: renderMarkdown(run, COMMENT_BODY_LIMIT),
        head: event.head,
        blocked: resultsOf(run).some(({ outcome, blocks }) => outcome === 'fail' && blocks),
        updateOnly: run.overall.outcome === 'skipped',
      },
    )
  } catch (error) {
    log.warning(
      `The comment was not posted: ${messageOf(error)}. It needs "pull-requests: write", which a fork's token never has.`,
    )
  }
}
