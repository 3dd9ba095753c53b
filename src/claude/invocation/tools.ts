import type { Options } from '../../options/derive.js'

const READ_ONLY = ['Read', 'Grep', 'Glob']
export const RUNS_COMMANDS = ['Bash', 'PowerShell', 'Monitor']

/** The built-in tools on offer, or undefined for Claude Code's full set. */
export function offeredTools(options: Options): string[] | undefined {
  const { tools } = options
  if (tools.length === 0 || tools.includes('default')) return undefined
  if (tools[0]?.toLowerCase() === 'none') return []
  const allowed = options['allowed-tools']
    .map((rule) => rule.replace(/\(.*/, ''))
    .filter((name) => !name.startsWith('mcp__'))
  return [...new Set([...tools, ...allowed])]
}

/** Nothing the model does can outlast the run, so asking again is safe. */
export function isReadOnly(options: Options): boolean {
  const usesMcp =
    options['mcp-config'].length > 0 ||
    options['allowed-tools'].some((rule) => rule.startsWith('mcp__'))
  return !usesMcp && (offeredTools(options)?.every((tool) => READ_ONLY.includes(tool)) ?? false)
}

/**
 * A tool that runs commands is on offer, in a run that does not trust the code that they would run.
 */
export function needsSandbox(options: Options): boolean {
  if (!options.guardsSecrets || options['trust-repo'] || options['no-sandbox']) return false
  const offered = offeredTools(options) ?? RUNS_COMMANDS
  return offered.some(
    (tool) => RUNS_COMMANDS.includes(tool) && !options['disallowed-tools'].includes(tool),
  )
}

/** The flags that decide what Claude Code loads and what it may do. */
export function accessFlags(options: Options): string[] {
  const bypass = !options['no-skip-permissions']
  const flags: string[] = []
  if (bypass) flags.push('--dangerously-skip-permissions')
  else if (options.unattended) flags.push('--permission-mode', 'dontAsk')
  if (!options['trust-repo']) {
    // --restricted refuses to bypass permissions, and --safe-mode would not start the servers asked
    // for.
    flags.push(
      bypass ? '--setting-sources=' : '--restricted',
      '--strict-mcp-config',
      '--disable-slash-commands',
    )
    if (options['mcp-config'].length === 0) flags.push('--safe-mode')
  }
  const tools = offeredTools(options)
  // A checkout's .git holds its push credentials. The rule covers nested repositories and links to
  // them too.
  const secrets = options.guardsSecrets ? ['Read(//**/.git)', 'Read(//**/.git/**)'] : []
  const denied = [...secrets, ...options['disallowed-tools']]
  // With `=`, a flag that takes a list cannot swallow the message.
  return [
    ...flags,
    ...(tools ? [`--tools=${tools.join(',')}`] : []),
    ...options['allowed-tools'].map((rule) => `--allowed-tools=${rule}`),
    ...denied.map((rule) => `--disallowed-tools=${rule}`),
  ]
}
