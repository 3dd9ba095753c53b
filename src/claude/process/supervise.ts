import { join } from 'node:path'
import { finished } from 'node:stream/promises'
import type { Invocation } from '../invocation/build.js'
import { asFault, type Fault } from '../../base/fault.js'
import { atMost } from '../../base/time.js'
import type { Redact } from '../../auth/redact.js'
import { startChild, type Exit, type Surroundings } from './child.js'
import { withoutSettingsAdvice } from '../events/commands.js'
import { DIAGNOSTICS_VARIABLE, followRetries } from '../events/diagnostics.js'
import { Output, type OutputListener } from '../events/output.js'
import { Reader, type Relay } from './reader.js'
import { Watchdog, type GiveUp } from './watchdog.js'

/** How long a child's pipes may stay open after it has exited. */
const DRAIN_MS = 500
const STDERR_LIMIT = 2 ** 16

export interface Watch extends Surroundings {
  signal: AbortSignal
  redact: Redact
  listener: OutputListener
  relay?: Relay
}

/** How one start of Claude Code ended. */
export interface Reply {
  exit: Exit
  output: Output
  stderr: string
  /** The deadline or the cancellation that cut it short. */
  stopped?: Fault
}

/** Runs Claude Code in print mode to its end. None of its processes is left when this returns. */
export async function supervise(invocation: Invocation, watch: Watch): Promise<Reply> {
  const { format = 'text' } = invocation
  const { signal, relay, redact, env } = watch
  signal.throwIfAborted()
  const isSilent = format !== 'stream-json' && !env[DIAGNOSTICS_VARIABLE]
  const diagnostics = isSilent ? join(watch.scratch.folder(), 'log') : undefined
  const childEnv = { ...env, [DIAGNOSTICS_VARIABLE]: diagnostics ?? env[DIAGNOSTICS_VARIABLE] }
  const child = await startChild(invocation, { ...watch, env: childEnv })
  const { stdout, stderr } = child.process
  if (!stdout || !stderr) throw new TypeError('Print mode has pipes')

  const output = new Output(format, redact, watch.listener)
  const watchdog = new Watchdog(output, signal)
  const onChange = (): void => watchdog.review(reader.holding)
  const reader: Reader = new Reader(stdout, output, { redact, relay, onChange })
  const onRetry = (attempt?: number, status?: number): void => {
    output.noteRetry(attempt, status)
    onChange()
  }
  const unfollow = diagnostics === undefined ? undefined : followRetries(diagnostics, onRetry)
  // Twice the limit is kept, so that a credential cut in two lies in the half that is dropped.
  let errors = ''
  stderr
    .setEncoding('utf8')
    .on('data', (text: string) => (errors = (errors + text).slice(-2 * STDERR_LIMIT)))
  const closed = Promise.allSettled([finished(stdout), finished(stderr)])

  const ending = await Promise.race([child.exited, watchdog.gaveUp])
  const stopped = signal.aborted ? asFault(signal.reason) : undefined
  watchdog.dismiss()
  unfollow?.()
  if (typeof ending === 'string') reader.ignore()
  else {
    reader.hurry()
    await atMost(DRAIN_MS, closed)
  }
  await child.end()
  await atMost(DRAIN_MS, closed)
  stderr.destroy()
  reader.finish()

  return {
    exit: exitOf(ending, output),
    output,
    stderr: withoutSettingsAdvice(redact(errors)).slice(-STDERR_LIMIT),
    stopped,
  }
}

/** A child that gave its answer and then had to be ended has still succeeded. */
function exitOf(ending: Exit | GiveUp, output: Output): Exit {
  if (typeof ending === 'object') return ending
  const hasAnswered = ending === 'lingered' && !output.envelope?.isError
  return { code: hasAnswered ? 0 : 1 }
}
