import type { Redact } from '../auth/redact.js'
import type { Log } from '../base/log.js'
import type { Options } from '../options/derive.js'
import type { Host, Level } from './host.js'

const LEAST_VERBOSITY: Record<Level, number> = { warning: 2, progress: 3, trace: 0 }

export function createLog({ verbosity, unattended }: Options, host: Host, redact: Redact): Log {
  const write = (level: Level, text: string): void => {
    if (verbosity >= LEAST_VERBOSITY[level]) host.log(level, redact(text))
  }
  return {
    warning: (text) => write('warning', text),
    progress: (text) => write('progress', text),
    trace: (text) => write('trace', text),
    status(check, text) {
      if (verbosity < LEAST_VERBOSITY.progress) return
      if (check !== undefined) host.track(check, redact(text))
      // On a laptop a single question is as quiet as Claude Code itself.
      else if (unattended || host.entry === 'action') write('progress', text)
    },
  }
}
