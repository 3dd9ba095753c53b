import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Env } from './environment.js'
import { codeOf } from './fault.js'

interface Row {
  pid: number
  parent: number
  marked: boolean
}

export function isAlive(pid: number): boolean {
  return send(pid, 0)
}

/** Signals a process, or with a negative id its group. False if there is none. */
export function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal)
  } catch (error) {
    if (codeOf(error) === 'ESRCH' || codeOf(error) === 'EPERM') return false
    throw error
  }
}

/**
 * The given processes, those whose environment holds `marker`, and all their descendants. Claude
 * Code starts each shell command in a session of its own, so a process group does not reach them,
 * and once their parent is gone only the marker does.
 */
export function findTree(roots: readonly number[], marker?: string): number[] {
  if (process.platform === 'win32') return [...roots]
  const rows = process.platform === 'linux' ? readProc(marker) : readPs(marker)
  const tree = new Set([...roots, ...rows.filter((row) => row.marked).map((row) => row.pid)])
  for (const pid of tree) for (const row of rows) if (row.parent === pid) tree.add(row.pid)
  return [...tree]
}

export function killTree(env: Env, roots: readonly number[], marker?: string): void {
  if (process.platform === 'win32') {
    const taskkill = join(env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
    for (const pid of roots)
      spawnSync(taskkill, ['/PID', String(pid), '/T', '/F'], { windowsHide: true })
    return
  }
  // Stopping them first keeps a process from starting another between the look and the kill.
  const stopped = new Set<number>()
  for (let fresh = findTree(roots, marker); fresh.length > 0;) {
    for (const pid of fresh) {
      stopped.add(pid)
      send(pid, 'SIGSTOP')
    }
    fresh = findTree([...stopped], marker).filter((pid) => !stopped.has(pid))
  }
  for (const pid of stopped) send(pid, 'SIGKILL')
}

function readProc(marker: string | undefined): Row[] {
  const pids = attempt(() => readdirSync('/proc'))?.filter((name) => /^\d+$/.test(name)) ?? []
  return pids.map((pid) => {
    const read = (name: string): string =>
      attempt(() => readFileSync(`/proc/${pid}/${name}`, 'utf8')) ?? ''
    const stat = read('stat')
    const fields = stat.slice(stat.lastIndexOf(')')).split(' ')
    // Most rows are kernel threads, which have no memory and so no environment.
    const marked =
      marker !== undefined && fields[21] !== '0' && read('environ').includes(`${marker}=`)
    return { pid: Number(pid), parent: Number(fields[2]), marked }
  })
}

function readPs(marker: string | undefined): Row[] {
  const { stdout, error } = spawnSync('/bin/ps', ['-axEww', '-o', 'pid=,ppid=,command='], {
    encoding: 'latin1',
    maxBuffer: 2 ** 26,
  })
  return [...(error ? '' : stdout).matchAll(/^ *(\d+) +(\d+) (.*)$/gm)].map(
    ([, pid, parent, rest = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      marked: marker !== undefined && rest.includes(`${marker}=`),
    }),
  )
}

/** A process may end, or belong to someone else, while the table is being read. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
