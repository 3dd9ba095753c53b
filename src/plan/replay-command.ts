import { PARAMETERS, type Name } from '../options/table.js'
import { VERSION } from '../base/version.js'
import { quote } from '../claude/invocation/shell.js'

export type ReplayParameters = Partial<Record<Name, readonly string[]>>

/** The command that repeats a run. It names the package, since `clr` alone is someone else's on npm. */
export function replayCommand(parameters: ReplayParameters): string {
  const { profile = [], message } = parameters
  const flags = [...PARAMETERS]
    .filter(([name, { ambient }]) => !ambient && name !== 'profile' && name !== 'message')
    .flatMap(([name, { kind }]) => {
      const items = parameters[name] ?? []
      if (kind.placeholder === undefined)
        return items.slice(-1).map((item) => `--${name}${kind.parse(item) ? '' : '=false'}`)
      if (name === 'expect' || name === 'pass-on') return items.length > 0 ? valued(name, items.join('|')) : []
      return (kind.split ? items : items.slice(-1)).map((item) => valued(name, item))
    })
  const last = message?.at(-1)
  const words = [`npx clr-action@${VERSION}`, ...profile.map((name) => valued('profile', name)), ...flags]
  return [...words, ...(last === undefined ? [] : ['--', quote(last)])].join(' ')
}

function valued(name: Name, value: string): string {
  return `--${name}${value.startsWith('-') ? '=' : ' '}${quote(value)}`
}
