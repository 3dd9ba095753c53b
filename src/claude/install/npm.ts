import { dirname, join } from 'node:path'
import { isModelCredential } from '../../auth/credentials.js'
import { without } from '../../base/environment.js'
import { Fault } from '../../base/fault.js'
import { runProgram } from '../../base/program.js'
import { findProgram } from '../../base/search-path.js'
import { clip } from '../../base/text.js'
import { pause, withLimit } from '../../base/time.js'
import type { Machine } from './machine.js'

const LIMIT_SECONDS = 300
const MOST_ATTEMPTS = 3
const RETRY_DELAY_MS = 500
const LONGEST_QUOTED_OUTPUT = 1500
const OTHER_WAY = 'Or install Claude Code yourself and set claude-bin.'

/**
 * npm repeats a request that gets no response, but not one that breaks off after the response has
 * begun.
 */
const BROKEN_CONNECTION =
  /\bcode (ECONNRESET|EPIPE|ETIMEDOUT|EIDLETIMEOUT|ERR_SOCKET_TIMEOUT|Z_BUF_ERROR)\b/

const COMMON_FLAGS = [
  // Without this, npm looks in the folders above for a workspace root, and obeys the .npmrc there.
  // --prefix would stop that too, but it also hides the machine's global npmrc.
  '--workspaces=false',
  // The error's code is needed whatever log level the machine sets.
  '--loglevel=error',
  '--no-update-notifier',
]

/**
 * Runs npm with the user's and the machine's settings, and returns what it prints. `project` must
 * hold a package.json, or npm takes a folder above it for the project.
 */
export async function runNpm(args: string[], project: string, machine: Machine): Promise<string> {
  const [program, ...leading] = findNpm(machine)
  const allArgs = [...leading, ...args, ...COMMON_FLAGS]
  const env = without(machine.env, isModelCredential)
  const late = new Fault(
    `npm did not get Claude Code within ${LIMIT_SECONDS} s. Check its registry and proxy. ${OTHER_WAY}`,
  )

  return withLimit(machine.signal, LIMIT_SECONDS * 1000, late, async (signal) => {
    for (let attempt = 1; ; attempt++) {
      const { ok, stdout, stderr } = await runProgram(program, allArgs, {
        cwd: project,
        env,
        signal,
      })
      if (ok) return stdout.toString().trim()
      if (attempt === MOST_ATTEMPTS || !BROKEN_CONNECTION.test(stderr)) throw installFailure(stderr)
      machine.onProgress("npm's connection broke. Trying again")
      await pause(RETRY_DELAY_MS * attempt, signal)
    }
  })
}

/** The program that starts npm, and its first arguments. */
function findNpm({ env, untrusted }: Machine): [string, ...string[]] {
  const path = findProgram('npm', env, untrusted)
  if (path === undefined) {
    throw new Fault(
      `npm was not found, and clr needs it to install Claude Code. Add actions/setup-node. ${OTHER_WAY}`,
    )
  }
  if (!/\.cmd$/i.test(path)) return [path]
  // On Windows npm is a batch file, which only a shell can start, with the real program beside it.
  return [process.execPath, join(dirname(path), 'node_modules', 'npm', 'bin', 'npm-cli.js')]
}

function installFailure(stderr: string): Fault {
  const summary = `Claude Code could not be installed: ${causeOf(stderr)}.`
  const advice = `Check claude-version, and npm's registry and proxy. ${OTHER_WAY}`
  return new Fault(`${summary} ${advice}\n${clip(stderr, LONGEST_QUOTED_OUTPUT)}`, {
    repeatable: true,
  })
}

function causeOf(stderr: string): string {
  if (stderr.includes('EINTEGRITY')) return 'the download does not match its checksum'
  if (BROKEN_CONNECTION.test(stderr)) return `the connection broke ${MOST_ATTEMPTS} times`
  return 'npm failed'
}
