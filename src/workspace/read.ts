import { once } from 'node:events'
import { constants, createReadStream, openSync, readFileSync, statSync } from 'node:fs'
import { addAbortSignal, type Readable } from 'node:stream'
import { oversized, PROMPT_LIMIT } from '../plan/prompt.js'
import { codeOf, Fault, messageOf } from '../base/fault.js'
import type { Job } from '../run/job.js'

/** How long a parent program's open socket gets to show that it carries input. */
const SOCKET_GRACE_MS = 500
const SLOW_PIPE_MS = 5000
const SEND_LESS = 'Send less, or let the model read the file itself.'

export async function readFile(job: Job, parameter: string, typed: string, path: string): Promise<Buffer> {
  try {
    const stats = statSync(job.place.confined(parameter, path))
    if (stats.size > PROMPT_LIMIT) throw oversized([{ name: typed, bytes: stats.size }], SEND_LESS)
    if (!stats.isFIFO())
      return stats.isFile() ? readFileSync(path) : await readAll(createReadStream(path), typed, job.signal)
    // A file stream would block a thread on a silent pipe, past any deadline or signal.
    const { Socket } = await import('node:net')
    return await readAll(
      new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false }),
      typed,
      job.signal,
    )
  } catch (error) {
    if (error instanceof Fault) throw error
    throw new Fault(
      `${parameter}: ${typed} ${codeOf(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${messageOf(error)})`}. Check the path.`,
    )
  }
}

/** The input that the user gave, which may be empty. `asked` is `--file -`, which waits for it whatever stdin is. */
export async function readStdin(job: Job, asked: boolean): Promise<Buffer | undefined> {
  const { kind, open, inPipeline } = job.host.stdin
  if (asked && job.host.entry === 'action')
    throw new Fault('file: - is stdin, and an Action has none. Write the text to a file first.')
  if (!asked && (kind === 'terminal' || kind === 'none')) return undefined
  const stream = open()
  if (!asked && kind === 'socket' && !(await speaksSoon(stream))) {
    const late = new Fault(
      'Input arrived on stdin after the run had begun without it. Use --file - to wait for it, or --no-stdin.',
    )
    stream.once('data', () => {
      job.stop(late)
    })
    job.signal.addEventListener('abort', () => stream.destroy())
    return undefined
  }
  const reminder = setTimeout(() => {
    job.log('warning', 'Still reading stdin. If nothing is being piped in, use --no-stdin.')
  }, SLOW_PIPE_MS)
  try {
    const bytes = await readAll(stream, 'stdin', job.signal)
    if (asked && bytes.length === 0)
      throw new Fault('file: stdin was empty. Check the command that should have written to it.')
    return bytes.length > 0 || kind === 'file' || (kind === 'pipe' && inPipeline()) ? bytes : undefined
  } finally {
    clearTimeout(reminder)
  }
}

function speaksSoon(stream: Readable): Promise<boolean> {
  const grace = new AbortController()
  const timer = setTimeout(() => {
    grace.abort()
  }, SOCKET_GRACE_MS)
  return once(stream, 'readable', { signal: grace.signal })
    .then(
      () => true,
      () => false,
    )
    .finally(() => {
      clearTimeout(timer)
    })
}

async function readAll(stream: Readable, name: string, signal: AbortSignal): Promise<Buffer> {
  const chunks: Buffer[] = []
  let bytes = 0
  try {
    for await (const chunk of addAbortSignal(signal, stream) as AsyncIterable<Buffer>) {
      bytes += chunk.length
      if (bytes > PROMPT_LIMIT) throw oversized([{ name: `${name}, and more of it was coming`, bytes }], SEND_LESS)
      chunks.push(chunk)
    }
  } catch (error) {
    signal.throwIfAborted()
    throw error
  }
  return Buffer.concat(chunks)
}
