import { clip, count } from '../base/text.js'
import type { Outcome } from '../verdict/verdict.js'
import { block, code, inline } from './escape.js'
import { blockersFirst, type Result, type Run } from './run.js'
import { describeCounting, describeTotals, describeUsage, describeWaiver, placeOf, usageOf } from './words.js'

/** GitHub drops a job summary over 1 MiB, and refuses a comment over 65,536 characters. */
export const SUMMARY_LIMIT = 1_000_000
export const COMMENT_LIMIT = 65_000

const MOST_ROWS = 50
const MOST_FILES = 200
const CUT = '_Cut to fit GitHub’s limit. The step’s outputs and the report file have the rest._'

const HEADINGS: Record<Outcome, string> = {
  pass: '✅ Passed',
  skipped: '⏭️ Skipped',
  fail: '❌ Blocked',
  invalid: '⚠️ No valid answer',
  error: '⚠️ Not judged',
}

/** The job summary or the comment: whole blocks, most important first, for as long as they fit `limit` bytes. */
export function renderMarkdown(run: Run, limit: number): string {
  const blocks = (run.checks ? suite(run, run.checks, limit) : single(run, limit)).filter(Boolean)
  let room = limit - Buffer.byteLength(CUT) - 1
  const fitting = blocks.filter((text) => {
    const bytes = Buffer.byteLength(text) + 2
    if (bytes > room) return false
    room -= bytes
    return true
  })
  return `${[...fitting, ...(fitting.length < blocks.length ? [CUT] : [])].join('\n\n')}\n`
}

function single(run: Run, limit: number): string[] {
  const { overall, preview } = run
  const isTask = overall.expect?.length === 0
  const heading =
    isTask && overall.outcome === 'pass' ? '✅ Done' : isTask && overall.fault ? '⚠️ Failed' : HEADINGS[overall.outcome]
  const text = preview ?? (overall.answer === undefined && overall.outcome !== 'error' ? overall.reply.text : '')
  return [
    `## ${heading}${overall.answer === undefined ? '' : `: ${code(overall.answer)}`}${overall.judgedNoChange ? ' (no change was judged)' : ''}`,
    ...explanation(overall),
    ...(run.notes ?? []).map((note) => `> ${inline(note, 1000)}`),
    text && block(clip(text, limit / 2, '\n… (cut to fit GitHub’s limit; the result-file output has all of it)')),
    ...background(overall, `${(run.durationMs / 1000).toFixed(1)} s`),
  ]
}

function suite(run: Run, checks: readonly Result[], limit: number): string[] {
  const { overall } = run
  const asked = blockersFirst(checks).filter(({ outcome }) => outcome !== 'skipped')
  const skipped = checks.filter(({ outcome }) => outcome === 'skipped')
  const room = Math.max(40, Math.min(300, Math.floor(limit / 8 / (asked.length + 1))))
  const rows = asked.map((check) => [
    HEADINGS[check.outcome].replaceAll(' ', '&nbsp;'),
    `**${inline(check.name ?? '', 100)}**`,
    check.answer === undefined ? '' : code(check.answer),
    inline(check.reason, room),
  ])
  return [
    `## ${HEADINGS[overall.outcome]} · ${describeTotals(checks)}`,
    overall.name === undefined ? inline(overall.reason, 2000) : '',
    table(['Outcome', 'Check', 'Answer', 'Reason'], rows),
    skipped.length > 0
      ? `Skipped, since no changed file matches their paths: ${skipped.map(({ name = '' }) => code(name)).join(', ')}`
      : '',
    ...asked.flatMap((check) => {
      const body = [...explanation(check), ...background(check)].filter(Boolean)
      const title = `${HEADINGS[check.outcome]}: ${(check.name ?? '').replace(/[<>&]/g, '')}`
      return check.outcome === 'pass' && !check.notes?.length
        ? folded(title, body)
        : [`### ${HEADINGS[check.outcome]}: ${inline(check.name ?? '', 100)}`, ...body]
    }),
    `<sub>In all: ${inline(describeUsage(usageOf(run)), 200)}, ${(run.durationMs / 1000).toFixed(1)} s</sub>`,
  ]
}

/** What the author needs in order to act. */
function explanation(result: Result): string[] {
  const { question, reason, findings, fault, outcome, passOn = [] } = result
  const rows = findings
    .slice(0, MOST_ROWS)
    .map((finding) => [finding.path ? code(placeOf(finding)) : '', inline(finding.message, 600)])
  const more = findings.length - rows.length
  const lines = fault ? reason.split('\n').slice(0, 20) : [reason]
  return [
    question ? `**${result.expect?.length ? 'Question' : 'Task'}:** ${inline(question, 1000)}` : '',
    reason &&
      `**${fault ? `Problem (${fault.traits.errorClass})` : 'Reason'}:** ${lines.map((line) => inline(line, 4000)).join('<br>')}`,
    table(['Where', 'Finding'], rows),
    more > 0 ? `…and ${count(more, 'more finding')}, which the report file lists.` : '',
    outcome === 'fail' ? `**Next:** push a fix. It passes when the answer is ${passOn.map(code).join(' or ')}.` : '',
    result.waiver ? `**${describeWaiver(result) ?? ''}**` : '',
    ...[...(result.warnings ?? []), ...(result.notes ?? [])].map((note) => `> ${inline(note, 1000)}`),
  ]
}

/** What was judged, what it cost, and how to repeat it. */
function background(result: Result, duration?: string): string[] {
  const { scope, replay, fingerprint, usage } = result
  const facts = [
    result.cached ? 'stored verdict reused, $0' : usage.attempts > 0 && describeUsage(usage),
    ...describeCounting(result),
    result.reply.model,
    duration,
    fingerprint && `prompt ${fingerprint}`,
  ]
  const jobOnly = replay?.jobOnly.length
    ? `Only this job had, so bring your own: ${replay.jobOnly.map(code).join(', ')}`
    : ''
  return [
    scope && (scope.range || scope.inputs.length > 0) ? describeScope(scope) : '',
    `<sub>${inline(facts.filter(Boolean).join(' · '), 1000)}</sub>`,
    replay && result.outcome !== 'skipped'
      ? folded('Repeat this run in your clone', [block(replay.command, 'sh'), jobOnly])
      : '',
  ]
}

function describeScope({ range, judged, notShown, leftOut, inputs }: NonNullable<Result['scope']>): string {
  const list = (title: string, names: string[]): string => {
    const shown = names.slice(0, MOST_FILES).map((name) => clip(name, 200))
    const more = names.length > shown.length ? [`… and ${names.length - shown.length} more`] : []
    return names.length > 0 ? `${title}:\n\n${block([...shown, ...more].join('\n'))}` : ''
  }
  const span = range && `${range.from.slice(0, 7)}..${range.uncommitted ? 'working tree' : range.to.slice(0, 7)}`
  const parts = [
    range &&
      `${judged.length} of ${count(judged.length + notShown.length + leftOut.length, 'changed file')} (${span ?? ''})`,
    inputs.length > 0 && count(inputs.length, 'input'),
  ]
  return folded(`Scope: ${parts.filter(Boolean).join(' and ')}`, [
    list('Included', [...judged, ...inputs]),
    list('Not shown', notShown),
    list('Left out, except by name', leftOut),
  ])
}

function folded(title: string, body: string[]): string {
  return [`<details><summary>${title}</summary>`, ...body.filter(Boolean), '</details>'].join('\n\n')
}

function table(columns: string[], rows: string[][]): string {
  return rows.length === 0
    ? ''
    : [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}
