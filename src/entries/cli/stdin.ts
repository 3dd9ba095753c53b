import { fstatSync, readFileSync, statSync } from 'node:fs'
import { isatty } from 'node:tty'
import type { Stdin } from '../../run/host.js'

export function describeStdin(): Stdin {
  const stats = fstatSync(0)
  const device = isatty(0) ? 'terminal' : 'none'
  const kind = stats.isFile() ? 'file' : stats.isSocket() ? 'socket' : stats.isCharacterDevice() ? device : 'pipe'
  return { kind, open: () => process.stdin, inPipeline: () => madeByShell(stats.ino) }
}

/** Our parent is a shell whose own stdin is something else. Only Linux can tell. */
function madeByShell(pipe: number): boolean {
  try {
    const parent = `/proc/${process.ppid}`
    return (
      /^(ba|da|z|k|a|fi)?sh\n$/.test(readFileSync(`${parent}/comm`, 'utf8')) && statSync(`${parent}/fd/0`).ino !== pipe
    )
  } catch {
    return process.platform !== 'linux' && !process.env.CI
  }
}
