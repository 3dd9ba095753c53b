import { nearest } from './suggest.js'

const COMMANDS = ['run', 'ask', 'check', 'eval', 'init', 'ps', 'kill', 'help', 'version'] as const
const RUST_COMMANDS = ['isolated', 'refresh', 'tools']
/**
 * What people try in any program. Alone, none is a task worth giving to an agent that needs no
 * permission.
 */
const USUAL_COMMANDS =
  /^(list|ls|status|doctor|log(in|out)|auth|review|lint|setup|config|install|upgrade)$/

export type Command = (typeof COMMANDS)[number]

/** The flags of the commands that ask nothing. */
export const OWN_FLAGS: Record<string, string[] | undefined> = {
  init: ['dir', 'dry-run', 'keyless', 'list'],
  ps: ['output-format'],
  kill: [],
  help: [],
  version: [],
}

export function commandNamed(word: string | undefined): Command | undefined {
  return COMMANDS.find((command) => command === word)
}

/** Whether the words after the command name checks. */
export function takesChecks(command: Command): boolean {
  return command === 'check' || command === 'eval'
}

/**
 * Whether the words are "COMMAND help". After check, the word is a check's name, and that check
 * must run.
 */
export function asksForHelp(words: readonly string[]): boolean {
  const command = commandNamed(words[0])
  return (
    command !== undefined &&
    command !== 'check' &&
    words.length === 2 &&
    words[1]?.toLowerCase() === 'help'
  )
}

/**
 * A command that asks nothing exits 0, so a gate whose message starts with its name must not pass
 * for it.
 */
export function unusedArguments(
  command: Command,
  operands: readonly string[],
  flags: readonly string[],
): string[] {
  const ownFlags = OWN_FLAGS[command]
  if (!ownFlags) return []
  const takesWord = (word: string): boolean => {
    if (command === 'help') return commandNamed(word) !== undefined
    return command === 'kill' || command === 'init'
  }
  const unused = [
    ...operands.filter((word) => !takesWord(word)),
    ...flags.filter((name) => !ownFlags.includes(name)).map((name) => `--${name}`),
  ]
  if (unused.length === 0) return []
  return [
    `clr ${command} does not take ${unused.join(' ')}. To send a message, use: clr run -- ${command} …`,
  ]
}

/**
 * Refuses a first word that looks like a command, so that a slip does not reach an agent as its
 * prompt.
 */
export function mistypedCommand(words: readonly string[]): string[] {
  const [first] = words
  if (first === undefined) return []
  const advice = `To send it as a message, use: clr run -- ${first}`
  if (words.length === 1 && RUST_COMMANDS.includes(first)) {
    return [
      `"${first}" is a command of the Rust clr that this one does not have. See clr --help. ${advice}`,
    ]
  }
  if (words.length === 1 && USUAL_COMMANDS.test(first))
    return [`unknown command "${first}". See clr --help. ${advice}`]
  const guess = intendedCommand(first, words.length)
  if (guess === undefined) return []
  return [`unknown command "${first}". Did you mean "clr ${guess}"? ${advice}`]
}

/**
 * The more the words look like a sentence, as "checks are failing" does, the closer the slip must
 * be.
 */
function intendedCommand(first: string, wordCount: number): string | undefined {
  const word = first.toLowerCase()
  const sameInitial = COMMANDS.filter((command) => command[0] === word[0])
  if (wordCount === 1) return nearest(word, sameInitial, 1)

  // "Check this" is a sentence, and not "check" in the wrong case.
  const candidates = sameInitial.filter((command) => command !== word)
  const looksLikeSentence = wordCount > 2 || word !== first
  return nearest(word, candidates, looksLikeSentence ? 0 : 1)
}
