// Phrases that the terminal, the log and the summary share.
import { count } from '../base/text.js'
import { totalUsage, type Usage } from '../verdict/answer.js'
import type { Finding } from '../verdict/findings.js'
import type { Outcome } from '../verdict/verdict.js'
import { resultsOf, type Result, type Run } from './run.js'

export function usageOf(run: Run): Usage {
  return totalUsage(resultsOf(run))
}

export function describeUsage(usage: Usage): string {
  const { cacheCreationInputTokens: written, cacheReadInputTokens: read } = usage
  const cache = written + read > 0 ? ` (${read} read from the prompt cache, ${written} written to it)` : ''
  const tokens = `${usage.inputTokens + written + read} tokens in${cache}, ${usage.outputTokens} out`
  return `${count(usage.attempts, 'attempt')}, ${tokens}, $${usage.costUsd.toFixed(4)}`
}

/** How the verdict was put together, if it took more than one answer. */
export function describeCounting({ votes, parts }: Result): string[] {
  const phrases = parts === undefined ? [] : [`judged in ${parts} parts`]
  if (votes) {
    const spoiled = votes.spoiled > 0 ? `, ${votes.spoiled} not counted` : ''
    phrases.push(`votes: ${votes.pass} pass, ${votes.block} block${spoiled}`)
  }
  return phrases
}

export function placeOf({ path, line }: Finding): string {
  return [path, line].filter((part) => part !== undefined).join(':')
}

const TOTALS: [Outcome, string][] = [
  ['fail', 'blocked'],
  ['invalid', 'invalid'],
  ['error', 'not judged'],
  ['pass', 'passed'],
  ['skipped', 'skipped'],
]

export function describeTotals(checks: readonly Result[]): string {
  const parts = TOTALS.flatMap(([outcome, word]) => {
    const { length } = checks.filter((check) => check.outcome === outcome)
    return length > 0 ? `${length} ${word}` : []
  })
  return `${count(checks.length, 'check')}: ${parts.join(', ')}`
}

/** Why a result that would block does not. */
export function describeWaiver({ waiver }: Result): string | undefined {
  return waiver && 'Nothing was judged. The step passes only because on-error is warn.'
}
