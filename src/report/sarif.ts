import { clip, printable } from '../base/text.js'
import { VERSION } from '../base/version.js'
import type { Finding } from '../verdict/findings.js'
import { resultsOf, type Result, type Run } from './run.js'

/** The rule of a gate that is no check. */
const PLAIN_GATE = 'gate'

/** The `sarif` file, for code scanning. */
export function renderSarif(run: Run): string {
  const results = resultsOf(run)
  const unjudged = results.filter(({ fault }) => fault)
  const notifications = unjudged.map((result) => ({
    level: 'error',
    message: message(`${ruleOf(result)}: ${result.reason}`),
  }))
  const log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: { name: 'clr', semanticVersion: VERSION, rules: results.map(describeRule) },
        },
        invocations: [
          { executionSuccessful: unjudged.length === 0, toolExecutionNotifications: notifications },
        ],
        results: results.flatMap(describeResults),
      },
    ],
  }
  return `${JSON.stringify(log, null, 2)}\n`
}

function ruleOf({ name }: Result): string {
  return name ?? PLAIN_GATE
}

/** In SARIF, braces mark an argument and brackets a link, even in plain text. */
function message(text: string, limit = 4000): { text: string } {
  return {
    text: clip(printable(text), limit)
      .replace(/[\\[\]]/g, '\\$&')
      .replace(/[{}]/g, '$&$&'),
  }
}

function describeRule(result: Result): object {
  const question = result.question || ruleOf(result)
  return {
    id: ruleOf(result),
    shortDescription: message(result.title ?? ruleOf(result), 200),
    fullDescription: message(result.description ?? question, 500),
    help: message(result.help ?? question),
  }
}

function describeResults(result: Result): object[] {
  const isBareBlock =
    result.outcome === 'fail' && result.findings.every(({ severity }) => severity === 'note')
  const findings: Finding[] = isBareBlock
    ? [{ message: result.reason }, ...result.findings]
    : result.findings
  // Code scanning refuses a result with no place, so one that has none goes on the change's first
  // file.
  const fallback = result.scope?.judged[0]?.path ?? result.file ?? '.'
  return findings.map((finding) => {
    const isInRepository = finding.path !== undefined && !/^\/|(^|\/)\.\.(\/|$)/.test(finding.path)
    // The round trip replaces half a surrogate pair, which no address can hold.
    const path = Buffer.from((isInRepository && finding.path) || fallback).toString()
    const uri = path.split('/').map(encodeURIComponent).join('/')
    return {
      ruleId: ruleOf(result),
      level: levelOf(finding, result),
      message: message(finding.message),
      locations: [
        {
          physicalLocation: { artifactLocation: { uri }, region: { startLine: finding.line ?? 1 } },
        },
      ],
    }
  })
}

function levelOf({ severity }: Finding, { outcome, blocks }: Result): string {
  if (outcome !== 'fail' || severity === 'note') return 'note'
  return blocks ? 'error' : 'warning'
}
