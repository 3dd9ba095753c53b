import { clip, oneLine, printable } from '../base/text.js'
import { blockersFirst, resultsOf, type Result, type Run } from './run.js'
import { describeTotals, describeWaiver } from './words.js'

/** The runner keeps ten annotations of each level for a step, of 4,096 characters each. */
const MOST_PER_LEVEL = 10
const LONGEST = 4000

export interface Annotation {
  level: 'error' | 'warning' | 'notice'
  title: string
  message: string
  file?: string
  startLine?: number
}

/**
 * One annotation for the run, which leads with the reason, then one for each finding that has a
 * place.
 */
export function renderAnnotations(run: Run): Annotation[] {
  const results = blockersFirst(resultsOf(run))
  const used = { error: 0, warning: 0, notice: 0 }
  return [...annotateVerdict(run, results), ...results.flatMap(annotateFindings)]
    .filter(({ level }) => used[level]++ < MOST_PER_LEVEL)
    .map((annotation) => ({ ...annotation, message: printable(clip(annotation.message, LONGEST)) }))
}

function annotateVerdict({ overall, checks }: Run, results: readonly Result[]): Annotation[] {
  const troubled = [...new Set([...results, overall])].filter(
    ({ blocks, waiver, defaulted }) => blocks || waiver || defaulted,
  )
  if (troubled.length === 0) return []
  const title = `clr: ${checks ? describeTotals(checks) : headline(overall)}`
  return [
    {
      level: overall.blocks ? 'error' : 'warning',
      title,
      message: troubled.map(explain).join('\n'),
    },
  ]
}

function annotateFindings({ findings, blocks, waiver, name }: Result): Annotation[] {
  return findings.flatMap(({ path, line, message, severity }) => {
    if (!path) return []
    let level: Annotation['level'] = 'notice'
    if (severity !== 'note' && blocks) level = 'error'
    else if (severity !== 'note' && waiver) level = 'warning'
    return {
      level,
      title: `clr: ${name ?? 'finding'}`,
      message,
      file: oneLine(clip(path, 1000)),
      startLine: line,
    }
  })
}

function headline({ outcome, answer = '', fault }: Result): string {
  if (!fault) return `the answer is ${answer}`
  return outcome === 'invalid' ? 'no valid answer' : `${fault.traits.errorClass} error`
}

function explain(result: Result): string {
  const check = result.name === undefined ? undefined : `(${result.name})`
  return [result.reason, check, describeWaiver(result)].filter(Boolean).join(' ')
}
