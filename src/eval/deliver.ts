// Writes a finished evaluation to stdout, the report, the page and the job summary.
import { asFault, Fault } from '../base/fault.js'
import { count } from '../base/text.js'
import type { Annotation } from '../report/annotations.js'
import { renderReport } from '../report/json.js'
import { SUMMARY_LIMIT } from '../report/markdown.js'
import { withFault, type Run } from '../report/run.js'
import type { Runtime } from '../runtime/runtime.js'
import { totalUsage } from '../verdict/answer.js'
import { applyPolicy } from '../verdict/decide.js'
import { failure, skipped, type Verdict } from '../verdict/verdict.js'
import { isUnjudged, type Evaluation } from './measure.js'
import { renderPage } from './report/html.js'
import { describeEvaluation } from './report/json.js'
import { renderSummary } from './report/markdown.js'
import { renderText } from './report/text.js'
import { NOT_A_GATE } from './report/words.js'

export interface EvaluationRun extends Run {
  /** What the Action shows in place of a gate's verdict. */
  evaluated?: { summary: string; annotations: Annotation[] }
}

export function deliverEvaluation(evaluation: Evaluation, runtime: Runtime): EvaluationRun {
  const { options, host, sink } = runtime
  const verdict = { ...conclude(evaluation, host.cancelled), usage: totalUsage(evaluation.checks) }
  const headline = verdict.reason
  const overall = applyPolicy({ ...verdict, reason: `${headline} ${NOT_A_GATE}` })
  let run: Run = { overall, options, durationMs: Math.round(process.uptime() * 1000) }
  const note = (fault: Fault | undefined): void => {
    if (fault) run = withFault(run, fault)
  }
  const report = (): string => {
    const usual = JSON.parse(renderReport(run)) as object
    return `${JSON.stringify({ ...usual, evaluation: describeEvaluation(evaluation) }, null, 2)}\n`
  }

  if (options.html !== undefined)
    note(sink.save('html', options.html, renderPage(evaluation, headline)))
  void sink.write(options['output-format'] === 'json' ? report() : renderText(evaluation))
  note(sink.fault)
  if (options.report !== undefined) note(sink.save('report', options.report, report()))

  const { blocks, reason } = run.overall
  const annotations: Annotation[] = blocks
    ? [{ level: 'error', title: 'clr: evaluation', message: reason }]
    : []
  return {
    ...run,
    evaluated: { summary: renderSummary(evaluation, headline, SUMMARY_LIMIT), annotations },
  }
}

/** The outcome is never `pass`, which a later step could take for a verdict on the change. */
function conclude({ checks }: Evaluation, cancelled: AbortSignal): Verdict {
  const rows = checks.flatMap((check) => check.rows)
  const unjudged = rows.filter(isUnjudged).length
  const wrong = rows.filter(({ mistake }) => mistake).length
  const labelled = rows.filter(({ label }) => label).length
  const mistakes = `${wrong} of ${count(labelled, 'labelled case')} came out wrong.`

  if (cancelled.aborted) return failure(asFault(cancelled.reason))
  if (unjudged > 0) {
    const problem = `${unjudged} of ${count(rows.length, 'case')} could not be judged.`
    return failure(new Fault(wrong > 0 ? `${problem} ${mistakes}` : problem))
  }
  if (wrong > 0) return { ...skipped(mistakes), outcome: 'fail' }
  return skipped(
    labelled > 0 ? 'Every labelled case came out right.' : 'No case has a label to compare with.',
  )
}
