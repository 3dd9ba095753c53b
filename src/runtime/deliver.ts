import { asFault, messageOf, type Fault } from '../base/fault.js'
import { COMMENT_BODY_LIMIT, keepComment } from '../github/comment.js'
import { renderReport } from '../report/json.js'
import { renderMarkdown } from '../report/markdown.js'
import { resultsOf, withFault, type Run } from '../report/run.js'
import { renderSarif } from '../report/sarif.js'
import { PLAIN, renderStdout } from '../report/terminal.js'
import { stepIdentity } from './identity.js'
import type { Runtime } from './runtime.js'

/** Writes a finished run to the log, stdout, output-file, the report and the pull request. */
export async function deliver(finished: Run, runtime: Runtime): Promise<Run> {
  const { options, host, sink, log } = runtime
  const unlessCancelled = (run: Run): Run =>
    host.cancelled.aborted && !run.overall.blocks
      ? withFault(run, asFault(host.cancelled.reason))
      : run

  const withUnwritten = (run: Run, fault: Fault): Run =>
    withFault(run, fault, { advisory: options.advisory })

  let run = unlessCancelled(finished)
  const warnings = resultsOf(run).flatMap(({ name, warnings: own = [] }) =>
    own.map((text) => (name ? `${name}: ${text}` : text)),
  )
  for (const warning of warnings) log.warning(warning)
  const text = renderStdout(run, PLAIN)
  // A run that never started leaves an earlier output-file alone.
  const hasStarted = text !== '' || run.overall.usage.attempts > 0
  if (hasStarted) void sink.write(text, host.style.terminal ? renderStdout(run, host.style) : text)
  if (sink.fault) run = withUnwritten(run, sink.fault)
  if (options['dry-run']) return unlessCancelled(run)

  // The report goes last, so that it tells of any other file that could not be written.
  for (const [parameter, render] of [
    ['sarif', renderSarif],
    ['report', renderReport],
  ] as const) {
    const file = options[parameter]
    const unsaved = file === undefined ? undefined : sink.save(parameter, file, render(run))
    if (unsaved) run = withUnwritten(run, unsaved)
  }
  if (options.comment && !run.listed && !host.cancelled.aborted) await comment(run, runtime)
  return unlessCancelled(run)
}

/** Keeps the gate's comment up to date. Failing to is a warning and never changes the verdict. */
async function comment(run: Run, { options, host, checkout, log }: Runtime): Promise<void> {
  const { env, githubToken: token, cancelled: signal } = host
  try {
    const event = checkout.trigger.event()
    if (event?.kind !== 'pull_request' || event.number === undefined) {
      // A queued pull request already has its comment.
      if (event?.kind !== 'merge_group')
        log.warning('comment is set, but this run has no pull request to comment on.')
      return
    }
    await keepComment(
      { env, token, signal },
      {
        pullRequest: event.number,
        gate: stepIdentity(options, env),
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
