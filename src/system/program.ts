import { exec } from '@actions/exec'
import type { ChildProcess } from 'node:child_process'
import { subscribe } from 'node:diagnostics_channel'
import type { Env } from './environment.js'
import { killTree } from './process-tree.js'

export interface ProgramCall {
  cwd: string
  env: Env
  signal: AbortSignal
  input?: string
  /** Takes stdout as it comes, in place of collecting it. */
  onOutput?: (chunk: Buffer) => void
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
  const stop = (): void => {
    const ours = [...children].filter((child) => args.every((arg) => child.spawnargs.join(' ').includes(arg)))
    killTree(
      env,
      ours.flatMap((child) => child.pid ?? []),
    )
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
      listeners: { stdout: call.onOutput ?? ((chunk) => stdout.push(chunk)), stderr: (chunk) => stderr.push(chunk) },
    })
    signal.throwIfAborted()
    return { ok: code === 0, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() }
  } finally {
    signal.removeEventListener('abort', stop)
  }
}
