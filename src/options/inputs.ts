import type { Env } from '../base/environment.js'
import { isBlank, layerOf, type Layer } from './layer.js'
import { nearest } from './suggest.js'
import { PARAMETERS, variableOf, type Name } from './table.js'

const PREFIX = 'INPUT_'

/** The Action's inputs that have no flag, because a secret never goes on a command line. */
export const SECRET_INPUTS = {
  'anthropic-api-key': 'An Anthropic API key.',
  'claude-code-oauth-token': 'A token from `claude setup-token`, in place of an API key.',
  'github-token': 'Fetches missing commits and posts the comment. Claude Code never gets it.',
  'policy-token':
    'Reads a private policy repository that `checks` names. The CLI reads CLR_POLICY_TOKEN.',
  'seal-key':
    'A secret of 32 characters or more that seals stored verdicts. The CLI reads CLR_SEAL_KEY.',
} as const

const INPUT_NAMES: string[] = [
  ...Object.keys(SECRET_INPUTS),
  ...[...PARAMETERS].filter(([, { cliOnly }]) => !cliOnly).map(([name]) => name),
]

/**
 * The runner passes an omitted input as empty, just like an expression that found nothing. It
 * applies a default only to an omitted one, so the inputs that decide what passes have this as
 * their default.
 */
export const OMITTED = '(not set)'
export const MARKED_INPUTS: readonly Name[] = ['expect', 'pass-on']

export function readInput(env: Env, name: string): string | undefined {
  return env[PREFIX + name.toUpperCase()]
}

/** The parameters that the step sets under `with:`. */
export function inputLayer(env: Env): Layer {
  const layer = layerOf(
    (name) => `input ${name}`,
    (name) => givenText(env, name),
  )
  // A step has no terminal to hand over.
  layer.texts.interactive = ['false']
  layer.texts.print ??= ['true']
  return { ...layer, problems: unknownInputs(env) }
}

/** The CLR_ variables that are set and name a parameter. The Action takes none of them. */
export function ignoredVariables(env: Env): string[] {
  return [...PARAMETERS.keys()].map(variableOf).filter((variable) => !isBlank(env[variable] ?? ''))
}

function givenText(env: Env, name: Name): string | undefined {
  const text = readInput(env, name)
  if (text === undefined) return undefined
  const isOmitted = MARKED_INPUTS.includes(name) ? text.trim() === OMITTED : isBlank(text)
  return isOmitted ? undefined : text
}

/**
 * The runner only warns of an unknown input, and the setting that the user meant would be lost. A
 * job's own INPUT_ variable looks the same from here, so the message says how to clear one.
 */
function unknownInputs(env: Env): string[] {
  const problems: string[] = []
  for (const [variable, value = ''] of Object.entries(env)) {
    // The runner writes every input's name in capitals.
    if (!variable.startsWith(PREFIX) || variable !== variable.toUpperCase()) continue
    const name = variable.slice(PREFIX.length).toLowerCase()
    if (INPUT_NAMES.includes(name)) continue
    const guess = intendedInput(name)
    // An empty value loses nothing, unless the input that was meant may not be empty.
    if (isBlank(value) && !MARKED_INPUTS.some((marked) => marked === guess)) continue

    const advice =
      guess === undefined ? 'Remove it: action.yml lists the inputs.' : `Did you mean ${guess}?`
    problems.push(
      `unknown input "${name}". ${advice} ` +
        `If ${variable} is a variable of the job, rename it, or set it to '' in this step's env.`,
    )
  }
  return problems
}

function intendedInput(name: string): string | undefined {
  const guess = nearest(name.replaceAll('_', '-'), INPUT_NAMES, 2)
  if (guess !== undefined) return guess
  if (/^(fail|block)[-_]on$/.test(name)) return 'pass-on'
  return /expect|answer/.test(name) ? 'expect' : undefined
}
