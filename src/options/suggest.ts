import { distance } from 'fastest-levenshtein'

/**
 * The known word that `typed` is most likely a slip for: within `maxEdits`, or two letters swapped.
 */
export function nearest(
  typed: string,
  known: Iterable<string>,
  maxEdits: number,
): string | undefined {
  const lowerTyped = typed.toLowerCase()
  let best: { word: string; edits: number } | undefined
  for (const word of known) {
    const lowerWord = word.toLowerCase()
    const edits = distance(lowerTyped, lowerWord)
    const isSwap = edits === 2 && sortedLetters(lowerWord) === sortedLetters(lowerTyped)
    if (edits > maxEdits && !isSwap) continue
    if (best === undefined || edits < best.edits) best = { word, edits }
  }
  return best?.word
}

/** A sentence to append to an error message, or nothing if no known word is near. */
export function didYouMean(typed: string, known: Iterable<string>, prefix = ''): string {
  const guess = nearest(typed, known, 2)
  return guess === undefined ? '' : ` Did you mean ${prefix}${guess}?`
}

function sortedLetters(word: string): string {
  return word.split('').sort().join('')
}
