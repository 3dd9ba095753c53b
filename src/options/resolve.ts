import { Fault } from '../base/fault.js'
import { clip } from '../base/text.js'
import { blankValues } from './blanks.js'
import { CAPABILITIES } from './capabilities.js'
import { derive, type Options } from './derive.js'
import { isSwitch, type Kind } from './kinds.js'
import { isBlank, type Layer } from './layer.js'
import { brokenRules } from './rules.js'
import { PARAMETERS, type Name, type Profile, type Values } from './table.js'

const LONGEST_QUOTED_VALUE = 80

export interface Settings {
  options: Options
  /** What the user set, item by item, for the replay command. */
  given: Partial<Record<Name, string[]>>
}

/** For each parameter that is set, the strongest layer that has a valid value, and that value. */
type Chosen = Map<Name, { layer: Layer; items: string[] }>

/**
 * Turns layers of text, strongest first, into checked options. Throws every problem at once. The
 * rules are for commands that ask.
 */
export function resolveOptions(
  layers: readonly Layer[],
  startingProfile: Profile,
  asks = true,
): Settings {
  const { chosen, invalid } = chooseValues(layers)
  const isSet = (name: Name): boolean => chosen.has(name)
  const profile = chooseProfile(chosen, startingProfile)
  const options = derive(parseValues(chosen, profile), profile, isSet)

  const problems = [
    ...layers.flatMap((layer) => layer.problems ?? []),
    ...invalid,
    ...blankValues(layers, {
      inCi: options.unattended || CAPABILITIES[startingProfile].unattended,
      hasMessage: isSet('message') || isSet('message-file'),
    }),
  ]
  // A value that was refused is missing from `options`, so rules about missing values would
  // mislead.
  const complete = problems.length === 0
  const label = (name: Name): string => (chosen.get(name)?.layer ?? layers[0])?.label(name) ?? name
  if (asks) problems.push(...brokenRules(options, { label, isSet, complete }))
  if (problems.length > 0) throw new Fault(problems.join('\n'))

  return { options, given: explicitItems(chosen) }
}

/** Every layer is checked, so that a bad value is reported even where a stronger one hides it. */
function chooseValues(layers: readonly Layer[]): { chosen: Chosen; invalid: string[] } {
  const chosen: Chosen = new Map()
  const invalid: string[] = []
  for (const [name, { kind }] of PARAMETERS) {
    for (const layer of layers) {
      const texts = layer.texts[name] ?? []
      const refused = refusedItems(kind, texts)
      for (const item of refused) invalid.push(describeInvalid(layer.label(name), kind, item))

      const items = itemsOf(kind, texts)
      const isUsable = items.length > 0 && refused.length === 0
      if (isUsable && !chosen.has(name)) chosen.set(name, { layer, items })
    }
  }
  return { chosen, invalid }
}

function itemsOf(kind: Kind<unknown>, texts: readonly string[]): string[] {
  return texts.filter((text) => !isBlank(text)).flatMap((text) => kind.split?.(text) ?? [text])
}

function refusedItems(kind: Kind<unknown>, texts: readonly string[]): string[] {
  const onlySeparators = texts.filter((text) => !isBlank(text) && kind.split?.(text).length === 0)
  // No argument or variable of a child process can hold a NUL.
  const unreadable = itemsOf(kind, texts).filter(
    (item) => item.includes('\0') || kind.parse(item) === undefined,
  )
  return [...onlySeparators, ...unreadable]
}

function describeInvalid(label: string, kind: Kind<unknown>, item: string): string {
  const shown = clip(item, LONGEST_QUOTED_VALUE)
  const suggestion = kind.suggest?.(shown) ?? ''
  return `${label}: invalid value ${JSON.stringify(shown)}; expected ${kind.accepts}.${suggestion}`
}

function chooseProfile(chosen: Chosen, startingProfile: Profile): Profile {
  const asked = chosen.get('profile')?.items.at(-1)
  if (asked !== undefined) return asked.trim().toLowerCase() as Profile
  return chosen.has('checks') ? 'ci' : startingProfile
}

/** Every parameter's value: the chosen one, else the profile's default. */
function parseValues(chosen: Chosen, profile: Profile): Values {
  const values: Partial<Record<Name, unknown>> = {}
  for (const [name, parameter] of PARAMETERS) {
    const defaultText = parameter[profile] ?? parameter.default ?? ''
    const items = chosen.get(name)?.items ?? itemsOf(parameter.kind, [defaultText])
    values[name] = valueOf(parameter.kind, items)
  }
  return values as Values
}

/** A list keeps all its items. Of any other parameter, the last one counts. */
function valueOf(kind: Kind<unknown>, items: readonly string[]): unknown {
  const values = items.map((item) => kind.parse(item))
  if (kind.split) return values
  if (isSwitch(kind)) return values.at(-1) ?? false
  return values.at(-1)
}

function explicitItems(chosen: Chosen): Settings['given'] {
  const given: Settings['given'] = {}
  for (const [name, { layer, items }] of chosen) {
    if (!layer.implicit) given[name] = items
  }
  return given
}
