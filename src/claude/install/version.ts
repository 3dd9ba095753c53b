import { isModelCredential } from '../../auth/credentials.js'
import { without } from '../../base/environment.js'
import { Fault } from '../../base/fault.js'
import { runProgram } from '../../base/program.js'
import { withLimit } from '../../base/time.js'
import type { Machine } from './machine.js'
import { launcher } from '../process/shim.js'

const LIMIT_MS = 5000

/** What a Claude Code that clr did not install says its version is, if it says so in time. */
export async function askVersion(
  path: string,
  { env, cwd, signal }: Machine,
): Promise<string | undefined> {
  const [program, ...leading] = launcher(path)
  const call = { cwd, env: without(env, isModelCredential) }
  try {
    const { stdout } = await withLimit(signal, LIMIT_MS, new Fault('No version in time'), (limit) =>
      runProgram(program, [...leading, '--version'], { ...call, signal: limit }),
    )
    return /^\d+\.\d+\.\d+\S*/.exec(stdout.toString())?.[0]
  } catch {
    return undefined
  }
}
