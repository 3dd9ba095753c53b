import { exec } from '@actions/exec'
import type { ChildProcess } from 'node:child_process'
import { subscribe } from 'node:diagnostics_channel'
import type { Env } from './environment.js'
import { findTree, killTree, send } from './process-tree.js'

const GRACE_MS = 500

export interface ProgramCall {
  cwd: string
  env: Env
  signal: AbortSignal
  input?: string
}

export interface ProgramResult {
  ok: boolean
  stdout: Buffer
  stderr: string
}

// @actions/exec never hands out its child, so it is picked up here, to be ended when the run is.
const children = new Set<ChildProcess>()
subscribe('child_process', (message) => {
  const child = (message as { process: ChildProcess }).process
  children.add(child)
  child.once('exit', () => children.delete(child))
  // A program that fails early leaves its input unread; its exit code tells the story.
  child.once('spawn', () => child.stdin?.on('error', () => undefined))
})

/** Runs a short helper such as git or npm to its end, or ends it and throws when `signal` aborts. */
export async function runProgram(path: string, args: string[], call: ProgramCall): Promise<ProgramResult> {
  const { cwd, env, signal } = call
  signal.throwIfAborted()
  const running = (): number[] =>
    [...children]
      .filter((child) => args.every((arg) => child.spawnargs.join(' ').includes(arg)))
      .flatMap((child) => child.pid ?? [])
  let killer: NodeJS.Timeout | undefined
  const stop = (): void => {
    // Asked to end, git removes its lock files. The timer also catches a program that had not started yet.
    const tree = process.platform === 'win32' ? [] : findTree(running())
    for (const pid of tree) send(pid, 'SIGTERM')
    killer = setInterval(() => killTree(env, [...tree.splice(0), ...running()]), GRACE_MS)
  }
  const stdout: Buffer[] = []
  const stderr: Buffer[] = []
  signal.addEventListener('abort', stop)
  try {
    const code = await exec(`"${path}"`, args, {
      cwd,
      env: env as Record<string, string>,
      input: Buffer.from(call.input ?? ''),
      silent: true,
      ignoreReturnCode: true,
      listeners: { stdout: (chunk) => stdout.push(chunk), stderr: (chunk) => stderr.push(chunk) },
    })
    signal.throwIfAborted()
    return { ok: code === 0, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() }
  } finally {
    signal.removeEventListener('abort', stop)
    clearInterval(killer)
  }
}
