import { copyFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { isModelCredential } from '../../auth/credentials.js'
import { searchPathName, without, type Env } from '../../base/environment.js'
import { Fault } from '../../base/fault.js'
import { runProgram } from '../../base/program.js'
import { launcher } from './shim.js'

export interface SearchSetup {
  /** Claude Code's executable. */
  program: string
  /** The only file and folder names that searches pass over. */
  exclusions: readonly string[]
  /** An empty folder that lasts for the run. */
  folder: string
  env: Env
  signal: AbortSignal
}

/**
 * The variables that make Claude Code's searches disregard ignore files. Its built-in ripgrep reads
 * no settings, but an `rg` on PATH does, and its own executable is ripgrep when it is started under
 * that name.
 */
export async function searchEverything(setup: SearchSetup): Promise<Record<string, string>> {
  const { folder, env, signal } = setup
  const [executable] = launcher(setup.program)
  const ripgrep = join(folder, process.platform === 'win32' ? 'rg.exe' : 'rg')
  // Making a link needs a privilege on Windows.
  if (process.platform === 'win32') copyFileSync(executable, ripgrep)
  else symlinkSync(realpathSync(executable), ripgrep)
  const { stdout } = await runProgram(ripgrep, ['--version'], {
    cwd: folder,
    env: without(env, isModelCredential),
    signal,
  })
  if (!stdout.toString().startsWith('ripgrep')) {
    throw new Fault(
      'This change edits an ignore file, and this Claude Code cannot be made to search past it. ' +
        'Set claude-bin to the native executable and not a wrapper, or set claude-version.',
    )
  }

  const rules = setup.exclusions.filter((name) => !/[\r\n]/.test(name)).map(asIgnoreRule)
  writeFileSync(join(folder, 'ignore'), rules.join('\n'))
  writeFileSync(join(folder, 'settings'), `--no-ignore\n--ignore-file=${join(folder, 'ignore')}\n`)
  const pathName = searchPathName(env)
  return {
    USE_BUILTIN_RIPGREP: '0',
    RIPGREP_CONFIG_PATH: join(folder, 'settings'),
    [pathName]: [folder, env[pathName]].filter(Boolean).join(delimiter),
  }
}

function asIgnoreRule(name: string): string {
  return `**/${name.replace(/[\\*?[\]{} ]/g, '\\$&')}`
}
