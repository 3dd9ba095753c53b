import type { Layers } from '../checks/check.js'
import { isSwitchedOn, variableLayer, type Layer } from '../options/layer.js'
import { resolveOptions, type Settings } from '../options/resolve.js'
import type { Host } from './host.js'

/**
 * A variable can come from anywhere in a job, even from an earlier step that ran the change's code.
 * So the Action takes none, and neither does a replay.
 */
export function layersOf(explicit: Layer, { entry, env }: Host): Layers {
  const ignoresVariables = entry === 'action' || isSwitchedOn(explicit.texts, 'no-env')
  return { explicit, variables: variableLayer(ignoresVariables ? {} : env) }
}

export function resolveSettings({ explicit, variables }: Layers, { entry }: Host): Settings {
  return resolveOptions([explicit, variables], entry === 'action' ? 'ci' : 'local')
}
