import { clip, oneLine, printable } from '../base/text.js'
import { blockersFirst, type Result, type Run } from './run.js'
import { describeTotals, LET_THROUGH } from './words.js'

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

/** One annotation for the run, which leads with the reason, then one for each finding that has a place. */
export function renderAnnotations({ overall, checks }: Run): Annotation[] {
  const results = checks ? blockersFirst(checks) : [overall]
  const troubled = [...new Set([...results, overall])].filter(
    (result) => result.exitCode !== 0 || result.fault || result.defaulted,
  )
  const verdict: Annotation = {
    level: overall.exitCode === 0 ? 'warning' : 'error',
    title: `clr: ${checks ? describeTotals(checks) : headline(overall)}`,
    message: troubled.map(explain).join('\n'),
  }
  const findings = results.flatMap(({ findings: items, exitCode, name }) =>
    items.flatMap(({ path, line, message }): Annotation[] =>
      path
        ? [
            {
              level: exitCode === 0 ? 'notice' : 'error',
              title: `clr: ${name ?? 'finding'}`,
              message,
              file: oneLine(clip(path, 1000)),
              startLine: line,
            },
          ]
        : [],
    ),
  )
  const used = { error: 0, warning: 0, notice: 0 }
  return [...(troubled.length > 0 ? [verdict] : []), ...findings]
    .filter(({ level }) => used[level]++ < MOST_PER_LEVEL)
    .map((annotation) => ({ ...annotation, message: printable(clip(annotation.message, LONGEST)) }))
}

function headline({ outcome, answer = '', fault }: Result): string {
  if (!fault) return `the answer is ${answer}`
  return outcome === 'invalid' ? 'no valid answer' : `${fault.errorClass} error`
}

function explain({ reason, name, fault, exitCode }: Result): string {
  return [reason, name !== undefined && `(${name})`, fault && exitCode === 0 && LET_THROUGH].filter(Boolean).join(' ')
}
