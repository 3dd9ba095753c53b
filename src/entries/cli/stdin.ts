import { fstatSync, readFileSync, statSync, type Stats } from 'node:fs'
import { isatty } from 'node:tty'
import type { Stdin } from '../../workspace/stdin.js'

const SHELL = /^(ba|da|z|k|a|fi)?sh\n$/

export function describeStdin(): Stdin {
  const stats = fstatSync(0)
  return {
    kind: kindOf(stats),
    open: () => process.stdin,
    inPipeline: () => isUsersPipe(stats.ino),
  }
}

function kindOf(stats: Stats): Stdin['kind'] {
  if (stats.isFile()) return 'file'
  if (stats.isSocket()) return 'socket'
  if (!stats.isCharacterDevice()) return 'pipe'
  return isatty(0) ? 'terminal' : 'none'
}

/**
 * Whether a shell made this pipe for us, or for a wrapper of ours such as timeout or npx. A pipe
 * that a whole script shares came from its runner. Only Linux can tell.
 */
function isUsersPipe(pipe: number): boolean {
  try {
    for (let pid = process.ppid; pid > 0; pid = parentOf(pid)) {
      const isShell = SHELL.test(readFileSync(`/proc/${pid}/comm`, 'utf8'))
      if (statSync(`/proc/${pid}/fd/0`).ino !== pipe) return isShell
      const runsOneCommand = readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0')[1] === '-c'
      if (isShell && !runsOneCommand) return false
    }
    return false
  } catch {
    return process.platform !== 'linux' && !process.env.CI
  }
}

function parentOf(pid: number): number {
  return Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1])
}
