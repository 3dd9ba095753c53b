import { printable } from '../base/text.js'
import type { Run } from './run.js'
import { describeUsage, LET_THROUGH } from './words.js'

/** What a failed child printed, where stdout does not already have it, and its stderr. */
export function childOutput({ overall, options, checks }: Run): string {
  const { child, envelope } = overall
  if (!child || checks || (!child.failed && (options?.verbosity ?? 3) < 2)) return ''
  const unshown = child.failed && !envelope && !options?.['output-format'].endsWith('json')
  const texts = [unshown ? child.stdout : '', child.stderr].map((text) => printable(text).trimEnd())
  return texts.flatMap((text) => (text ? `${text}\n` : [])).join('')
}

/** What the CLI's stderr gets at the end of a run. `inCi` adds the replay commands of what blocks. */
export function renderDiagnosis(run: Run, inCi: boolean): string {
  const { overall, options, checks } = run
  const { outcome, fault, reason } = overall
  const verbosity = options?.verbosity ?? 3
  const inTable = checks !== undefined && overall.name !== undefined
  const lines: string[] = []
  if (fault && !inTable)
    lines.push(`${outcome === 'invalid' ? 'invalid answer' : `error (${fault.errorClass})`}: ${reason}`)
  if (fault && overall.exitCode === 0) lines.push(`warning: ${LET_THROUGH}`)
  if (fault && !checks && overall.usage.attempts > 0 && verbosity >= 3) lines.push(describeUsage(overall.usage))
  if (outcome === 'fail' && !inTable && verbosity >= 1) lines.push(`fail: ${reason}`)
  if (outcome === 'skipped' && reason && !checks && !run.listed && run.preview === undefined && verbosity >= 2)
    lines.push(`skipped: ${reason}`)
  if (overall.defaulted && outcome === 'pass' && verbosity >= 2) lines.push(`warning: ${reason}`)
  if (!inTable && verbosity >= 1) lines.push(...(overall.notes ?? []))
  for (const { exitCode, replay, name } of inCi && verbosity >= 3 ? (checks ?? [overall]) : []) {
    if (exitCode !== 0 && replay) lines.push(`to repeat ${name ?? 'this run'}: ${replay.command}`)
  }
  return childOutput(run) + lines.map((line) => `clr: ${printable(line)}\n`).join('')
}
