import type { Env } from '../../base/environment.js'

/** Where Claude Code is looked for and installed. */
export interface Machine {
  env: Env
  cwd: string
  /** Folders whose programs must not be run. */
  untrusted: readonly string[]
  signal: AbortSignal
  onProgress: (line: string) => void
}
