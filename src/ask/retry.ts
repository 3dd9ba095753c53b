import type { ErrorClass, Fault } from '../base/fault.js'
import { isReadOnly } from '../claude/invocation/tools.js'
import type { Options } from '../options/derive.js'

const PASSING_TROUBLE: ErrorClass[] = ['transient', 'service', 'process']
const BUILT_IN_RETRIES = 2
const LONGEST_BACKOFF_MS = 60_000

/**
 * How long to wait before asking again, or undefined not to. `made` counts this class's retries so
 * far.
 */
export function retryDelayMs(fault: Fault, made: number, options: Options): number | undefined {
  const { errorClass, repeatable, retryAfterMs = 0 } = fault.traits
  if (!repeatable || made >= allowedRetries(errorClass, options)) return undefined
  const seconds =
    options['retry-override-delay'] ??
    options[`${errorClass}-delay`] ??
    options['retry-default-delay']
  const backoffMs = errorClass === 'validation' ? 0 : Math.min(1000 * 2 ** made, LONGEST_BACKOFF_MS)
  const delayMs = seconds === undefined ? backoffMs : seconds * 1000
  if (retryAfterMs !== Infinity) return Math.max(delayMs, retryAfterMs)
  // The server asked for an unknown wait of over a minute. Only a delay that the user set can be
  // that long.
  return delayMs > LONGEST_BACKOFF_MS ? delayMs : undefined
}

function allowedRetries(errorClass: ErrorClass, options: Options): number {
  const chosen =
    options['retry-override'] ?? options[`retry-on-${errorClass}`] ?? options['retry-default']
  if (chosen !== undefined) return chosen
  const isWorthRepeating =
    errorClass === 'validation'
      ? options['expect-strategy'] === 'retry'
      : PASSING_TROUBLE.includes(errorClass) && isReadOnly(options)
  return isWorthRepeating ? BUILT_IN_RETRIES : 0
}
