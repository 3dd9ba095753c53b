import { once } from 'node:events'
import type { Readable } from 'node:stream'
import type { Deadline } from '../base/deadline.js'
import { Fault } from '../base/fault.js'
import type { Log } from '../base/log.js'
import { readAll } from './read.js'

export interface Stdin {
  /**
   * A shell's pipe has a writer that will finish. A socket may only have been left open by a parent
   * program.
   */
  kind: 'terminal' | 'file' | 'pipe' | 'socket' | 'none'
  open: () => Readable
  /**
   * The user wrote `… | clr`. Runners also hand every command a pipe, which is empty and means
   * nothing.
   */
  inPipeline: () => boolean
}

/** How long a parent program's open socket gets to show that it carries input. */
const SOCKET_GRACE_MS = 500
const SLOW_PIPE_MS = 5000

/**
 * The input that the user gave, which may be empty. `asked` is `--file -`, which waits for it
 * whatever stdin is.
 */
export async function readStdin(
  stdin: Stdin,
  asked: boolean,
  deadline: Deadline,
  log: Log,
): Promise<Buffer | undefined> {
  const { kind } = stdin
  if (!asked && (kind === 'terminal' || kind === 'none')) return undefined
  const stream = stdin.open()
  if (!asked && kind === 'socket' && !(await hasInputSoon(stream))) {
    failOnLateInput(stream, deadline)
    return undefined
  }
  const reminder = setTimeout(() => {
    log.warning('Still reading stdin. If nothing is being piped in, use --no-stdin.')
  }, SLOW_PIPE_MS)
  try {
    const bytes = await readAll(stream, 'stdin', deadline.signal)
    if (bytes.length > 0) return bytes
    if (asked)
      throw new Fault('file: stdin was empty. Check the command that should have written to it.')
    const wasMeantAsInput = kind === 'file' || (kind === 'pipe' && stdin.inPipeline())
    return wasMeantAsInput ? bytes : undefined
  } finally {
    clearTimeout(reminder)
  }
}

function failOnLateInput(stream: Readable, deadline: Deadline): void {
  const problem = 'Input arrived on stdin after the run had begun without it.'
  stream.once('data', () =>
    deadline.stop(new Fault(`${problem} Use --file - to wait for it, or --no-stdin.`)),
  )
  deadline.signal.addEventListener('abort', () => stream.destroy())
}

async function hasInputSoon(stream: Readable): Promise<boolean> {
  try {
    await once(stream, 'readable', { signal: AbortSignal.timeout(SOCKET_GRACE_MS) })
    return true
  } catch {
    return false
  }
}
