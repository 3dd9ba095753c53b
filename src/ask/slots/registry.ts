import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { codeOf, Fault } from '../../base/fault.js'
import { parseJson, stringAt } from '../../base/json.js'
import { isAlive } from '../../base/process-tree.js'

export const HEARTBEAT_MS = 2000
/** A process id can be reused, so a record that nobody touches is dead even if its id is alive. */
const SILENCE_MS = 30_000

export type State = 'waiting' | 'running'

export interface Listed {
  id: string
  pid: number
  state: State
  alive: boolean
  path: string
}

export interface Details {
  started: string
  dir: string
  task: string
}

/**
 * One file for each session that this user's clr runs hold or wait for, named `PID-RANDOM.STATE`.
 */
function folder(): string {
  const uid = process.getuid?.()
  const path = join(tmpdir(), `clr-runs-${uid ?? 'user'}`)
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (stats && uid !== undefined && (stats.uid !== uid || !stats.isDirectory())) {
    throw new Fault(
      `${path} is not a folder of yours, so clr cannot count its runs there. Remove it, or set TMPDIR.`,
    )
  }
  return path
}

/** Files come and go as other runs start and end. */
function unlessGone<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined
    throw error
  }
}

export function listRecords(): Listed[] {
  const parent = folder()
  return (unlessGone(() => readdirSync(parent)) ?? []).flatMap((name) => {
    const [, id, pid, found] = /^(([1-9]\d*)-\w+)\.(waiting|running)$/.exec(name) ?? []
    if (id === undefined) return []
    const path = join(parent, name)
    const touched = statSync(path, { throwIfNoEntry: false })?.mtimeMs
    if (touched === undefined) return []
    return {
      id,
      pid: Number(pid),
      state: found as State,
      alive: isAlive(Number(pid)) && Date.now() - touched < SILENCE_MS,
      path,
    }
  })
}

export function detailsOf({ path }: Listed): Details {
  const details = parseJson(unlessGone(() => readFileSync(path, 'utf8')) ?? '')
  const field = (name: keyof Details): string => stringAt(details, name) ?? ''
  return { started: field('started'), dir: field('dir'), task: field('task') }
}

/** This run's own record. */
export class Registration {
  readonly id = `${process.pid}-${Math.random().toString(36).slice(2)}`
  private state: State = 'waiting'

  constructor(private readonly details: Details) {
    this.touch()
  }

  private get path(): string {
    return join(folder(), `${this.id}.${this.state}`)
  }

  /**
   * Shows that the run is alive, and puts the record back if it was taken for dead while the
   * machine slept.
   */
  touch(): void {
    const now = new Date()
    const write = (): true => {
      if (lstatSync(this.path, { throwIfNoEntry: false })) utimesSync(this.path, now, now)
      else {
        mkdirSync(folder(), { recursive: true, mode: 0o700 })
        writeFileSync(this.path, JSON.stringify(this.details))
      }
      return true
    }
    // The last run to leave removes the folder, which can happen between making it and writing in
    // it.
    for (let tries = 0; tries < 10; tries++) if (unlessGone(write)) return
    write()
  }

  become(state: State): void {
    const from = this.path
    this.state = state
    unlessGone(() => {
      renameSync(from, this.path)
    })
    this.touch()
  }

  remove(): void {
    rmSync(this.path, { force: true })
    try {
      rmdirSync(folder())
    } catch {
      // Other runs still use it.
    }
  }
}
