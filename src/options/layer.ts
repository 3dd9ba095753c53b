import type { Env } from '../base/environment.js'
import { toggle } from './kinds.js'
import { PARAMETERS, variableOf, type Name } from './table.js'

/** The parameters from one source, still as text. */
export interface Layer {
  /** Names a parameter as this source spells it, for error messages. */
  label: (name: Name) => string
  /** An omitted parameter has no entry. One that was given with no value has an empty text. */
  texts: Partial<Record<Name, string[]>>
  /** What was wrong with the source itself, such as an unknown flag. */
  problems?: string[]
  /** A replay finds these values where this run did, so its command need not spell them out. */
  implicit?: boolean
}

/** A layer that has at most one text for each parameter. */
export function layerOf(label: Layer['label'], read: (name: Name) => string | undefined): Layer {
  const texts: Layer['texts'] = {}
  for (const name of PARAMETERS.keys()) {
    const text = read(name)
    if (text !== undefined) texts[name] = [text]
  }
  return { label, texts }
}

/** The CLR_ variables: all of them, or those of the parameters in `only`. */
export function variableLayer(env: Env, only?: readonly string[]): Layer {
  return layerOf(variableOf, (name) => {
    // An evaluation judges no change, so a stray variable must not turn a gate into one.
    const isWanted = name !== 'eval' && (only === undefined || only.includes(name))
    return isWanted ? env[variableOf(name)] : undefined
  })
}

export function isBlank(text: string): boolean {
  return text.trim() === ''
}

/** For a switch that must be known before the layers are resolved. */
export function isSwitchedOn(texts: Layer['texts'], name: Name): boolean {
  return toggle.parse(texts[name]?.at(-1) ?? '') === true
}
