import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import fs from 'node:fs'
import { verdict } from '../support/api.js'
import { Box, KEY } from '../support/box.js'

const RUNS = Number(process.env.CHAOS_RUNS ?? 12)
const TIMEOUT_MS = 2500
/** The grace that a child gets before it is killed, and room for a busy machine. */
const OVERRUN_MS = 5000

const API_FAULTS = [
  ...[400, 401, 403, 404, 413, 429, 500, 529].map((status) => ({ status, message: `yes ${KEY}` })),
  ...['stall', 'cut-in-block', 'cut-after-block', 'html'].map((fault) => ({ text: 'ye', fault })),
  { text: '' },
  { text: `yes, ${KEY}` },
  { text: 'yes', stop: 'refusal' },
  { tool: { name: 'Grep', input: { pattern: KEY } } },
]

/** Each takes the bytes of a reply, and says whether a whole, successful reply survives. */
const DAMAGE = {
  none: ['print(line)', true],
  'noise first': ["print('warning: ' + key + '\\n' + line)", true],
  'in two pieces': ['print(line.slice(0, cut)); await sleep(50); print(line.slice(cut))', true],
  lingering: ['print(line); hang()', true],
  'cut off': ['print(line.slice(0, cut))', false],
  'cut off after a whole one': ['print(line + line.slice(0, cut))', false],
  'marked as an error': ['print(line.replace(\'"is_error":false\', \'"is_error":true\'))', false],
  'a failing exit code': ['print(line); console.error(key); process.exitCode = 1 + (cut % 6)', false],
  killed: ["print(line); await sleep(20); process.kill(process.pid, 'SIGKILL')", false],
  'nothing at all': ['', false],
  stalled: ["process.on('SIGTERM', () => print(line)); hang()", false],
}

const scenarios = fc.sample(
  fc.record({
    action: fc.boolean(),
    profile: fc.constantFrom('ci', 'ci', 'local'),
    format: fc.constantFrom('summary', 'json', 'stream-json'),
    strategy: fc.constantFrom('fail', 'retry', 'default:no'),
    word: fc.constantFrom('yes', 'yes', 'no', 'maybe'),
    faults: fc.option(fc.array(fc.constantFrom(...API_FAULTS), { maxLength: 3 }), { freq: 2 }),
    damage: fc.constantFrom(...Object.keys(DAMAGE)),
    cut: fc.integer({ min: 1, max: 100 }),
    escapee: fc.boolean(),
    signal: fc.constantFrom(null, null, null, 'SIGINT', 'SIGTERM'),
    signalAtMs: fc.nat(600),
  }),
  { numRuns: RUNS, unbiased: true },
)

test.each(scenarios.map((scenario, index) => [index, scenario]))(
  'run %d is green only if judged, ends in time and leaks nothing',
  async (_, scenario) => {
    const { action, profile, format, strategy, word, faults, damage, cut, escapee, signal, signalAtMs } = scenario
    const box = new Box()
    const answer = profile === 'ci' ? verdict(word, `Seen: ${KEY}`) : { text: word }
    const api = faults && (await box.real([...faults, answer]))
    if (!api) {
      box.fake(`const key = process.env.ANTHROPIC_API_KEY, cut = ${cut}, print = (text) => process.stdout.write(text)
      const line = JSON.stringify(envelope({ result: '${word}', structured_output: { reason: key, answer: '${word}' } })) + '\\n'
      if (${escapee}) spawn('sleep', ['300'], { stdio: 'inherit', detached: true }).unref()
      ${DAMAGE[damage][0]}`)
    }
    const parameters = {
      message: 'Is it?',
      expect: 'yes|no',
      'pass-on': 'yes',
      profile,
      'no-skip-permissions': 'true',
      'no-persist': 'true',
      'output-format': format,
      'expect-strategy': strategy,
      timeout: String(TIMEOUT_MS / 1000),
      'retry-default-delay': '0',
      report: '../written/report.json',
      'output-file': '../written/output',
      'cache-dir': box.folder('written'),
    }
    const env = { CLAUDE_CODE_MAX_RETRIES: '1' }
    const running = action
      ? box.action(parameters, { env })
      : box.clr(
          Object.entries(parameters).map(([name, value]) => `--${name}=${value}`),
          { env },
        )
    const timer = signal && setTimeout(() => running.child.kill(signal), signalAtMs)
    const run = await running
    clearTimeout(timer)

    const judgedYes = word === 'yes' && (api ? api.requests.length > faults.length : DAMAGE[damage][1])
    expect({ scenario, falseGreen: (run.code === 0 || run.outputs?.outcome === 'pass') && !judgedYes }).toEqual({
      scenario,
      falseGreen: false,
    })
    const undisturbed = !signal && word === 'yes' && (api ? faults.length === 0 : DAMAGE[damage][1])
    expect({ scenario, falseRed: undisturbed && ![0, 4].includes(run.code) }).toEqual({ scenario, falseRed: false })
    expect(run.ms).toBeLessThan(TIMEOUT_MS + OVERRUN_MS)
    const files = fs
      .readdirSync(box.root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && /written|job-/.test(entry.parentPath))
    const written = [
      run.stdout.replace(/^::add-mask::.*/gm, ''),
      run.stderr,
      ...files.map(({ parentPath, name }) => box.read(`${parentPath}/${name}`)),
    ]
    expect(written.join()).not.toContain(KEY)
  },
)
