// The Markdown for one question.
import { clip, count, oneLine } from '../base/text.js'
import { CASES_FOLDER, casesStemOf } from '../checks/cases.js'
import { quote } from '../claude/invocation/shell.js'
import { listFiles } from '../plan/file-list.js'
import { block, code, folded, inline, table, withLinks } from './escape.js'
import type { Result, Scope } from './run.js'
import {
  describeCounting,
  describeNotShown,
  describeUsage,
  describeWaiver,
  placeOf,
} from './words.js'

const MOST_FINDINGS = 50
const MOST_FILES = 30
const MOST_LINES_OF_A_PROBLEM = 20

export function quoted(remarks: readonly string[] = []): string[] {
  return remarks.map((remark) => `> ${inline(remark, 1000)}`)
}

/** What the author needs in order to act. `head` is their own commit. */
export function explanation(
  result: Result,
  { withReason, head }: { withReason: boolean; head: string | undefined },
): string[] {
  const { title, description, warnings = [], notes = [] } = result
  const about = [
    title && `**${inline(title, 200)}**`,
    description && inline(description, 500),
  ].filter(Boolean)
  const unshown = result.scope ? describeNotShown(result.scope) : []
  return [
    about.join(' · '),
    describeQuestion(result),
    withReason ? describeReason(result) : '',
    ...describeFindings(result),
    ...(result.waiver ? describeWaived(result, head) : []),
    ...nextSteps(result),
    unshown.length > 0 ? `> Not shown to the judge, except by name: ${nameSome(unshown)}` : '',
    ...quoted([...warnings, ...notes]),
  ]
}

function describeQuestion({ question, description, expect = [] }: Result): string {
  if (!question) return ''
  const label = expect.length > 0 ? 'Question' : 'Task'
  const room = description ? 300 : 1000
  return `**${label}:** ${inline(question, room)}`
}

function nameSome(names: readonly string[]): string {
  const more = names.length - MOST_FILES
  return names.slice(0, MOST_FILES).map(code).join(', ') + (more > 0 ? ` and ${more} more` : '')
}

function describeReason({ reason, fault }: Result): string {
  if (!reason) return ''
  if (!fault) return `**Reason:** ${inline(reason, 4000)}`
  const lines = reason.split('\n').slice(0, MOST_LINES_OF_A_PROBLEM)
  return `**Problem (${fault.traits.errorClass}):** ${lines.map((line) => inline(line, 4000)).join('<br>')}`
}

function describeFindings({ findings }: Result): string[] {
  const rows = findings.slice(0, MOST_FINDINGS).map((finding) => {
    const label = finding.severity === 'note' ? '_Note:_ ' : ''
    return [finding.path ? code(placeOf(finding)) : '', label + inline(finding.message, 600)]
  })
  const more = findings.length - rows.length
  return [
    table(['Where', 'Finding'], rows),
    more > 0 ? `…and ${count(more, 'more finding')}, which the report file lists.` : '',
  ]
}

function describeWaived(result: Result, head: string | undefined): string[] {
  const { override, name, outcome, scope } = result
  if (!override) return [`**${describeWaiver(result) ?? ''}**`]
  const credit = `**Overridden by ${code(override.by)}:** ${inline(override.reason, 1000)} (${withLinks(override.url, 500)})`
  const isWrongBlock = outcome === 'fail' && name !== undefined
  if (!isWrongBlock || !scope?.range) return [credit]
  const item = [
    `- range: ${scope.range.from}...${head ?? scope.range.to}`,
    '  should: pass',
    `  note: ${JSON.stringify(oneLine(clip(override.reason, 300)))}`,
  ]
  const file = `${CASES_FOLDER}/${casesStemOf(result.selector ?? name)}.yml`
  const advice =
    `If the block was wrong, make it a test for ${code(`clr eval ${quote(result.selector ?? name)}`)}: add this to ` +
    `${code(file)}. Use another pull request, since a new commit here would end the override.`
  return [credit, advice, block(item.join('\n'), 'yaml')]
}

/** Both ways on: a fix to confirm locally, and a person to ask. */
function nextSteps(result: Result): string[] {
  const { outcome, passOn = [], help, overrideLines, override } = result
  const steps: string[] = []
  if (outcome === 'fail' && !override) {
    const command = result.replay?.confirm
    const goal = passOn.includes(result.answer ?? '')
      ? 'no finding is a blocker'
      : `the answer is ${passOn.map(code).join(' or ')}`
    const confirm = command === undefined ? '' : ' Confirm it first, in your clone:'
    steps.push(`**Next:** push a fix. It passes when ${goal}.${confirm}`)
    if (command !== undefined) steps.push(block(command, 'sh'))
  }
  if (overrideLines) {
    const opening =
      outcome === 'fail'
        ? 'If the judge is wrong, ask'
        : '**Next:** if this cannot be fixed in time, ask'
    steps.push(
      `${opening} a reviewer to approve with this and their reason, as plain text:`,
      block(overrideLines.join('\n\n')),
    )
  }
  if (help !== undefined && outcome !== 'pass' && !override)
    steps.push(`**Help:** ${withLinks(help, 1000)}`)
  return steps
}

/** What was judged, what it cost, and how to repeat it. */
export function background(result: Result, duration?: string): string[] {
  const { scope, replay, fingerprint, usage } = result
  const facts = [
    result.cached ? 'stored verdict reused, $0' : usage.attempts > 0 && describeUsage(usage),
    ...describeCounting(result),
    result.reply.model,
    duration,
    fingerprint && `prompt ${fingerprint}`,
  ].filter(Boolean)
  const blocks = [
    scope ? describeScope(scope) : '',
    facts.length > 0 ? `<sub>${inline(facts.join(' · '), 1000)}</sub>` : '',
  ]
  if (!replay || result.outcome === 'skipped') return blocks
  const jobOnly =
    replay.jobOnly.length > 0
      ? `Only this job had, so bring your own: ${nameSome(replay.jobOnly)}`
      : ''
  return [
    ...blocks,
    folded('Repeat this run in your clone', [block(replay.command, 'sh'), jobOnly]),
  ]
}

function describeScope({ range, judged, notShown, leftOut, inputs }: Scope): string {
  const parts: string[] = []
  if (range) {
    const span = `${range.from.slice(0, 7)}..${range.uncommitted ? 'working tree' : range.to.slice(0, 7)}`
    parts.push(
      `${judged.length} of ${count(judged.length + notShown.length + leftOut.length, 'changed file')} (${span})`,
    )
  }
  if (inputs.length > 0) parts.push(count(inputs.length, 'input'))
  if (parts.length === 0) return ''
  const list = (title: string, lines: string[]): string =>
    lines.length > 0 ? `${title}:\n\n${block(lines.map((line) => clip(line, 200)).join('\n'))}` : ''
  return folded(`Scope: ${parts.join(' and ')}`, [
    list('Included', [...listFiles(judged, MOST_FILES), ...inputs]),
    list('Left out, except by name', listFiles(leftOut, MOST_FILES)),
  ])
}
