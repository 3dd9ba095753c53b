import { printable } from '../../base/text.js'
import type { Evaluation } from '../measure.js'
import { concernsOf, describeTotals, rateTableOf, tableOf } from './words.js'

/** What stdout gets. */
export function renderText(evaluation: Evaluation): string {
  const { concerns, leftOut } = concernsOf(evaluation)
  const looks = concerns.map(({ check, title, verdict, reasons, replay }) =>
    [`${check}: ${title}`, verdict, ...reasons, replay].join('\n    '),
  )
  const sections = [
    align(tableOf(evaluation), 1),
    align(rateTableOf(evaluation), 2),
    ...(looks.length > 0 ? ['Cases that need a look:', ...looks] : []),
    ...leftOut,
    [...evaluation.notes, describeTotals(evaluation)].join('\n'),
  ]
  return printable(`${sections.join('\n\n')}\n`)
}

/** The first `textColumns` are set to the left, and the figures to the right. */
function align(table: readonly string[][], textColumns: number): string {
  const widths =
    table[0]?.map((_, column) => Math.max(...table.map((row) => row[column]?.length ?? 0))) ?? []
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0)
  return table.map((row) => row.map(pad).join('  ')).join('\n')
}
