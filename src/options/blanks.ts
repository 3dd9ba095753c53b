// An empty value means unset, and usually that is harmless. But an empty value is also what a
// mistyped variable's name gives, and without these parameters a run passes on what it was meant to
// block.
import { isBlank, type Layer } from './layer.js'
import type { Name } from './table.js'

interface Context {
  /** The run is the Action's, or in the ci profile. */
  inCi: boolean
  hasMessage: boolean
}

/** The problems with parameters that were given, but with no value. */
export function blankValues(layers: readonly Layer[], { inCi, hasMessage }: Context): string[] {
  const problems: string[] = []
  const refuse = (name: Name, advice: string): void => {
    const layer = strongestLayerWith(name, layers)
    if (!layer || layer.implicit || !layer.texts[name]?.some(isBlank)) return
    problems.push(
      `${layer.label(name)} is empty. If it comes from a variable, check that variable's name. ${advice}`,
    )
  }
  if (inCi) {
    refuse('expect', 'List the answers, such as yes|no, or leave it out altogether.')
    refuse('pass-on', 'List the answers that pass, or leave it out altogether.')
  }
  // Checks cannot be used with a message, so beside one an empty value was meant as unset.
  if (!hasMessage) refuse('checks', 'Name the checks, or use all.')
  return problems
}

function strongestLayerWith(name: Name, layers: readonly Layer[]): Layer | undefined {
  return layers.find((layer) => (layer.texts[name] ?? []).length > 0)
}
