import { isSwitch } from '../options/kinds.js'
import { PARAMETERS, type Name, type Parameter } from '../options/table.js'
import { VERSION } from '../base/version.js'
import { quote } from '../claude/invocation/shell.js'

/** npx joins its arguments into one, and Linux starts no program with an argument over 128 KB. */
const LONGEST_FOR_NPX = 120_000

export type ReplayParameters = Partial<Record<Name, readonly string[]>>

/**
 * The command that repeats a run. It names the package, since `clr` alone is someone else's on npm.
 */
export function replayCommand(parameters: ReplayParameters): string {
  const { profile = [], message = [] } = parameters
  const words = [...profile.map((name) => valued('profile', name)), ...flagsOf(parameters)]
  const lastMessage = message.at(-1)
  if (lastMessage !== undefined) words.push('--', quote(lastMessage))
  const flags = words.join(' ')
  if (Buffer.byteLength(flags) < LONGEST_FOR_NPX) return `npx clr-action@${VERSION} ${flags}`
  return `"$(npx -y -p clr-action@${VERSION} -c 'command -v clr')" ${flags}`
}

/** The command that runs one check on the working tree. */
export function checkCommand(selector: string, parameters: ReplayParameters): string {
  return ['clr check', quote(selector), ...flagsOf(parameters)].join(' ')
}

function flagsOf(parameters: ReplayParameters): string[] {
  return [...PARAMETERS].flatMap(([name, parameter]) => {
    const isLeftOut = parameter.ambient || name === 'profile' || name === 'message'
    return isLeftOut ? [] : spell(name, parameter, parameters[name] ?? [])
  })
}

function spell(name: Name, { kind }: Parameter, items: readonly string[]): string[] {
  const last = items.at(-1)
  if (last === undefined) return []
  if (isSwitch(kind)) return [kind.parse(last) ? `--${name}` : `--${name}=false`]
  if (name === 'expect' || name === 'pass-on') return [valued(name, items.join('|'))]
  return kind.split ? items.map((item) => valued(name, item)) : [valued(name, last)]
}

function valued(name: Name, value: string): string {
  return `--${name}${value.startsWith('-') ? '=' : ' '}${quote(value)}`
}
