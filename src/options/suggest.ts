import { distance } from 'fastest-levenshtein'

/** The known word that `typed` is most likely a slip for: within `slack` edits, or with two letters swapped. */
export function nearest(typed: string, known: Iterable<string>, slack: number): string | undefined {
  const letters = (word: string): string => word.split('').sort().join('')
  return [...known]
    .map((word) => ({ word, edits: distance(typed, word) }))
    .filter(({ word, edits }) => edits <= slack || (edits === 2 && letters(word) === letters(typed)))
    .sort((a, b) => a.edits - b.edits)[0]?.word
}

export function didYouMean(typed: string, known: Iterable<string>, prefix = ''): string {
  const guess = nearest(typed.toLowerCase(), known, 2)
  return guess === undefined ? '' : ` Did you mean ${prefix}${guess}?`
}
