import { verdict } from '../../__tests__/support/api.js'
import { Box, GATE } from '../../__tests__/support/box.js'
import { Project } from '../../__tests__/support/repos.js'
import { bareClaude, peakMemory, ratio, row, sideBySide } from './measure.js'
import { sourceFiles } from './source.js'

export async function largeDiff() {
  const steps = []
  for (const count of [200, 2000]) {
    const box = new Box()
    const api = await box.real(() => ((api.requests.length = 0), verdict('yes')))
    const env = new Project(box).pullRequest(sourceFiles(count, 880))
    let caches = 0
    const action = () => box.action({ message: 'Is it safe?', expect: 'yes|no' }, { env })
    const ms = await sideBySide(7, {
      bare: await bareClaude(action, box),
      action,
      cli: () => box.clr([...GATE, '--cache-dir', `../cache-${caches++}`, 'Is it safe?'], { env }),
      git: () =>
        box.start('git', ['diff', `${JSON.parse(box.read(env.GITHUB_EVENT_PATH)).pull_request.base.sha}..HEAD`]),
    })
    const what = `${count} files, ${count / 1000} MB: time added to bare Claude Code`
    row(`Action, ${what}`, ms.action - ms.bare, 'ms', 4 * ms.git + 400, `\`git diff\` takes ${Math.round(ms.git)} ms`)
    row(`CLI, ${what}`, ms.cli - ms.bare, 'ms', 4 * ms.git + 400)
    steps.push(ms.action)
  }
  ratio('The step for ten times the diff', steps[1], steps[0], 10)
}

export async function suites() {
  const suite = async (all: number, matching: number) => {
    const box = new Box()
    const api = await box.real({ ...verdict('yes'), delayMs: 3000 })
    const checks = Array.from({ length: all }, (_, at) => [
      `.clr/checks/c${at}.md`,
      `---\npaths: ${at < matching ? 'db' : `area${at}`}/**\n---\nQuestion ${at}?`,
    ])
    const env = new Project(box, Object.fromEntries(checks)).pullRequest({ 'db/1.sql': 'SELECT 1;\n' })
    let caches = 0
    const folder = (kept) => (kept ? '../kept' : `../cache-${caches++}`)
    return {
      api,
      Action: (kept?) => box.action({ checks: 'all', 'cache-dir': folder(kept) }, { env }),
      CLI: (kept?) => box.clr(['check', '--cache-dir', folder(kept)], { env }),
    }
  }
  const [one, eight, two, hundred] = [await suite(1, 1), await suite(8, 8), await suite(2, 2), await suite(100, 2)]
  for (const entry of ['Action', 'CLI']) {
    const ms = await sideBySide(3, { one: one[entry], eight: eight[entry], two: two[entry], hundred: hundred[entry] })
    ratio(`${entry}: 8 checks on a small diff, against one`, ms.eight, ms.one, 1.5)
    ratio(`${entry}: 100 checks of which 2 match, against those 2`, ms.hundred, ms.two, 1.2)
  }
  await eight.Action(true)
  eight.api.requests.length = 0
  await eight.Action(true)
  row('A re-run of the 8 checks', eight.api.requests.length, 'requests', 0)
}

export async function crowd() {
  const box = new Box()
  box.fake("fs.appendFileSync('marks', '+'); await sleep(300); fs.appendFileSync('marks', '-'); result()")
  const started = performance.now()
  const runs = await Promise.all(Array.from({ length: 40 }, () => box.clr(['--max-sessions', '3', 'Do it'])))
  let running = 0
  const peak = Math.max(...[...box.read('marks')].map((mark) => (running += mark === '+' ? 1 : -1)))
  row(
    '40 runs of 0.3 s under `max-sessions: 3`: most at once',
    peak,
    'children',
    3,
    `all done in ${((performance.now() - started) / 1000).toFixed(1)} s`,
  )
  row('Of those, failed', runs.filter(({ code }) => code !== 0).length, 'runs', 0)
}

export async function flood() {
  for (const [size, label] of [
    [1e3, '1 KB'],
    [1e6, '1 MB'],
    [5e6, '5 MB'],
  ] as const) {
    const box = new Box()
    box.fake(`const line = JSON.stringify({ type: 'assistant', message: { content: [{ type: 'text', text: 'x'.repeat(${size}) }] } }) + '\\n'
      for (let sent = 0; sent < 5e8; sent += line.length) if (!process.stdout.write(line)) await require('node:events').once(process.stdout, 'drain')
      answer('yes')`)
    const passed = async (run) => {
      if ((await run).code !== 0) throw new Error('The run failed')
    }
    const action = await peakMemory(box, (options) =>
      passed(box.action({ message: 'Is it?', expect: 'yes|no' }, options)),
    )
    const relayed = await peakMemory(box, (options) =>
      passed(box.sh(`clr --output-format stream-json 'Is it?' | cat >/dev/null`, options)),
    )
    row(`Memory with 500 MB of ${label} events, Action`, action, 'MiB', 200)
    row('The same, relayed by the CLI as `stream-json`', relayed, 'MiB', 200)
  }
}
