import type { Argument, Invocation } from './build.js'

/** One word for a POSIX shell, quoted only if it needs to be. */
export function quote(word: string): string {
  return /^[\w@%+:,./-][\w@%+:,./=-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`
}

export function doubleQuote(text: string): string {
  // No escape hides a ! from an interactive shell's history inside double quotes, so it steps outside them.
  return `"${text.replace(/[\\"$`]/g, '\\$&').replace(/!(?![ \t\n=])/g, `"'!'"`)}"`
}

/** A script that does exactly what the invocation says. */
export function renderInvocation(invocation: Invocation, from: { cwd: string; makeFolder: boolean }): string {
  const { program, args, cwd, stdin, set, unset } = invocation
  const command = [
    ...(stdin === undefined ? [] : [printf(stdin), '|']),
    ...(unset.length > 0 ? ['env', ...unset.flatMap((name) => ['-u', quote(name)])] : []),
    quote(program),
    ...args.map(renderArgument),
  ]
  const lines = [
    ...Object.entries(set).map(([name, value]) => `export ${name}=${quote(value)}`),
    ...(from.makeFolder ? [`mkdir -p ${quote(cwd)}`] : []),
    ...(cwd === from.cwd ? [] : [`cd ${quote(cwd)}`]),
    command.join(' '),
  ]
  return `${lines.join('\n')}\n`
}

function renderArgument(argument: Argument): string {
  if (typeof argument === 'string') return quote(argument)
  if ('message' in argument) return doubleQuote(argument.message)
  return `${argument.prefix ?? ''}"$(file=$(mktemp) && ${printf(argument.file)} >"$file" && echo "$file")"`
}

/** printf is built into the shell, so it has no argument limit, and only its format can spell a NUL. */
function printf(text: string): string {
  const pieces = text.split('\0')
  return `printf '${pieces.map(() => '%s').join('\\000')}' ${pieces.map(doubleQuote).join(' ')}`
}
