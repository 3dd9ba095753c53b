import { rmSync } from 'node:fs'
import type { Env } from '../../base/environment.js'
import { asFault } from '../../base/fault.js'
import { pause } from '../../base/time.js'
import { isAlive, killTree } from '../../base/process-tree.js'
import { HEARTBEAT_MS, listRecords, Registration, type Details } from './registry.js'

export interface SlotRequest {
  /** 0 for no limit. */
  limit: number
  details: Details
  env: Env
  signal: AbortSignal
  onWait: (line: string) => void
}

function markerOf(id: string): string {
  return `CLR_RUN_${id.replace('-', '_')}`
}

/**
 * Does the work while holding one of the machine's sessions. The work gets the marker for its
 * processes.
 */
export async function withSlot<T>(
  request: SlotRequest,
  work: (marker: string) => Promise<T>,
): Promise<T> {
  const record = new Registration(request.details)
  const heartbeat = setInterval(() => {
    record.touch()
  }, HEARTBEAT_MS)
  try {
    const { limit, signal } = request
    for (let round = 0; !claim(record, request); round++) {
      if (round === 0)
        request.onWait(`Waiting for one of ${limit} sessions to end (max-sessions; see "clr ps")`)
      await pause(50 + Math.random() * 150, signal).catch((error: unknown) => {
        const fault = asFault(error)
        throw fault.amend(
          {},
          `${fault.message} It was still waiting for one of ${limit} sessions (max-sessions).`,
        )
      })
    }
    return await work(markerOf(record.id))
  } finally {
    clearInterval(heartbeat)
    record.remove()
  }
}

/**
 * Claims first and counts afterwards. Of any runs that claim together, the last sees all the
 * others, so the limit holds with no lock that a killed run could leave behind.
 */
function claim(record: Registration, { limit, env }: SlotRequest): boolean {
  const fits = (more: number): boolean => countRunning(env) + more <= (limit || Infinity)
  if (!fits(1)) return false
  record.become('running')
  if (fits(0)) return true
  record.become('waiting')
  return false
}

function countRunning(env: Env): number {
  const records = listRecords()
  for (const { id, pid, path, state } of records.filter(({ alive }) => !alive)) {
    // A run that was killed outright could not end its child, which would go on spending with no
    // deadline.
    if (state === 'running' && !isAlive(pid)) killTree(env, [], markerOf(id))
    rmSync(path, { force: true })
  }
  return records.filter(({ alive, state }) => alive && state === 'running').length
}
