import { printable } from '../base/text.js'
import { asksForVerdict } from '../options/derive.js'
import { resultsOf, type Run } from './run.js'
import { describeOverriding, describeUsage, describeWaiver } from './words.js'

const DEFAULT_VERBOSITY = 3

/** What a failed child printed, where stdout does not already have it, and its stderr. */
export function childOutput({ overall, options, checks }: Run): string {
  const { printed } = overall.reply
  if (!printed || checks) return ''
  if (!printed.failed && (options?.verbosity ?? DEFAULT_VERBOSITY) < 2) return ''
  const isUnshown =
    printed.failed && !printed.envelope && !options?.['output-format'].endsWith('json')
  const texts = [isUnshown ? (printed.stdout ?? '') : '', printed.stderr].map((text) =>
    printable(text).trimEnd(),
  )
  return texts.flatMap((text) => (text ? `${text}\n` : [])).join('')
}

/**
 * What the CLI's stderr gets at the end of a run. `inCi` adds the replay commands of what blocks.
 */
export function renderDiagnosis(run: Run, inCi: boolean, onTerminal = false): string {
  const verbosity = run.options?.verbosity ?? DEFAULT_VERBOSITY
  const lines = [
    ...describeOutcome(run, verbosity, onTerminal),
    ...(verbosity >= 1 ? (run.notes ?? []) : []),
  ]
  for (const { blocks, replay, name } of resultsOf(run)) {
    if (blocks && replay && inCi && verbosity >= 3)
      lines.push(`to repeat ${name ?? 'this run'}: ${replay.command}`)
  }
  return childOutput(run) + lines.map((line) => `clr: ${printable(line)}\n`).join('')
}

function describeOutcome(run: Run, verbosity: number, onTerminal: boolean): string[] {
  const { overall, checks } = run
  const { outcome, fault, reason } = overall
  const waiver = describeWaiver(overall)
  const lines: string[] = []
  if (overall.defaulted && outcome === 'pass' && verbosity >= 2) lines.push(`warning: ${reason}`)
  if (waiver !== undefined) lines.push(`warning: ${waiver}`)
  const isInTable = checks !== undefined && overall.name !== undefined
  if (isInTable) return lines

  if (fault) {
    const kind = outcome === 'invalid' ? 'invalid answer' : `error (${fault.traits.errorClass})`
    lines.unshift(`${kind}: ${reason}`)
    if (!checks && overall.usage.attempts > 0 && verbosity >= 3)
      lines.push(describeUsage(overall.usage))
  }
  // On a terminal the summary has just given the reason.
  const isSaid =
    onTerminal && run.options?.['output-format'] === 'summary' && asksForVerdict(run.options)
  if (outcome === 'fail' && verbosity >= 1)
    lines.unshift(`fail: ${isSaid ? 'see the reason above.' : reason}`)
  const isSkipOnStdout = run.listed !== undefined || run.preview !== undefined
  const skip = run.options?.eval ? reason : `skipped: ${reason}`
  if (outcome === 'skipped' && reason && !isSkipOnStdout && verbosity >= 2) lines.push(skip)
  if (verbosity >= 1) lines.push(...(overall.notes ?? []))
  lines.push(...describeOverriding(overall))
  return lines
}
