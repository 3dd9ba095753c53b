import { block, inline } from '../../report/escape.js'
import type { Evaluation } from '../measure.js'
import {
  concernsOf,
  describeTotals,
  NOT_A_GATE,
  rateTableOf,
  tableOf,
  type Concern,
} from './words.js'

const LONGEST_TEXT = 2000
const ROOM_FOR_THE_REST = 200

/** The job summary, in at most `limit` bytes. */
export function renderSummary(evaluation: Evaluation, headline: string, limit: number): string {
  const { concerns, leftOut } = concernsOf(evaluation)
  const sections = [
    '## Evaluation of the checks',
    text(`${headline} ${NOT_A_GATE}`),
    table(tableOf(evaluation), 1),
    table(rateTableOf(evaluation), 2),
    ...[...evaluation.notes, ...leftOut, describeTotals(evaluation)].map(text),
    ...(concerns.length > 0 ? ['### Cases that need a look'] : []),
  ]
  let room = limit - ROOM_FOR_THE_REST - Buffer.byteLength(sections.join('\n\n'))
  for (const [index, concern] of concerns.entries()) {
    const section = describeConcern(concern)
    room -= Buffer.byteLength(section) + 2
    if (room < 0) {
      sections.push(`${concerns.length - index} more did not fit. The log has them all.`)
      break
    }
    sections.push(section)
  }
  return `${sections.join('\n\n')}\n`
}

function text(untrusted: string): string {
  return inline(untrusted, LONGEST_TEXT)
}

function table([headings = [], ...rows]: readonly string[][], textColumns: number): string {
  const rule = headings.map((_, column) => (column < textColumns ? '---' : '---:'))
  const escaped = rows.map((row) => row.map((cell, column) => (column === 0 ? text(cell) : cell)))
  return [headings, rule, ...escaped].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

function describeConcern({ check, title, verdict, reasons, replay }: Concern): string {
  const heading = `**${text(check)}**, ${text(title)}: ${text(verdict)}`
  return [heading, ...reasons.map((reason) => `> ${text(reason)}`), block(replay, 'sh')].join(
    '\n\n',
  )
}
