import { Box, openBoxes } from '../../__tests__/support/box.js'

export type Task = () => Promise<{ code; ms: number; stdout: string; stderr: string }>

let missed = 0

/** The median time of each task. They take turns, so that a busy moment falls on all alike. */
export async function sideBySide<Name extends string>(rounds: number, tasks: Record<Name, Task>) {
  const times = new Map(Object.keys(tasks).map((name) => [name, [] as number[]]))
  for (let round = 0; round <= rounds; round++) {
    for (const [name, task] of Object.entries<Task>(tasks)) {
      const { code, ms, stdout, stderr } = await task()
      if (code !== 0) throw new Error(`${name} exited with ${code}: ${stdout.slice(-500)}${stderr.slice(-500)}`)
      // The first round warms the disk cache.
      if (round > 0) times.get(name).push(ms)
    }
  }
  return Object.fromEntries(
    [...times].map(([name, all]) => [name, all.sort((a, b) => a - b)[all.length >> 1]]),
  ) as Record<Name, number>
}

export function row(what: string, value: number, unit: string, most?: number, detail = '') {
  const over = most !== undefined && value > most
  missed += Number(over)
  const figure = (number: number) =>
    `${unit === 'x' ? number.toFixed(2) : Math.round(number)}${unit === 'x' ? '' : ' '}${unit}`
  console.log(
    `| ${what} | ${figure(value)}${detail && ` (${detail})`} | ${most === undefined ? '' : figure(most)}${over ? ' MISSED' : ''} |`,
  )
}

export function ratio(what: string, ms: number, baseline: number, most?: number) {
  row(what, ms / baseline, 'x', most, `${Math.round(ms)} against ${Math.round(baseline)} ms`)
}

/** The peak memory of clr's own process, in MiB. */
export async function peakMemory(box: Box, run: (options) => Promise<unknown>) {
  const probe = `const { NODE_OPTIONS } = process.env; delete process.env.NODE_OPTIONS
    process.on('exit', () => require('node:fs').writeFileSync('${box.root}/peak', String(process.resourceUsage().maxRSS)))`
  await run({ env: { NODE_OPTIONS: `--require ${box.write('../probe.cjs', probe)}` } })
  return Number(box.read('../peak')) / 1024
}

/** Starts the real Claude Code exactly as `start` has clr start it, but with no clr. */
export async function bareClaude(start: (box: Box) => Promise<unknown>, box: Box): Promise<Task> {
  const spy = new Box()
  const calls = spy.fake("answer('yes')")
  const { PATH } = box.env
  box.env.PATH = spy.bin
  await start(box)
  box.env.PATH = PATH
  const [{ args, input: stdin, env }] = calls()
  return () => box.start(`${box.bin}/claude`, args, { stdin, env: { ...env, PATH, CLAUDE_CODE_TMPDIR: box.home } })
}

export async function finish() {
  await Promise.all(openBoxes.map((box) => box.close()))
  process.exitCode = missed > 0 ? 1 : 0
}
