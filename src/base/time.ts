import { setTimeout as sleep } from 'node:timers/promises'
import type { Fault } from './fault.js'

/** Waits, or throws the signal's own reason. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => {
    signal.throwIfAborted()
  })
}

/** Waits for the promise, but no longer than `ms`. */
export async function atMost(ms: number, promise: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined
  await Promise.race([promise, new Promise((resolve) => (timer = setTimeout(resolve, ms)))])
  clearTimeout(timer)
}

/** Gives the work a signal that aborts when `signal` does, or with `late` after `ms`. */
export async function withLimit<T>(
  signal: AbortSignal,
  ms: number,
  late: Fault,
  work: (limit: AbortSignal) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted()
  const limit = new AbortController()
  const follow = (): void => limit.abort(signal.reason)
  const timer = setTimeout(() => limit.abort(late), ms)
  signal.addEventListener('abort', follow)
  try {
    return await work(limit.signal)
  } finally {
    clearTimeout(timer)
    signal.removeEventListener('abort', follow)
  }
}
