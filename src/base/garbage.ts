import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

setFlagsFromString('--expose-gc')

/** Left to itself, V8 lets over 100 MiB of large dead strings and buffers pile up on a machine with memory to spare. */
export const collectGarbage = runInNewContext('gc') as () => void
