import type { Argument, Invocation } from './build.js'
import { encodeInput } from './prompt.js'

/** One word for a POSIX shell, quoted only if it needs to be. */
export function quote(word: string): string {
  return /^[\w@%+:,./-][\w@%+:,./=-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`
}

export function doubleQuote(text: string): string {
  // No escape hides a ! from an interactive shell's history inside double quotes, so it steps
  // outside them.
  return `"${text.replace(/[\\"$`]/g, '\\$&').replace(/!(?![ \t\n=])/g, `"'!'"`)}"`
}

/** A script that does exactly what the invocation says. */
export function renderInvocation(
  invocation: Invocation,
  from: { cwd: string; makeFolder: boolean; isTemporary: boolean },
): string {
  const { program, args, cwd, stdin, set, unset } = invocation
  const command: string[] = []
  if (stdin) command.push(printf([...encodeInput(stdin)].join('')), '|')
  if (unset.length > 0) command.push('env', ...unset.flatMap((name) => ['-u', quote(name)]))
  command.push(quote(program), ...args.map(renderArgument))

  const lines = Object.entries(set).map(([name, value]) => `export ${name}=${quote(value)}`)
  if (from.makeFolder && !from.isTemporary) lines.push(`mkdir -p ${quote(cwd)}`)
  // A temporary folder is gone by the time the script runs, and no other may take its place.
  if (cwd !== from.cwd) lines.push(`cd ${quote(cwd)}${from.isTemporary ? ' &&' : ''}`)
  lines.push(command.join(' '))
  return `${lines.join('\n')}\n`
}

function renderArgument(argument: Argument): string {
  if (typeof argument === 'string') return quote(argument)
  if ('message' in argument) return doubleQuote(argument.message)
  if (argument.secret)
    return `${argument.prefix ?? ''}"\${MCP_CONFIG:?name a file that holds the JSON of mcp-config}"`
  return `${argument.prefix ?? ''}"$(file=$(mktemp) && ${printf(argument.file)} >"$file" && echo "$file")"`
}

/**
 * printf is built into the shell, so it has no argument limit, and only its format can spell a NUL.
 */
function printf(text: string): string {
  const pieces = text.split('\0')
  return `printf '${pieces.map(() => '%s').join('\\000')}' ${pieces.map(doubleQuote).join(' ')}`
}
