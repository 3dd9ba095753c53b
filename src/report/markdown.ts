import { clip } from '../base/text.js'
import { block, code, folded, inline, table } from './escape.js'
import { background, explanation, quoted } from './markdown-result.js'
import { blockersFirst, type Result, type Run } from './run.js'
import { describeTotals, describeUsage, standingOf, usageOf, type Standing } from './words.js'

/** GitHub drops a job summary over 1 MiB. */
export const SUMMARY_LIMIT = 1_000_000

const CUT = '_Cut to fit GitHub’s limit. The step’s outputs and the report file have the rest._'

const HEADINGS: Record<Standing, string> = {
  passed: '✅ Passed',
  skipped: '⏭️ Skipped',
  blocked: '❌ Blocked',
  invalid: '⚠️ No valid answer',
  'not judged': '⚠️ Not judged',
  overridden: '🔓 Overridden',
  'would block': '🟡 Would block',
  'advisory not judged': '🟡 Not judged',
}

/**
 * The job summary or the comment: whole blocks, most important first, for as long as they fit
 * `limit` bytes.
 */
export function renderMarkdown(run: Run, limit: number): string {
  const blocks = (run.checks ? suite(run, run.checks, limit) : single(run, limit)).filter(Boolean)
  let room = limit - Buffer.byteLength(CUT) - 1
  const fitting = blocks.filter((text) => {
    const bytes = Buffer.byteLength(text) + 2
    if (bytes > room) return false
    room -= bytes
    return true
  })
  if (fitting.length < blocks.length) fitting.push(CUT)
  return `${fitting.join('\n\n')}\n`
}

function headingOf(result: Result): string {
  const isTask = result.expect?.length === 0
  if (isTask && result.outcome === 'pass') return '✅ Done'
  if (isTask && result.fault) return '⚠️ Failed'
  return HEADINGS[standingOf(result)]
}

function remarkOnChange(results: readonly Result[]): string {
  return results.some(({ judgedNoChange }) => judgedNoChange) ? ' (no change was judged)' : ''
}

function seconds({ durationMs }: Run): string {
  return `${(durationMs / 1000).toFixed(1)} s`
}

function single(run: Run, limit: number): string[] {
  const { overall, preview } = run
  const answer = overall.answer === undefined ? '' : `: ${code(overall.answer)}`
  const showsReply = overall.answer === undefined && overall.outcome !== 'error'
  const text = preview ?? (showsReply ? overall.reply.text : '')
  return [
    `## ${headingOf(overall)}${answer}${remarkOnChange([overall])}`,
    ...explanation(overall, { withReason: true, head: run.origin?.commit }),
    ...quoted(run.notes),
    text &&
      block(
        clip(
          text,
          limit / 2,
          '\n… (cut to fit GitHub’s limit; the result-file output has all of it)',
        ),
      ),
    ...background(overall, seconds(run)),
  ]
}

function suite(run: Run, checks: readonly Result[], limit: number): string[] {
  const { overall } = run
  const asked = blockersFirst(checks).filter(({ outcome }) => outcome !== 'skipped')
  const skipped = checks.filter(({ outcome }) => outcome === 'skipped')
  const room = Math.max(40, Math.min(300, Math.floor(limit / 8 / (asked.length + 1))))
  // A reason is given once: in the table if it fits there, and otherwise in the check's own
  // section.
  const fitsTable = ({ reason }: Result): boolean =>
    Buffer.byteLength(reason) <= room && !reason.includes('\n')
  const rows = asked.map((check) => [
    headingOf(check).replaceAll(' ', '&nbsp;'),
    `**${inline(check.name ?? '', 150)}**`,
    check.answer === undefined ? '' : code(check.answer),
    fitsTable(check) ? inline(check.reason, room) : 'See below.',
  ])
  return [
    `## ${headingOf(overall)} · ${describeTotals(checks)}${remarkOnChange(checks)}`,
    overall.name === undefined ? inline(overall.reason, 2000) : '',
    table(['Outcome', 'Check', 'Answer', 'Reason'], rows),
    ...quoted(run.notes),
    ...asked.flatMap((check) => section(check, !fitsTable(check), run.origin?.commit)),
    ...describeSkipped(skipped),
    `<sub>In all: ${inline(describeUsage(usageOf(run)), 300)}, ${seconds(run)}</sub>`,
  ]
}

function section(check: Result, withReason: boolean, head: string | undefined): string[] {
  const body = [...explanation(check, { withReason, head }), ...background(check)].filter(Boolean)
  const needsAttention =
    check.outcome !== 'pass' ||
    [check.notes, check.warnings, check.scope?.notShown].some((list) => list?.length)
  if (needsAttention) return [`### ${headingOf(check)}: ${inline(check.name ?? '', 150)}`, ...body]
  return [folded(`${headingOf(check)}: ${check.name ?? ''}`, body)]
}

function describeSkipped(skipped: readonly Result[]): string[] {
  if (skipped.length === 0) return []
  const names = skipped.map(({ name = '' }) => code(name)).join(', ')
  const remarks = skipped.flatMap(({ name = '', warnings = [], notes = [] }) =>
    [...warnings, ...notes].map((text) => `${name}: ${text}`),
  )
  return [
    `Skipped, since the change holds no file that they are about: ${names}`,
    ...quoted(remarks),
  ]
}
