import { renderReport } from '../report/json.js'
import { withFault, type Run } from '../report/run.js'
import { PLAIN, renderStdout } from '../report/terminal.js'
import type { Job } from './job.js'

/** Delivers a finished run to stdout, output-file, the report and the pull request. */
export async function publish(job: Job, finished: Run): Promise<Run> {
  const { options, host, sink } = job
  let run = finished
  const text = renderStdout(run, PLAIN)
  // A run that never started leaves an earlier output-file alone.
  if (text || run.overall.usage.attempts > 0)
    void sink.write(text, host.style.terminal ? renderStdout(run, host.style) : text)
  if (sink.fault) run = withFault(run, sink.fault)
  if (options['dry-run']) return run

  const unsaved = options.report === undefined ? undefined : sink.save('report', options.report, renderReport(run))
  if (unsaved) run = withFault(run, unsaved)
  if (options.comment && !run.listed && !host.cancelled.aborted) await (await import('./comment.js')).comment(job, run)
  return run
}
