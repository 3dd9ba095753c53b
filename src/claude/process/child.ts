import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { constants } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { Argument, Invocation } from '../invocation/build.js'
import { without, type Env } from '../../base/environment.js'
import { codeOf, Fault, messageOf } from '../../base/fault.js'
import { atMost } from '../../base/time.js'
import { findTree, killTree, send } from '../../base/process-tree.js'
import type { Scratch } from '../../base/scratch.js'
import { encodeInput } from '../invocation/prompt.js'
import { launcher } from './shim.js'

/**
 * The runner follows SIGINT with SIGTERM after 7.5 s, and the outputs must be written before that.
 */
const GRACE_MS = 2000

export interface Surroundings {
  env: Env
  scratch: Scratch
  /** A variable name unique to this run, by which its stray descendants are recognised. */
  marker: string
}

export interface Exit {
  /** The exit code, or 128 plus the signal's number. */
  code: number
  signal?: NodeJS.Signals
}

export interface Child {
  process: ChildProcess
  exited: Promise<Exit>
  /** Ends it and all that it started: by asking, then by force. */
  end: () => Promise<void>
}

export async function startChild(
  invocation: Invocation,
  surroundings: Surroundings,
): Promise<Child> {
  const { env, marker } = surroundings
  // A group of its own lets one signal reach all of it, but would take the terminal from an
  // interactive one.
  const grouped = !isInteractive(invocation) && process.platform !== 'win32'
  const child = await spawnClaude(invocation, surroundings, grouped).catch((error: unknown) => {
    throw startFailure(error)
  })

  const { pid = Number.NaN } = child
  const running = (): boolean => child.exitCode === null && child.signalCode === null
  const exited = new Promise<Exit>((resolve) => {
    child.once('exit', (code, signal) => {
      resolve(signal ? { code: 128 + constants.signals[signal], signal } : { code: code ?? 1 })
    })
  })
  // A child that exits without reading its prompt breaks the pipe; its exit code tells the story.
  const chunks = invocation.stdin ? encodeInput(invocation.stdin) : []
  if (child.stdin) pipeline(chunks, child.stdin).catch(() => undefined)

  async function end(): Promise<void> {
    const seen = running() ? findTree([pid]) : []
    if (running() && process.platform !== 'win32') {
      send(grouped ? -pid : pid, 'SIGTERM')
      await atMost(GRACE_MS, exited)
    }
    killTree(env, seen, marker)
    if (grouped) send(-pid, 'SIGKILL')
    await atMost(GRACE_MS, exited)
    child.stdin?.destroy()
  }
  return { process: child, exited, end }
}

function isInteractive({ format }: Invocation): boolean {
  return format === undefined
}

async function spawnClaude(
  invocation: Invocation,
  { env, scratch, marker }: Surroundings,
  grouped: boolean,
): Promise<ChildProcess> {
  const [program, ...leading] = launcher(invocation.program)
  const args = invocation.args.map((argument) => spell(argument, scratch))
  const inherited = without(env, (name) => invocation.unset.includes(name))
  const child = spawn(program, [...leading, ...args], {
    cwd: invocation.cwd,
    env: { ...inherited, ...invocation.set, [marker]: '1' },
    stdio: isInteractive(invocation) ? 'inherit' : 'pipe',
    detached: grouped,
    windowsHide: !isInteractive(invocation),
  })
  await once(child, 'spawn')
  return child
}

function startFailure(error: unknown): Fault {
  if (error instanceof Fault) return error
  const problem = `Claude Code could not be started: ${messageOf(error)}.`
  if (codeOf(error) === 'E2BIG' || codeOf(error) === 'ENAMETOOLONG')
    return new Fault(
      `${problem} The command line is too long; use print mode, or a shorter schema.`,
    )
  return new Fault(`${problem} Check claude-bin, or install it again.`, { repeatable: true })
}

function spell(argument: Argument, scratch: Scratch): string {
  if (typeof argument === 'string') return argument
  if ('message' in argument) return argument.message
  const file = join(scratch.folder(), 'text')
  writeFileSync(file, argument.file)
  return (argument.prefix ?? '') + file
}
