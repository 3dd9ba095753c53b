import type { Env } from '../base/environment.js'
import type { Style } from '../report/terminal.js'
import type { Stdin } from '../workspace/stdin.js'

export type Level = 'warning' | 'progress' | 'trace'

/**
 * The outside world, as an entry hands it to the core. Texts arrive here with credentials already
 * removed.
 */
export interface Host {
  entry: 'action' | 'cli'
  env: Env
  cwd: string
  githubToken: string | undefined
  /** Asks GitHub for a token that says which job this is. Only a job with `id-token: write` can. */
  identityToken?: (audience: string) => Promise<string>
  /** Aborts, with a Fault, when clr is told to stop. */
  cancelled: AbortSignal
  stdin: Stdin
  style: Style
  /** Settles when stdout can take more. */
  print: (text: string) => Promise<void>
  log: (level: Level, text: string) => void
  /** What one check is doing now. */
  track: (check: string, status: string) => void
  /** Called as Claude Code takes the terminal, and with it Ctrl-C. */
  yieldTerminal?: () => void
}
