import { isReadOnly } from '../claude/invocation/tools.js'
import type { Options } from '../options/derive.js'
import type { ErrorClass, Fault } from '../base/fault.js'

const PASSING_TROUBLE: ErrorClass[] = ['transient', 'service', 'process']
const BUILT_IN_RETRIES = 2
const LONGEST_BACKOFF_MS = 60_000

/** How long to wait before asking again, or undefined not to. `made` counts this class's retries so far. */
export function retryDelayMs({ errorClass, repeatable }: Fault, made: number, options: Options): number | undefined {
  const builtIn =
    errorClass === 'validation'
      ? options['expect-strategy'] === 'retry'
      : PASSING_TROUBLE.includes(errorClass) && isReadOnly(options)
  const allowed =
    options['retry-override'] ??
    options[`retry-on-${errorClass}`] ??
    options['retry-default'] ??
    (builtIn ? BUILT_IN_RETRIES : 0)
  if (!repeatable || made >= allowed) return undefined
  const seconds = options['retry-override-delay'] ?? options[`${errorClass}-delay`] ?? options['retry-default-delay']
  if (seconds !== undefined) return seconds * 1000
  return errorClass === 'validation' ? 0 : Math.min(1000 * 2 ** made, LONGEST_BACKOFF_MS)
}
