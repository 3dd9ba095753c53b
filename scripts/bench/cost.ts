// Dollars, as Claude Code counts them on a scripted API that bills by the prompt cache's rules.
import { verdict } from '../../__tests__/support/api.js'
import { Box } from '../../__tests__/support/box.js'
import { Project } from '../../__tests__/support/repos.js'
import { peakMemory, ratio, row, sideBySide } from './measure.js'
import { sourceFiles } from './source.js'

const ENTRIES = ['Action', 'CLI']
export const SLOW_YES = { ...verdict('yes'), delayMs: 700, finishMs: 2300 }

function checkFiles(count: number, settings?: (at: number) => string) {
  const text = (at) =>
    `---\nexpect: ${at % 2 ? 'no|yes' : 'yes|no'}\npass-on: yes\n${settings?.(at) ?? ''}\n---\nQuestion ${at}?`
  return Object.fromEntries(Array.from({ length: count }, (_, at) => [`.clr/checks/c${at}.md`, text(at)]))
}

/** Runs checks through one entry. The result also has the run's report. */
async function run(box: Box, entry: string, parameters: Record<string, string>, options) {
  const all = { checks: 'all', report: '../report.json', ...parameters }
  const flags = Object.entries(all).map(([name, value]) => `--${name}=${value}`)
  const result = await (entry === 'Action' ? box.action(all, options) : box.clr(flags, options))
  if (result.code !== 0)
    throw new Error(`${entry} exited with ${result.code}: ${(result.stdout + result.stderr).slice(-800)}`)
  return { ...result, report: JSON.parse(box.read('../report.json')) }
}

function costRatio(what: string, cost: number, baseline: number, most?: number) {
  row(what, cost / baseline, 'x', most, `$${cost.toFixed(3)} against $${baseline.toFixed(3)}`)
}

export async function cost() {
  const box = new Box()
  const api = await box.real(SLOW_YES, { bills: true })
  const project = new Project(box, checkFiles(8))
  const change = sourceFiles(40, 3800)
  let env = project.pullRequest(change)
  const costs: Record<string, number> = {}
  const measured = (name, entry, parameters) => async () => {
    api.cache.clear()
    const result = await run(box, entry, parameters, { env })
    costs[name] = result.report.usage.costUsd
    return result
  }

  const fresh = { 'no-cache': 'true' }
  for (const entry of ENTRIES) {
    const one = measured('one', entry, { ...fresh, checks: 'c0' })
    const ms = await sideBySide(3, { one, eight: measured('eight', entry, fresh) })
    await measured('votes', entry, { ...fresh, checks: 'c0', votes: '3' })()
    costRatio(`${entry}: 8 checks on a 160 KB diff, cost against one`, costs.eight, costs.one, 1.6)
    ratio(`${entry}: the same, time against one`, ms.eight, ms.one, 1.6)
    costRatio(`${entry}: \`votes: 3\`, cost against one vote`, costs.votes, costs.one, 1.15)
  }
  api.cache.clear()
  costRatio(
    'The 8 checks, against 8 runs of Claude Code with its own defaults',
    costs.eight,
    await plainRuns(box, project, 8),
    0.2,
  )

  const perFile = (entry) => ({ checks: 'c0', split: 'files', 'cache-dir': `../${entry}` })
  for (const entry of ENTRIES) await measured(entry, entry, perFile(entry))()
  env = project.pullRequest({ 'src/part7/file7.ts': `${change['src/part7/file7.ts']}// edited\n` })
  for (const entry of ENTRIES) {
    await measured('push', entry, perFile(entry))()
    costRatio(
      `${entry}: \`split: files\`, a push that changes 1 of 40 files, against the first`,
      costs.push,
      costs[entry],
      0.15,
    )
  }
}

/** What it costs to give Claude Code each question and the diff, one run after another. */
async function plainRuns(box: Box, project: Project, count: number) {
  const diff = project.git(project.author, 'diff', 'main', 'feature')
  const schema = JSON.stringify({ type: 'object', properties: { answer: { enum: ['yes', 'no'] } } })
  let total = 0
  for (let at = 0; at < count; at++) {
    const args = ['-p', '--no-session-persistence', '--output-format=json', `--json-schema=${schema}`]
    const { stdout } = await box.start(`${box.bin}/claude`, args, { stdin: `Question ${at}?\n\n${diff}` })
    total += JSON.parse(stdout).total_cost_usd
  }
  return total
}

export async function parts() {
  for (const [megabytes, window, budget] of [
    [2, 200_000, '10'],
    [20, 1_000_000, '40'],
  ] as const) {
    const box = new Box()
    const api = await box.real(SLOW_YES, { window })
    const project = new Project(box, checkFiles(1))
    const env = project.pullRequest(sourceFiles(megabytes * 100, 9600))
    const diffTokens = Buffer.byteLength(project.git(project.author, 'diff', 'main', 'feature')) / 4
    for (const entry of ENTRIES) {
      api.cache.clear()
      api.requests.length = 0
      const { report, ms } = await run(box, entry, { 'no-cache': 'true', 'max-budget-usd': budget }, { env })
      const { inputTokens, cacheCreationInputTokens, cacheReadInputTokens, costUsd } = report.usage
      const accepted = inputTokens + cacheCreationInputTokens + cacheReadInputTokens
      const what = `${entry}: a ${megabytes} MB diff in a ${window / 1000}k window, input against the diff’s tokens`
      row(
        what,
        accepted / diffTokens,
        'x',
        1.15,
        `${report.parts} parts, $${costUsd.toFixed(2)}, ${(ms / 1000).toFixed(0)} s`,
      )
    }
    await box.close()
  }
}

export async function bulk() {
  const shapes = [
    ['100 checks on a 2.7 MB diff', checkFiles(100), sourceFiles(2700, 880)],
    ['a diff of a million short lines', checkFiles(1), { 'data.txt': 'a\n'.repeat(1e6) }],
  ] as const
  for (const [what, checks, change] of shapes) {
    const box = new Box()
    box.fake("/* no-read */ process.stdin.resume().on('end', () => answer('yes'))")
    const env = new Project(box, checks).pullRequest(change)
    for (const entry of ENTRIES) {
      const parameters = { 'no-cache': 'true', 'max-budget-usd': '1000' }
      const peak = await peakMemory(box, (probe) => run(box, entry, parameters, { env: { ...env, ...probe.env } }))
      row(`${entry}: memory for ${what}`, peak, 'MiB', 200)
    }
    await box.close()
  }

  const box = new Box()
  box.fake("answer('yes')")
  const project = new Project(
    box,
    checkFiles(200, (at) => `paths: ${at < 2 ? 'db' : `area${at}`}/**`),
  )
  const many = Array.from({ length: 60_000 }, (_, at) => [`assets/${at % 300}/file${at}.txt`, 'same\n'])
  const env = project.pullRequest({ ...Object.fromEntries(many), 'db/1.sql': 'SELECT 1;\n' })
  const task = (entry) => () =>
    entry === 'Action' ? box.action({ checks: 'all' }, { env }) : box.clr(['check', '--no-cache'], { env })
  const ms = await sideBySide(3, { Action: task('Action'), CLI: task('CLI') })
  for (const entry of ENTRIES)
    row(`${entry}: 200 checks with plain globs on 60,000 changed files`, ms[entry], 'ms', 2000)
}
