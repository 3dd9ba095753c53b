import { once } from 'node:events'
import type { Invocation } from '../invocation/build.js'
import { startChild, type Exit, type Surroundings } from './child.js'

/** Hands the terminal to Claude Code until it exits, or ends it and throws when `signal` aborts. */
export async function converse(
  invocation: Invocation,
  surroundings: Surroundings,
  signal: AbortSignal,
): Promise<Exit> {
  signal.throwIfAborted()
  const aborted = once(signal, 'abort').then(() => undefined)
  const child = await startChild(invocation, surroundings)
  const exit = await Promise.race([child.exited, aborted])
  if (exit) return exit
  await child.end()
  throw signal.reason
}
