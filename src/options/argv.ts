import type { Env } from '../base/environment.js'
import type { Layer } from './layer.js'
import { didYouMean, nearest } from './suggest.js'
import { isName, PARAMETERS, type Name } from './table.js'

const COMMANDS = ['run', 'ask', 'check', 'init', 'ps', 'kill', 'help', 'version'] as const
const RUST_COMMANDS = ['isolated', 'refresh', 'tools']

export interface CommandLine {
  command: (typeof COMMANDS)[number]
  /** The words after the command that are not flags. */
  operands: string[]
  layer: Layer & { problems: string[] }
}

/** The flags of the commands that ask nothing. */
export const OWN_FLAGS: Record<string, string[] | undefined> = {
  init: ['dir', 'dry-run'],
  ps: ['output-format'],
  kill: [],
  help: [],
  version: [],
}

const SHORT = new Map([...PARAMETERS].flatMap(([name, { short }]) => (short ? [[`-${short}`, `--${name}`]] : [])))

/** Text that merely starts with a dash, such as "- fix this" or "-5", is not a flag. */
const FLAG = /^(--?[a-z][^\s=]*)(?:=(.*))?$/is

export function parseArguments(argv: readonly string[], env: Env = {}): CommandLine {
  const texts: Layer['texts'] = {}
  const problems: string[] = []
  const words: string[] = []
  const add = (name: Name, text: string): void => void (texts[name] ??= []).push(text)
  let command: CommandLine['command'] | undefined
  let escaped: string[] = []

  for (let index = 0; index < argv.length; index++) {
    const arg = argv[index] ?? ''
    if (arg === '--') {
      escaped = argv.slice(index + 1)
      break
    }
    const [, flag, inline] = FLAG.exec(arg) ?? []
    const name = (SHORT.get(flag ?? '') ?? flag)?.replace(/^--/, '')
    if (name === undefined) words.push(arg)
    else if (name === 'help' || name === '-h') command = 'help'
    else if (name === 'version' || name === '-V') command ??= 'version'
    else if (name === 'json' && words[0] === 'ps') add('output-format', 'json')
    else if (!isName(name))
      problems.push(`unknown option ${flag ?? ''}.${didYouMean(name, PARAMETERS.keys(), '--')} See clr --help.`)
    else if (inline !== undefined) add(name, inline)
    else if (PARAMETERS.get(name)?.kind.placeholder === undefined) add(name, 'true')
    else {
      const value = argv[index + 1]
      if (value !== undefined && value !== '--' && !FLAG.test(value)) add(name, argv[++index] ?? '')
      else
        problems.push(
          `--${name} requires a value, which is missing; expected ${PARAMETERS.get(name)?.kind.accepts ?? ''}.`,
        )
    }
  }

  const layer = { label: (name: Name) => `--${name}`, texts, problems }
  if (command) return { command, operands: [], layer: { ...layer, problems: [] } }
  const typed = words.filter(Boolean)
  const named = COMMANDS.find((known) => known === typed[0])
  const operands = [...typed.slice(named ? 1 : 0), ...escaped].filter(Boolean)
  if (!named) problems.push(...mistypedCommand(typed))
  command = named ?? 'run'

  if (command === 'check') texts.checks = [...(texts.checks ?? []), ...operands]
  if (command === 'check' && ![...(texts.checks ?? []), env.CLR_CHECKS].some((text) => text?.trim()))
    add('checks', 'all')
  if ((command === 'run' || command === 'ask') && operands.length > 0) {
    texts.message = [[...(texts.message ?? []), ...operands].join(' ')]
  }
  problems.push(...unused(command, operands, texts))
  return { command, operands, layer }
}

/** These commands exit 0, so a gate whose message happens to start with one must not pass for it. */
function unused(command: CommandLine['command'], operands: readonly string[], texts: Layer['texts']): string[] {
  const flags = OWN_FLAGS[command]
  if (!flags) return []
  const isTopic = (word: string): boolean => command === 'help' && COMMANDS.some((known) => known === word)
  const words = command === 'kill' ? [] : operands.filter((word) => !isTopic(word))
  const extra = [
    ...words,
    ...Object.keys(texts)
      .filter((name) => !flags.includes(name))
      .map((name) => `--${name}`),
  ]
  return extra.length === 0
    ? []
    : [`clr ${command} does not take ${extra.join(' ')}. To send a message, use: clr run ${command} …`]
}

/** A slip of the fingers must not reach an agent as its prompt. */
function mistypedCommand([first, ...rest]: readonly string[]): string[] {
  if (first === undefined) return []
  const escape = `To send it as a message, use: clr run ${first}`
  if (rest.length === 0 && RUST_COMMANDS.includes(first)) {
    return [`"${first}" is a command of the Rust clr that this one does not have. See clr --help. ${escape}`]
  }
  // In a sentence of three words or more only swapped letters count, so that "checks are failing" stays a message.
  const word = first.toLowerCase()
  const alike = COMMANDS.filter((known) => known[0] === word[0] && (rest.length === 0 || known !== word))
  const guess = nearest(word, alike, rest.length === 0 || (rest.length === 1 && word === first) ? 1 : 0)
  return guess === undefined ? [] : [`unknown command "${first}". Did you mean "clr ${guess}"? ${escape}`]
}
