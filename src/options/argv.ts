import type { Env } from '../base/environment.js'
import {
  asksForHelp,
  commandNamed,
  mistypedCommand,
  takesChecks,
  unusedArguments,
  type Command,
} from './commands.js'
import { readFlags } from './flags.js'
import { isBlank, isSwitchedOn, type Layer } from './layer.js'
import type { Name } from './table.js'

export { OWN_FLAGS } from './commands.js'

export interface CommandLine {
  command: Command
  /** The words after the command that are not flags. */
  operands: string[]
  layer: Layer & { problems: string[] }
}

const label = (name: Name): string => `--${name}`

export function parseArguments(argv: readonly string[], env: Env = {}): CommandLine {
  const { texts, words, literalWords, request, problems } = readFlags(argv)
  // --help and --version answer whatever else is on the line.
  if (request) return { command: request, operands: [], layer: { label, texts: {}, problems: [] } }

  const typed = words.filter(Boolean)
  const named = literalWords.length === 0 && asksForHelp(typed) ? 'help' : commandNamed(typed[0])
  const command = named ?? 'run'
  if (!named) problems.push(...mistypedCommand(typed))

  const allOperands = [...withoutCommand(words, named), ...literalWords]
  const operands = allOperands.filter(Boolean)
  if (command === 'eval') texts.eval = [...(texts.eval ?? []), 'true']
  if (takesChecks(command)) {
    texts.checks = checksToRun(texts, allOperands, env)
  } else if ((command === 'run' || command === 'ask') && operands.length > 0) {
    texts.message = [[...(texts.message ?? []), ...operands].join(' ')]
  }
  problems.push(...unusedArguments(command, operands, Object.keys(texts)))
  return { command, operands, layer: { label, texts, problems } }
}

function withoutCommand(words: readonly string[], command: Command | undefined): readonly string[] {
  const position = words.findIndex((word) => word.toLowerCase() === command)
  return words.filter((_, index) => index !== position)
}

/** What `clr check` runs: the checks that it names, else those of CLR_CHECKS, else all. */
export function checksToRun(
  texts: Partial<Record<string, string[]>>,
  operands: readonly string[],
  env: Env,
): string[] {
  const named = [...(texts.checks ?? []), ...operands]
  if (named.length > 0) return named
  const variableApplies = !isSwitchedOn(texts, 'no-env') && !isBlank(env.CLR_CHECKS ?? '')
  return variableApplies ? [] : ['all']
}
