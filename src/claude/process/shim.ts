import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Fault } from '../../base/fault.js'

/**
 * The executable and leading arguments that start `program`. Windows can run npm's `.cmd` shim only
 * through cmd.exe, which would interpret the user's text, so the shim is read and its target is
 * started directly.
 */
export function launcher(program: string): [string, ...string[]] {
  if (!/\.(cmd|bat)$/i.test(program)) return [program]
  const target = /"%~?dp0%?\\([^"]+)"\s+%\*/.exec(readFileSync(program, 'utf8'))?.[1]
  if (target === undefined)
    throw new Fault(`${program} is not an npm shim. Set claude-bin to claude.exe itself.`)
  const path = join(dirname(program), ...target.split('\\'))
  return /\.[cm]?js$/i.test(path) ? [process.execPath, path] : [path]
}
