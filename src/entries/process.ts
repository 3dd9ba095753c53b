import { constants } from 'node:os'
import { codeOf, EXIT, Fault, messageOf } from '../base/fault.js'

/**
 * After a signal, how long the child's end and the outputs may take before a reader that never
 * reads is left behind.
 */
const LAST_RESORT_MS = 4500

export interface Cancellation {
  signal: AbortSignal
  /** From now on Ctrl-C is the interactive child's business. */
  ignoreInterrupts: () => void
}

/** Turns a signal, or a crash that would leave the child running, into an orderly end. */
export function watchSignals(): Cancellation {
  const controller = new AbortController()
  let interactive = false
  const stop = (fault: Fault): void => {
    controller.abort(fault)
    setTimeout(() => process.exit(fault.traits.exitCode), LAST_RESORT_MS).unref()
  }
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(name, () => {
      if (interactive && name === 'SIGINT') return
      stop(
        new Fault(`The run was cancelled by ${name}.`, {
          errorClass: 'process',
          exitCode: 128 + constants.signals[name],
        }),
      )
    })
  }
  process.on('uncaughtException', (error) =>
    stop(new Fault(`clr met an unexpected error: ${messageOf(error)}`)),
  )
  return { signal: controller.signal, ignoreInterrupts: () => (interactive = true) }
}

/**
 * Writes to a stream whose reader may be slow or gone. Settles once the text has been taken or
 * dropped.
 */
export function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  if (stream.listenerCount('error') === 0) stream.on('error', onWriteError)
  return new Promise((resolve) => {
    stream.write(text, () => {
      resolve()
    })
  })
}

/**
 * A reader that has left wanted no more. Any other failure, such as a full disk, has lost the
 * answer.
 */
function onWriteError(this: NodeJS.WriteStream, error: Error): void {
  if (this !== process.stdout || ['EPIPE', 'ECONNRESET'].includes(codeOf(error) ?? '')) return
  void write(process.stderr, `clr: stdout could not be written: ${error.message}\n`)
  process.once('exit', () => (process.exitCode ||= EXIT.error))
}
