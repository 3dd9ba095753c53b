import { execFileSync } from 'node:child_process'
import pLimit from 'p-limit'
import { verdict } from '../../__tests__/support/api.js'
import { Box } from '../../__tests__/support/box.js'
import { SLOW_YES } from './cost.js'
import { bareClaude, peakMemory, ratio, row, sideBySide } from './measure.js'

const FILES = 5000
const SESSIONS = 4

const pathOf = (file: number) => `src/module-${file % 100}/file-${file}.ts`
const codeOf = (name: string, lines: number) =>
  Array.from({ length: lines }, (_, line) => `export const ${name}_${line} = compute(${line}, 'some text')\n`).join('')

/** A repository of 5,000 files with a check and a label file, and a commit for each of `changes`. */
function buildRepository(box: Box, changes: [path: string, text: string][][]) {
  const start = Array.from({ length: FILES }, (_, file) => [pathOf(file), codeOf(`file${file}`, 30)])
  start.push(['.clr/checks/safe.md', 'Is this change safe?'], ['.clr/cases/safe.yml', '# None yet.\n'])
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`
  const commits = [start, ...changes].map(
    (files, index) =>
      `commit refs/heads/main\ncommitter Test <test@example.invalid> ${index + 1} +0000\n${data(`Change ${index}`)}` +
      files.map(([path, text]) => `M 644 inline ${path}\n${data(text)}`).join(''),
  )
  const git = (args: string[], input?: string) => execFileSync('git', args, { cwd: box.work, env: box.env, input })
  git(['init', '--quiet', '-b', 'main'])
  git(['fast-import', '--quiet'], commits.join(''))
  git(['reset', '--quiet', '--hard'])
}

/** Runs `clr eval` with an empty store, and insists that every case was judged. */
function evaluator(box: Box) {
  let caches = 0
  return async (last: number, more: string[] = [], options?) => {
    const flags = [`--max-sessions=${SESSIONS}`, `--cache-dir=../cache-${caches++}`, '--max-budget-usd=1000']
    const run = await box.clr(['eval', `--last=${last}`, '--report=../report.json', ...flags, ...more], options)
    const [check] = JSON.parse(box.read('../report.json')).evaluation?.checks ?? []
    if (check?.judged !== last) throw new Error(`Not every case was judged: ${run.stderr.slice(-500)}`)
    return { ...run, costUsd: check.costUsd }
  }
}

/** A repository with 500 small changes, and the real Claude Code. */
async function longHistory() {
  const box = new Box()
  const api = await box.real(verdict('yes'))
  const edit = (change: number, nth: number): [string, string] => {
    const file = (change * 37 + nth * 1009) % FILES
    return [pathOf(file), `${codeOf(`file${file}`, 30)}${codeOf(`change${change}`, 5)}`]
  }
  const changes = Array.from({ length: 500 }, (_, change) => [0, 1, 2].map((nth) => edit(change, nth)))
  buildRepository(box, changes)
  return { box, api, evaluate: evaluator(box) }
}

/** What an evaluation adds to Claude Code's own time. */
export async function evaluation() {
  const { box, api, evaluate } = await longHistory()
  const bareOnce = await bareClaude(() => evaluate(1), box)
  const bare = async () => {
    const started = performance.now()
    const runs = await pLimit(SESSIONS).map(Array.from({ length: 50 }), bareOnce)
    return { ...(runs.find(({ code }) => code !== 0) ?? runs[0]), ms: performance.now() - started }
  }
  const instant = await sideBySide(3, { bare, evaluated: () => evaluate(50) })

  // That has warmed the disk, and these two take so long that one round will do.
  api.script = SLOW_YES
  const [slowBare, slow] = [await bare(), await evaluate(50)]
  const what = `Evaluating 50 changes in 5,000 files, against bare Claude Code, ${SESSIONS} at once`
  ratio(what, slow.ms, slowBare.ms, 1.5)
  ratio('The same with an API that answers at once', instant.evaluated, instant.bare)
}

/** How its time and memory grow. */
export async function longEvaluation() {
  const { box, evaluate } = await longHistory()
  const measure = async (last: number) => {
    let ms = 0
    const mib = await peakMemory(box, async (options) => ({ ms } = await evaluate(last, [], options)))
    return { ms, mib }
  }
  // The short run goes before and after the long one, so that a busy spell falls on both.
  const [before, many, after] = [await measure(50), await measure(500), await measure(50)]
  ratio('Evaluating 500 changes, against 50', many.ms, (before.ms + after.ms) / 2, 11)
  const fewMib = (before.mib + after.mib) / 2
  row('Memory for the same', many.mib / fewMib, 'x', 1.5, `${Math.round(many.mib)} against ${Math.round(fewMib)} MiB`)
}

/** Repeats of a large diff read it from the API's prompt cache. */
export async function repeats() {
  const box = new Box()
  const api = await box.real(verdict('yes'), { bills: true })
  const changes = [0, 1, 2, 3, 4, 5].map((change): [string, string][] => [
    [`src/large-${change}.ts`, codeOf(`large${change}`, 2900).slice(0, 150 * 1024)],
  ])
  buildRepository(box, changes)
  const evaluate = evaluator(box)
  const once = await evaluate(changes.length)
  api.cache.clear()
  const thrice = await evaluate(changes.length, ['--repeat=3'])
  const detail = `$${thrice.costUsd.toFixed(2)} against $${once.costUsd.toFixed(2)}`
  row('Cost of `--repeat 3` on 150 KB diffs, against one pass', thrice.costUsd / once.costUsd, 'x', 1.25, detail)
}
