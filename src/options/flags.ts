import { isSwitch } from './kinds.js'
import type { Layer } from './layer.js'
import { didYouMean } from './suggest.js'
import { isName, PARAMETERS, type Name } from './table.js'

/** Text that merely starts with a dash, such as "- fix this" or "-5", is not a flag. */
const FLAG = /^(--?[a-z][^\s=]*)(?:=(.*))?$/is
const END_OF_FLAGS = '--'

const SHORT_FLAGS = new Map([
  ['-h', 'help'],
  ['-V', 'version'],
])
for (const [name, { short }] of PARAMETERS) {
  if (short) SHORT_FLAGS.set(`-${short}`, name)
}

/** The arguments, sorted into flags and words. */
export interface Arguments {
  texts: Layer['texts']
  words: string[]
  /** The words after `--`, which are never a flag or a command. */
  literalWords: string[]
  /** Set by --help or --version. */
  request?: 'help' | 'version'
  problems: string[]
}

export function readFlags(argv: readonly string[]): Arguments {
  const found: Arguments = { texts: {}, words: [], literalWords: [], problems: [] }
  const add = (name: Name, text: string): void => {
    const texts = (found.texts[name] ??= [])
    texts.push(text)
  }

  for (let index = 0; index < argv.length; index++) {
    const argument = argv[index] ?? ''
    if (argument === END_OF_FLAGS) return { ...found, literalWords: argv.slice(index + 1) }
    const [, flag, inlineValue] = FLAG.exec(argument) ?? []
    if (flag === undefined) {
      found.words.push(argument)
      continue
    }

    const name = SHORT_FLAGS.get(flag) ?? flag.replace(/^--/, '')
    const kind = isName(name) ? PARAMETERS.get(name)?.kind : undefined
    const next = argv[index + 1]
    if (name === 'help') {
      found.request = 'help'
    } else if (name === 'version') {
      found.request ??= 'version'
    } else if (name === 'json' && found.words[0] === 'ps') {
      add('output-format', 'json')
    } else if (!isName(name) || !kind) {
      found.problems.push(
        `unknown option ${flag}.${didYouMean(name, PARAMETERS.keys(), '--')} See clr --help.`,
      )
    } else if (inlineValue !== undefined || isSwitch(kind)) {
      add(name, inlineValue ?? 'true')
    } else if (isValue(next)) {
      add(name, next)
      index++
    } else {
      found.problems.push(`--${name} requires a value, which is missing; expected ${kind.accepts}.`)
    }
  }
  return found
}

function isValue(argument: string | undefined): argument is string {
  return argument !== undefined && argument !== END_OF_FLAGS && !FLAG.test(argument)
}
