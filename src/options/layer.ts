import type { Env } from '../base/environment.js'
import { PARAMETERS, variableOf, type Name } from './table.js'

/** The parameters from one source, still as text. */
export interface Layer {
  /** Names a parameter as this source spells it, for error messages. */
  label: (name: Name) => string
  texts: Partial<Record<Name, string[]>>
  /** What was wrong with the source itself, such as an unknown flag. */
  problems?: string[]
  /** A replay finds these values where this run did, so its command need not spell them out. */
  implicit?: boolean
}

/** A layer that has at most one text for each parameter. */
export function layerOf(label: Layer['label'], read: (name: Name) => string | undefined): Layer {
  return { label, texts: Object.fromEntries([...PARAMETERS.keys()].map((name) => [name, [read(name) ?? '']])) }
}

export function variableLayer(env: Env, only?: readonly string[]): Layer {
  return layerOf(variableOf, (name) => (only?.includes(name) === false ? undefined : env[variableOf(name)]))
}
