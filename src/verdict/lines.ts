// The model quotes, and clr counts: where in a file a finding belongs.

/** How many lines on each side tell apart two lines that read the same. */
const NEIGHBOURS = 20

function squeeze(line: string): string {
  return line.replace(/\s+/g, ' ').trim()
}

export function linesOf(text: string): string[] {
  return text
    .replace(/\r?\n$/, '')
    .split('\n')
    .map(squeeze)
}

function numbersOf(lines: readonly string[], matches: (line: string) => boolean): number[] {
  return lines.flatMap((line, index) => (matches(line) ? index + 1 : []))
}

/**
 * The line that holds `quote`, or with no quote the `guess` if the file has such a line. Of
 * several, the nearest.
 */
export function findLine(
  lines: readonly string[],
  quote: string | undefined,
  guess: number | undefined,
): number | undefined {
  const wanted = linesOf(quote ?? '').find(Boolean)
  if (wanted === undefined) return guess !== undefined && guess <= lines.length ? guess : undefined
  // The quote may have been taken from the diff, sign and all.
  const spellings = [wanted, squeeze(wanted.replace(/^\+/, ''))].filter(Boolean)
  const exact = numbersOf(lines, (line) => spellings.includes(line))
  const found =
    exact.length > 0
      ? exact
      : numbersOf(lines, (line) => spellings.some((text) => line.includes(text)))
  if (guess === undefined) return found.length === 1 ? found[0] : undefined
  return found.sort((a, b) => Math.abs(a - guess) - Math.abs(b - guess))[0]
}

/**
 * The number that a line of one version has in another, unless that lacks it or has it several
 * times alike.
 */
export function followLine(
  line: number,
  from: readonly string[],
  to: readonly string[],
): number | undefined {
  const likeness = (candidate: number): number => {
    let same = 0
    for (const step of [-1, 1]) {
      for (
        let away = 1;
        away <= NEIGHBOURS && from[line - 1 + step * away] === to[candidate - 1 + step * away];
        away++
      )
        same++
    }
    return same
  }
  const ranked = numbersOf(to, (text) => text === from[line - 1])
    .map((candidate) => ({ candidate, score: likeness(candidate) }))
    .sort((a, b) => b.score - a.score)
  const [best, second] = ranked
  return best?.score === second?.score ? undefined : best?.candidate
}
