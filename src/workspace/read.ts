import { constants, createReadStream, openSync, readFileSync, statSync } from 'node:fs'
import { Socket } from 'node:net'
import { addAbortSignal, type Readable } from 'node:stream'
import { codeOf, Fault, messageOf } from '../base/fault.js'
import { oversized, PROMPT_LIMIT } from '../claude/invocation/prompt.js'

const SEND_LESS = 'Send less, or let the model read the file itself.'

/** Reads a file that a parameter named as `typed`. It may be a pipe, as in `--file <(git diff)`. */
export async function readFile(
  parameter: string,
  typed: string,
  path: string,
  signal: AbortSignal,
): Promise<Buffer> {
  try {
    const stats = statSync(path)
    if (stats.size > PROMPT_LIMIT) throw oversized([{ name: typed, bytes: stats.size }], SEND_LESS)
    if (stats.isFile()) return readFileSync(path)
    return await readAll(stats.isFIFO() ? openPipe(path) : createReadStream(path), typed, signal)
  } catch (error) {
    if (error instanceof Fault) throw error
    const problem =
      codeOf(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${messageOf(error)})`
    throw new Fault(`${parameter}: ${typed} ${problem}. Check the path.`)
  }
}

/** A file stream would block a thread on a silent pipe, past any deadline or signal. */
function openPipe(path: string): Readable {
  return new Socket({
    fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK),
    writable: false,
  })
}

export async function readAll(
  stream: Readable,
  name: string,
  signal: AbortSignal,
): Promise<Buffer> {
  const chunks: Buffer[] = []
  let bytes = 0
  try {
    for await (const chunk of addAbortSignal(signal, stream) as AsyncIterable<Buffer>) {
      bytes += chunk.length
      if (bytes > PROMPT_LIMIT)
        throw oversized([{ name: `${name}, and more of it was coming`, bytes }], SEND_LESS)
      chunks.push(chunk)
    }
  } catch (error) {
    signal.throwIfAborted()
    throw error
  }
  return Buffer.concat(chunks)
}
