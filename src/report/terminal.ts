import { asksForVerdict } from '../plan/instructions.js'
import type { Options } from '../options/derive.js'
import { isObject, parseJson } from '../base/json.js'
import { oneLine, printable } from '../base/text.js'
import { stripFences } from '../verdict/fences.js'
import type { Outcome } from '../verdict/judgement.js'
import { chosenFields, summaryFields } from './fields.js'
import { renderReport } from './json.js'
import { blockersFirst, type Result, type Run } from './run.js'
import { describeTotals, describeUsage, describeVotes, placeOf, usageOf } from './words.js'

export interface Style {
  /** A terminal reads it, and would obey escape sequences in the model's text. */
  terminal: boolean
  colour: boolean
}

export const PLAIN: Style = { terminal: false, colour: false }

const DIM = 2
const COLOURS: Record<Outcome, number> = { pass: 32, skipped: DIM, fail: 31, invalid: 33, error: 33 }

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
  if (run.checks)
    return options?.['output-format'] === 'json' ? renderReport(run) : renderChecks(run, run.checks, style)
  const { child, envelope } = overall
  if (!options || !child) return ''

  const format = options['output-format']
  if (format === 'json' || (format === 'stream-json' && overall.cached))
    return safe(withAnswerStripped(child.stdout, options))
  if (format === 'stream-json' || child.failed) return ''
  if (format === 'text' || !envelope)
    return safe(envelope || options['strip-fences'] ? endLine(overall.text) : overall.text)
  const fields = summaryFields(run)
  const header = chosenFields(options).map(
    (name) => `${paint(DIM, `${name}:`, style)} ${oneLine(String(fields[name]))}`,
  )
  const answer =
    asksForVerdict(options) && overall.answer !== undefined ? describeVerdict(overall, style) : safe(overall.text)
  return [...header, paint(DIM, '---', style), endLine(answer)].join('\n')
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
  const lines = [paint(COLOURS[result.outcome], result.answer ?? '', style), ...details(result), describeVotes(result)]
  return lines.filter(Boolean).join('\n')
}

function details({ reason, findings }: Result): string[] {
  const places = findings.map(
    (finding) => `- ${oneLine([placeOf(finding), finding.message].filter(Boolean).join(': '))}`,
  )
  return [printable(reason).trim(), ...places]
}

function renderChecks(run: Run, checks: readonly Result[], style: Style): string {
  const width = Math.max(...checks.map(({ name = '' }) => name.length))
  const rows = blockersFirst(checks).flatMap((check) => {
    const remarks = [describeVotes(check), check.cached && 'reused', check.fault?.errorClass].filter(Boolean)
    const answer = [check.answer, remarks.length > 0 && `(${remarks.join('; ')})`].filter(Boolean).join(' ')
    const row = `${paint(COLOURS[check.outcome], check.outcome.padEnd(7), style)}  ${(check.name ?? '').padEnd(width)}  ${oneLine(answer)}`
    const explained = check.outcome === 'pass' || check.outcome === 'skipped' ? [] : details(check)
    const more = [...explained, ...(check.notes ?? []).map(oneLine)].flatMap((text) => text.split('\n'))
    return [row.trimEnd(), ...more.map((line) => `${' '.repeat(9)}${line}`)]
  })
  return `${rows.join('\n')}\n\n${describeTotals(checks)}. ${describeUsage(usageOf(run))}\n`
}
