// How the parameters of an evaluation combine with the others.
import type { Options } from './derive.js'
import { isSwitchedOn, type Layer } from './layer.js'
import type { Name } from './table.js'

const ONLY_IN_AN_EVALUATION: Name[] = ['last', 'repeat', 'against', 'case', 'shard', 'html']

/** The cases say what is judged, and an evaluation says nothing about the change under review. */
const ONLY_IN_A_GATE: Name[] = [
  'diff',
  'commit',
  'base',
  'pr-text',
  'cuts',
  'list',
  'comment',
  'sarif',
  'override-by',
]

interface Context {
  label: (name: Name) => string
  isSet: (name: Name) => boolean
}

export function asksForEvaluation({ texts }: Layer): boolean {
  return isSwitchedOn(texts, 'eval')
}

/** Which share of how many, counted from 1. */
export function shardOf({ shard = '1/1' }: Options): { share: number; shares: number } {
  const [share = 1, shares = 1] = shard.split('/').map(Number)
  return { share, shares }
}

export function* evaluationRules(options: Options, { label, isSet }: Context): Generator<string> {
  if (!options.eval) {
    for (const name of ONLY_IN_AN_EVALUATION.filter(isSet)) {
      yield `${label(name)} is for an evaluation. Use "clr eval", or set the eval input to true.`
    }
    return
  }
  for (const name of ONLY_IN_A_GATE) {
    if (!isSet(name) || options[name] === false) continue
    yield `${label(name)} is for a gate. An evaluation takes its changes from last and .clr/cases.`
  }
  if (isSet('case') && isSet('last'))
    yield `${label('case')} cannot be used with ${label('last')}. Drop one of them.`
  const { share, shares } = shardOf(options)
  if (share > shares)
    yield `${label('shard')}: there is no share ${share} of ${shares}. Count from 1/${shares}.`
}
