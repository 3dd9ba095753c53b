import { Fault } from '../base/fault.js'
import { clip } from '../base/text.js'
import { derive, type Options } from './derive.js'
import type { Layer } from './layer.js'
import { brokenRules } from './rules.js'
import { PARAMETERS, type Name, type Parameter, type Profile, type Values } from './table.js'

export interface Settings {
  options: Options
  /** What the user set, item by item, for the replay command. */
  given: Partial<Record<Name, string[]>>
}

interface Choice {
  layer: Layer
  items: string[]
}

/** Turns layers of text, strongest first, into checked options. Throws every problem at once. */
export function resolveOptions(layers: readonly Layer[], startingProfile: Profile): Settings {
  const problems = layers.flatMap((layer) => layer.problems ?? [])
  const chosen = new Map<Name, Choice>()
  for (const [name, parameter] of PARAMETERS) {
    for (const layer of layers) {
      const texts = layer.texts[name] ?? []
      const items = itemsOf(parameter, texts)
      const onlySeparators = texts.filter((text) => text.trim() !== '' && parameter.kind.split?.(text).length === 0)
      const bad = [
        ...onlySeparators,
        ...items.filter((item) => item.includes('\0') || parameter.kind.parse(item) === undefined),
      ]
      for (const item of bad) {
        problems.push(
          `${layer.label(name)}: invalid value ${JSON.stringify(clip(item, 80))}; expected ${parameter.kind.accepts}.`,
        )
      }
      if (items.length > 0 && bad.length === 0 && !chosen.has(name)) chosen.set(name, { layer, items })
    }
  }

  const asked = chosen.get('profile')?.items.at(-1)?.trim().toLowerCase() as Profile | undefined
  const profile = asked ?? (chosen.has('checks') ? 'ci' : startingProfile)
  const values = Object.fromEntries(
    [...PARAMETERS].map(([name, parameter]) => {
      const items = chosen.get(name)?.items ?? itemsOf(parameter, [parameter[profile] ?? parameter.default ?? ''])
      return [name, valueOf(parameter, items)]
    }),
  ) as Values
  const options = derive(values, profile, (name) => chosen.has(name))

  // A value that was refused is missing from `options`, so rules about missing values would mislead.
  const label = (name: Name): string => (chosen.get(name)?.layer ?? layers[0])?.label(name) ?? name
  problems.push(...brokenRules(options, { label, isSet: (name) => chosen.has(name), complete: problems.length === 0 }))
  if (problems.length > 0) throw new Fault(problems.join('\n'))

  const explicit = [...chosen].filter(([, { layer }]) => !layer.implicit)
  return { options, given: Object.fromEntries(explicit.map(([name, { items }]) => [name, items])) }
}

function itemsOf({ kind }: Parameter, texts: readonly string[]): string[] {
  return texts.filter((text) => text.trim() !== '').flatMap((text) => kind.split?.(text) ?? [text])
}

function valueOf({ kind }: Parameter, items: readonly string[]): unknown {
  const values = items.map(kind.parse)
  if (kind.split) return values
  return values.at(-1) ?? (kind.placeholder === undefined ? false : undefined)
}
