import { asksForVerdict, type Options } from '../options/derive.js'
import { isObject, parseJson } from '../base/json.js'
import { oneLine, printable } from '../base/text.js'
import { stripFences } from '../verdict/fences.js'
import type { Outcome } from '../verdict/verdict.js'
import { chosenFields, summaryFields } from './fields.js'
import { renderReport } from './json.js'
import { blockersFirst, type Result, type Run } from './run.js'
import {
  describeTotals,
  describeCounting,
  describeOverriding,
  describeUsage,
  describeWaiver,
  placeOf,
  standingOf,
  usageOf,
} from './words.js'

export interface Style {
  /** A terminal reads it, and would obey escape sequences in the model's text. */
  terminal: boolean
  colour: boolean
  /** The width at which long lines are broken. */
  columns?: number
}

export const PLAIN: Style = { terminal: false, colour: false }

const DIM = 2
const [RED, GREEN, YELLOW] = [31, 32, 33]
const COLOURS: Record<Outcome, number> = {
  pass: GREEN,
  skipped: DIM,
  fail: RED,
  invalid: YELLOW,
  error: YELLOW,
}
/** Puts a check's details under its name. */
const INDENT = ' '.repeat(9)

function paint(code: number, text: string, { colour }: Style): string {
  return colour ? `\x1b[${code}m${text}\x1b[0m` : text
}

function endLine(text: string): string {
  return text === '' || text.endsWith('\n') ? text : `${text}\n`
}

/** What stdout gets at the end of a run. */
export function renderStdout(run: Run, style: Style): string {
  const { options, overall } = run
  const safe = (text: string): string => (style.terminal ? printable(text) : text)
  if (run.preview !== undefined) return safe(run.preview)
  if (run.listed) return `${JSON.stringify(run.listed)}\n`
  if (!options) return ''
  const format = options['output-format']
  if (run.checks)
    return format === 'json' ? renderReport(run) : renderChecks(run, run.checks, style)
  const { printed } = overall.reply
  const isReused = !printed && overall.answer !== undefined
  if (!printed && !isReused) return ''

  if (format === 'json' || format === 'stream-json') {
    const wasRelayed = format === 'stream-json' && printed?.stdout !== undefined
    return wasRelayed
      ? ''
      : safe(withAnswerStripped(printed?.stdout ?? resultEvent(overall), options))
  }
  if (printed?.failed && !overall.defaulted) return ''
  // The invalid reply that a default replaced must not reach a script as if it were the answer.
  const text = overall.defaulted ? endLine(overall.answer ?? '') : overall.reply.text
  const isChildsOwnText = printed !== undefined && !printed.envelope
  if (isChildsOwnText) return safe(options['strip-fences'] ? endLine(text) : text)
  if (format === 'text') return safe(endLine(text))

  const fields = summaryFields(run)
  const header = chosenFields(options).map(
    (name) => `${paint(DIM, `${name}:`, style)} ${oneLine(String(fields[name]))}`,
  )
  const answer =
    asksForVerdict(options) && overall.answer !== undefined
      ? describeVerdict(overall, style)
      : safe(text)
  return [...header, paint(DIM, '---', style), endLine(answer)].join('\n')
}

/** An answer that Claude Code did not print in this run, in the shape of its result. */
function resultEvent({ reply, usage }: Result): string {
  const event = {
    type: 'result',
    subtype: 'success',
    is_error: false,
    result: reply.text,
    structured_output: reply.structured,
    total_cost_usd: usage.costUsd,
  }
  return `${JSON.stringify(event)}\n`
}

/** Applies strip-fences to the answer inside Claude Code's JSON, one document a line. */
export function withAnswerStripped(json: string, options: Options): string {
  if (!options['strip-fences']) return json
  return json.replace(/[^\n]+/g, (line) => {
    const value = line.includes('"result"') ? parseJson(line) : undefined
    const event: unknown = Array.isArray(value) ? value.at(-1) : value
    if (!isObject(event) || typeof event.result !== 'string') return line
    event.result = stripFences(event.result)
    return JSON.stringify(value)
  })
}

function describeVerdict(result: Result, style: Style): string {
  const answer = paint(COLOURS[result.outcome], result.answer ?? '', style)
  const lines = [...details(result), ...describeCounting(result)]
  return [answer, ...lines.flatMap((line) => wrap(line, '', style))].join('\n')
}

function details({ reason, findings }: Result): string[] {
  const places = findings.map(
    (finding) => `- ${oneLine([placeOf(finding), finding.message].filter(Boolean).join(': '))}`,
  )
  return [...printable(reason).trim().split('\n'), ...places].filter(Boolean)
}

/** Breaks a line between words to fit a terminal. A list item's later lines hang under its text. */
function wrap(line: string, indent: string, { columns = Infinity }: Style): string[] {
  const hanging = line.startsWith('- ') ? `${indent}  ` : indent
  const lines: string[] = []
  let current = ''
  for (const word of line.split(' ')) {
    if (current === '') current = indent + word
    else if (current.length + 1 + word.length <= columns) current += ` ${word}`
    else {
      lines.push(current)
      current = hanging + word
    }
  }
  return [...lines, current]
}

function renderChecks(run: Run, checks: readonly Result[], style: Style): string {
  const width = Math.max(...checks.map(({ name = '' }) => name.length))
  const rows = blockersFirst(checks).flatMap((check) => [
    checkRow(check, width, style),
    ...checkDetails(check).flatMap((line) => wrap(line, INDENT, style)),
  ])
  const totals = wrap(`${describeTotals(checks)}. ${describeUsage(usageOf(run))}`, '', style)
  return `${[...rows, '', ...totals].join('\n')}\n`
}

function checkRow(check: Result, width: number, style: Style): string {
  const { outcome, waiver, name = '' } = check
  const standing = waiver === 'advisory' || waiver === 'override' ? standingOf(check) : undefined
  const remarks = [
    standing,
    ...describeCounting(check),
    check.cached && 'reused',
    check.fault?.traits.errorClass,
  ].filter(Boolean)
  const said = outcome === 'skipped' ? check.reason : check.answer
  const answer = [said, remarks.length > 0 && `(${remarks.join('; ')})`].filter(Boolean).join(' ')
  const colour = waiver ? YELLOW : COLOURS[outcome]
  return `${paint(colour, outcome.padEnd(7), style)}  ${name.padEnd(width)}  ${oneLine(answer)}`.trimEnd()
}

function checkDetails(check: Result): string[] {
  const notes = (check.notes ?? []).map(oneLine)
  if (check.outcome === 'pass' || check.outcome === 'skipped') return notes
  const more = [check.override && describeWaiver(check), check.help && `Help: ${check.help}`]
  return [
    ...details(check),
    ...more.flatMap((line) => (line ? oneLine(line) : [])),
    ...describeOverriding(check),
    ...notes,
  ]
}
