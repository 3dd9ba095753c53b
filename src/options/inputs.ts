import type { Env } from '../base/environment.js'
import { layerOf, type Layer } from './layer.js'
import { nearest } from './suggest.js'
import { PARAMETERS } from './table.js'

/** The Action's inputs that have no flag, because a secret never goes on a command line. */
export const SECRET_INPUTS = {
  'anthropic-api-key': 'An Anthropic API key.',
  'claude-code-oauth-token': 'A token from `claude setup-token`, in place of an API key.',
  'github-token': 'Fetches missing commits and posts the comment. Claude Code never gets it.',
} as const

export const INPUT_NAMES: string[] = [
  ...Object.keys(SECRET_INPUTS),
  ...[...PARAMETERS].filter(([, { cliOnly }]) => !cliOnly).map(([name]) => name),
]

export function readInput(env: Env, name: string): string | undefined {
  return env[`INPUT_${name.toUpperCase()}`]
}

/** The runner only warns of an unknown input, and a gate whose `expect` is mistyped would pass anything. */
export function inputLayer(env: Env): Layer {
  const problems = Object.keys(env)
    .filter((variable) => variable.startsWith('INPUT_') && env[variable])
    .map((variable) => variable.slice('INPUT_'.length).toLowerCase())
    .filter((name) => !INPUT_NAMES.includes(name))
    .flatMap((name) => {
      const guess =
        nearest(name.replaceAll('_', '-'), INPUT_NAMES, 2) ?? (/expect|answer/.test(name) ? 'expect' : undefined)
      return guess === undefined ? [] : `unknown input "${name}". Did you mean ${guess}?`
    })
  const layer = layerOf(
    (name) => `input ${name}`,
    // There is no terminal to hand over, whatever a variable says.
    (name) =>
      name === 'interactive' ? 'false' : name === 'print' ? readInput(env, name) || 'true' : readInput(env, name),
  )
  return { ...layer, problems }
}
