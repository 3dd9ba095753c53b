import { setTimeout as sleep } from 'node:timers/promises'
import { detailsOf, listRecords, type Listed } from '../../ask/slots/registry.js'
import type { Options } from '../../options/derive.js'
import type { Env } from '../../base/environment.js'
import { Fault } from '../../base/fault.js'
import { killTree, send } from '../../base/process-tree.js'
import { oneLine } from '../../base/text.js'

const PATIENCE_MS = 5000

function liveRecords(): Listed[] {
  return listRecords().filter(({ alive }) => alive)
}

/** `clr ps` */
export function listRuns(options: Options): string {
  const runs = liveRecords()
    .map((record) => ({ pid: record.pid, state: record.state, ...detailsOf(record) }))
    .sort((a, b) => a.started.localeCompare(b.started))
  if (options['output-format'] === 'json') return `${JSON.stringify(runs)}\n`
  if (runs.length === 0) return 'No clr runs.\n'
  const age = (started: string): string =>
    `${Math.round((Date.now() - Date.parse(started)) / 1000) || 0}s`
  const rows = [
    ['PID', 'STATE', 'AGE', 'DIR', 'TASK'],
    ...runs.map(({ pid, state, started, dir, task }) => [
      String(pid),
      state,
      age(started),
      oneLine(dir),
      task,
    ]),
  ]
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  return rows
    .map(
      (row) =>
        `${row
          .map((cell, column) => cell.padEnd(width(column)))
          .join('  ')
          .trimEnd()}\n`,
    )
    .join('')
}

/** `clr kill PID` */
export async function killRun(operands: readonly string[], env: Env): Promise<string> {
  const [typed = ''] = operands
  if (operands.length !== 1 || !/^\d+$/.test(typed))
    throw new Fault('clr kill takes one PID, as "clr ps" lists it.')
  const pid = Number(typed)
  const isListed = (): boolean => liveRecords().some((record) => record.pid === pid)
  if (!isListed()) throw new Fault(`${pid} is not a clr run. "clr ps" lists them.`)

  // Windows has no signal that a process can catch and tidy up after.
  if (process.platform !== 'win32') send(pid, 'SIGTERM')
  const deadline = Date.now() + (process.platform === 'win32' ? 0 : PATIENCE_MS)
  while (isListed() && Date.now() < deadline) await sleep(50)
  if (isListed()) killTree(env, [pid])
  return `Ended ${pid}.\n`
}
