// Phrases that the terminal, the log and the summary share.
import { count } from '../base/text.js'
import { describeFile } from '../git/files.js'
import { totalUsage, type Usage } from '../verdict/answer.js'
import type { Finding } from '../verdict/findings.js'
import type { Outcome } from '../verdict/verdict.js'
import { resultsOf, type Result, type Run, type Scope } from './run.js'

export function usageOf(run: Run): Usage {
  return totalUsage(resultsOf(run))
}

export function describeUsage(usage: Usage): string {
  const { cacheCreationInputTokens: written, cacheReadInputTokens: read } = usage
  const cache =
    written + read > 0 ? ` (${read} read from the prompt cache, ${written} written to it)` : ''
  const tokens = `${usage.inputTokens + written + read} tokens in${cache}, ${usage.outputTokens} out`
  return `${count(usage.attempts, 'attempt')}, ${tokens}, $${usage.costUsd.toFixed(4)}`
}

/** How the verdict was put together, if it took more than one answer. */
export function describeCounting({ votes, parts, fault, isIncomplete }: Result): string[] {
  const verb = fault || isIncomplete ? 'split into' : 'judged in'
  const phrases = parts === undefined ? [] : [`${verb} ${parts} parts`]
  if (votes) {
    const spoiled = votes.spoiled > 0 ? `, ${votes.spoiled} not counted` : ''
    phrases.push(`votes: ${votes.pass} pass, ${votes.block} block${spoiled}`)
  }
  return phrases
}

export function placeOf({ path, line }: Finding): string {
  return [path, line].filter((part) => part !== undefined).join(':')
}

/** What became of a check, in the order in which a suite's totals list them. */
const STANDINGS = [
  'blocked',
  'invalid',
  'not judged',
  'overridden',
  'would block',
  'advisory not judged',
  'passed',
  'skipped',
] as const

export type Standing = (typeof STANDINGS)[number]

const BY_OUTCOME: Record<Outcome, Standing> = {
  fail: 'blocked',
  invalid: 'invalid',
  error: 'not judged',
  pass: 'passed',
  skipped: 'skipped',
}

export function standingOf({ outcome, waiver }: Result): Standing {
  if (waiver === 'override') return 'overridden'
  if (waiver === 'advisory') return outcome === 'fail' ? 'would block' : 'advisory not judged'
  return BY_OUTCOME[outcome]
}

export function describeTotals(checks: readonly Result[]): string {
  const parts = STANDINGS.flatMap((standing) => {
    const { length } = checks.filter((check) => standingOf(check) === standing)
    return length > 0 ? `${length} ${standing}` : []
  })
  return `${count(checks.length, 'check')}: ${parts.join(', ')}`
}

/** Why a result that would block does not. */
export function describeWaiver({ waiver, override }: Result): string | undefined {
  if (override) return `Overridden by ${override.by}: ${override.reason} (${override.url})`
  if (waiver === 'advisory') return 'This is advisory, so it does not fail the step.'
  return waiver && 'Nothing was judged. The step passes only because on-error is warn.'
}

export function describeNotShown({ notShown }: Scope): string[] {
  return notShown.map(({ file, what }) => `${describeFile(file)} (${what})`)
}

export function describeOverriding({ overrideLines = [] }: Result): string[] {
  return overrideLines.map((line) => `To override: ${line}`)
}
