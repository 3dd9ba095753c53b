import { isatty } from 'node:tty'
import { defuse } from '../../report/defuse.js'
import type { Host, Level } from '../../runtime/host.js'
import { oneLine, printable } from '../../base/text.js'
import { watchSignals, write } from '../process.js'
import { Board } from './board.js'
import { describeStdin } from './stdin.js'

/** The CLI's side of the outside world. */
export class Terminal {
  private board: Board | undefined

  host(): Host {
    const { env } = process
    const cancellation = watchSignals()
    const terminal = isatty(1)
    return {
      entry: 'cli',
      env,
      cwd: process.cwd(),
      githubToken: env.GITHUB_TOKEN || env.GH_TOKEN || undefined,
      cancelled: cancellation.signal,
      yieldTerminal: cancellation.ignoreInterrupts,
      stdin: describeStdin(),
      style: {
        terminal,
        colour: terminal && !env.NO_COLOR && env.TERM !== 'dumb',
        columns: process.stdout.columns || undefined,
      },
      print: (text) => this.print(text),
      log: (level, text) => this.report(logLine(level, printable(text))),
      track: (check, status) => {
        if (isatty(2) && env.TERM !== 'dumb')
          (this.board ??= new Board(process.stderr)).show(check, oneLine(status))
        else this.report(`clr: ${check}: ${oneLine(status)}\n`)
      },
    }
  }

  print(text: string): Promise<void> {
    return this.send(process.stdout, text)
  }

  report(text: string): void {
    if (text) void this.send(process.stderr, text)
  }

  private send(stream: NodeJS.WriteStream, text: string): Promise<void> {
    this.board?.erase()
    // A runner reads both streams of a `run:` step too.
    return write(stream, process.env.GITHUB_ACTIONS ? defuse(text) : text)
  }
}

/** A trace is a script, which must stay as it is. */
function logLine(level: Level, text: string): string {
  if (level === 'trace') return text
  return level === 'warning' ? `clr: warning: ${text}\n` : `clr: ${text}\n`
}
