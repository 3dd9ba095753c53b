import { getExecOutput } from '@actions/exec'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Env } from './environment.js'
import { Fault, messageOf } from './fault.js'
import { findTree, killTree, send } from './process-tree.js'
import { atMost } from './time.js'

const GRACE_MS = 500

export interface ProgramCall {
  cwd: string
  env: Env
  signal: AbortSignal
  input?: string
  /** Gets stdout as it arrives, in place of the result. Throwing ends the program. */
  onOutput?: (chunk: Buffer) => void
}

export interface ProgramResult {
  /** It exited with 0, and all its output was read. */
  ok: boolean
  stdout: Buffer
  stderr: string
}

/**
 * Runs a local command that reads no input, ends at once and prints a few lines. It cannot be
 * stopped.
 */
export async function runBriefly(
  path: string,
  args: string[],
  call: ProgramCall,
): Promise<ProgramResult> {
  call.signal.throwIfAborted()
  const { exitCode, stdout, stderr } = await getExecOutput(`"${path}"`, args, {
    cwd: call.cwd,
    env: call.env as Record<string, string>,
    silent: true,
    ignoreReturnCode: true,
  })
  return { ok: exitCode === 0, stdout: Buffer.from(stdout), stderr: stderr.trim() }
}

/**
 * Runs a helper such as git or npm to its end, or ends it and throws when the call's signal aborts.
 */
export async function runProgram(
  path: string,
  args: string[],
  call: ProgramCall,
): Promise<ProgramResult> {
  const { cwd, env, signal } = call
  signal.throwIfAborted()
  const child = spawn(path, args, { cwd, env, windowsHide: true })
  await once(child, 'spawn').catch((error: unknown) => {
    throw new Fault(`${path} could not be started: ${messageOf(error)}`)
  })
  const exited = once(child, 'exit')
  const stdout: Buffer[] = []
  const stderr: Buffer[] = []
  const onOutput = call.onOutput ?? ((chunk: Buffer) => stdout.push(chunk))
  // A program that fails early leaves its input unread, and its exit code reports the failure.
  child.stdin.on('error', () => undefined).end(call.input)
  child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk))
  child.stdout.on('data', (chunk: Buffer) => {
    try {
      onOutput(chunk)
    } catch (error) {
      child.stdout.destroy(error as Error)
    }
  })

  try {
    await Promise.all([once(child.stdout, 'end', { signal }), once(child, 'close', { signal })])
  } catch (error) {
    const running = child.exitCode === null && child.signalCode === null
    if (running && child.pid !== undefined) await endProgram(child.pid, exited, env)
    child.stdout.destroy()
    child.stderr.destroy()
    signal.throwIfAborted()
    throw error
  }
  return {
    ok: child.exitCode === 0,
    stdout: Buffer.concat(stdout),
    stderr: Buffer.concat(stderr).toString().trim(),
  }
}

/** Asks first, because git removes its lock files on SIGTERM. */
async function endProgram(pid: number, exited: Promise<unknown>, env: Env): Promise<void> {
  const tree = findTree([pid])
  if (process.platform !== 'win32') {
    for (const member of tree) send(member, 'SIGTERM')
    await atMost(GRACE_MS, exited)
  }
  killTree(env, tree)
  await atMost(GRACE_MS, exited)
}
