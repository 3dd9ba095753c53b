// One page that needs no other file, and runs no script.
import type { Case } from '../cases/case.js'
import type { CheckFigures, Evaluation, Row } from '../measure.js'
import type { Rate } from '../statistics.js'
import { markup, type Markup } from './markup.js'
import { STYLE } from './style.js'
import * as words from './words.js'

export function renderPage(evaluation: Evaluation, headline: string): string {
  const remarks = [words.describeTotals(evaluation), ...evaluation.notes]
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Evaluation of the checks</title>
<style>${STYLE}</style>
<h1>Evaluation of the checks</h1>
<p><strong>${headline}</strong></p>
${remarks.map((remark) => markup`<p class="soft">${remark}</p>`)}
${figures(evaluation)}
<h2>Rates, with their 95% intervals</h2>
${rates(evaluation)}
<h2>Every case</h2>
<p class="soft">Open a verdict to read its reasons.</p>
${grid(evaluation)}
${concerns(evaluation)}
</html>
`.source
}

function figures(evaluation: Evaluation): Markup {
  const [headings = [], ...rows] = words.tableOf(evaluation)
  const body = rows.map(
    ([name = '', ...cells]) =>
      markup`<tr><th>${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`,
  )
  return markup`<div class="wide"><table class="figures">
<thead><tr>${headings.map((heading) => markup`<th>${heading}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>`
}

function rates({ checks }: Evaluation): Markup {
  const axis = markup`<div class="axis"><span>0%</span><span>50%</span><span>100%</span></div>`
  return markup`<div class="wide"><table class="rates">
<thead><tr><th colspan="2"></th><th class="plot">${axis}</th><th colspan="3"></th></tr></thead>
${checks.map(ratesOfCheck)}</table></div>`
}

function ratesOfCheck(check: CheckFigures): Markup {
  const rows = words.ratesOf(check).map(({ title, rate }, index) => {
    const cells = words.spell(rate).map((cell) => markup`<td class="figure">${cell}</td>`)
    return markup`<tr><th>${index === 0 ? check.name : ''}</th><td>${title}</td><td>${plot(rate)}</td>${cells}</tr>\n`
  })
  return markup`<tbody>${rows}</tbody>`
}

function plot({ count, of, low, high }: Rate): Markup {
  const at = (share: number): string => `${(share * 100).toFixed(1)}%`
  const ticks = [0, 0.25, 0.5, 0.75, 1].map(
    (tick) => markup`<line x1="${at(tick)}" x2="${at(tick)}" y2="20"/>`,
  )
  const interval = markup`<line class="interval" x1="${at(low)}" x2="${at(high)}" y1="10" y2="10"/>`
  return markup`<svg aria-hidden="true">${ticks}${interval}<circle cx="${at(count / of)}" cy="10" r="4"/></svg>`
}

function grid({ cases, checks, against }: Evaluation): Markup {
  const columns = checks.map((check) => ({
    check,
    rows: new Map(check.rows.map((row) => [row.case, row])),
  }))
  const line = (one: Case): Markup => {
    const cells = columns.map(({ check, rows }) => cell(check, rows.get(one), against))
    return markup`<tr><th>${words.describeCase(one)}</th>${cells}</tr>\n`
  }
  return markup`<div class="wide"><table class="grid" style="--checks: ${checks.length}">
<thead><tr><th>Case</th>${checks.map(({ name }) => markup`<th>${name}</th>`)}</tr></thead>
<tbody>${cases.map(line)}</tbody></table></div>`
}

function cell(check: CheckFigures, row: Row | undefined, against: string | undefined): Markup {
  if (!row) return markup`<td></td>`
  const label = row.label ? `It should ${row.label.should}. ` : ''
  return markup`<td class="${row.trial.verdict}${row.mistake ? ' wrong' : ''}"><details>
<summary>${words.describeRow(row, against)}</summary>${paragraphs(words.reasonsOf(row, against))}
<p class="soft">${label}Cost: ${words.dollars(row.totalCostUsd)}</p><code>${check.replay(row)}</code>
</details></td>`
}

function concerns(evaluation: Evaluation): Markup {
  const { concerns: all, leftOut } = words.concernsOf(evaluation)
  if (all.length === 0) return markup``
  const articles = all.map(
    ({ check, title, verdict, reasons, replay }) => markup`<article>
<p><strong>${check}</strong>, ${title}: <strong>${verdict}</strong></p>${paragraphs(reasons)}<code>${replay}</code>
</article>\n`,
  )
  return markup`<h2>Cases that need a look</h2>${articles}${paragraphs(leftOut)}`
}

function paragraphs(texts: readonly string[]): Markup[] {
  return texts.map((text) => markup`<p>${text}</p>`)
}
