// Phrases that the terminal, the log and the summary share.
import { count } from '../base/text.js'
import { totalUsage, type Finding, type Outcome, type Usage } from '../verdict/judgement.js'
import type { Result, Run } from './run.js'

export function usageOf(run: Run): Usage {
  return totalUsage(run.checks ?? [run.overall])
}

export function describeUsage(usage: Usage): string {
  const input = usage.inputTokens + usage.cacheCreationInputTokens + usage.cacheReadInputTokens
  return `${count(usage.attempts, 'attempt')}, ${input} tokens in, ${usage.outputTokens} out, $${usage.costUsd.toFixed(4)}`
}

export function describeVotes({ votes }: Result): string | undefined {
  return (
    votes && `votes: ${votes.pass} pass, ${votes.block} block${votes.spoiled ? `, ${votes.spoiled} not counted` : ''}`
  )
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

export const LET_THROUGH = 'Nothing was judged. The step passes only because on-error is warn.'
