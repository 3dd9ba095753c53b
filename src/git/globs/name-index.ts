import type { Glob } from './glob.js'

/** No file's name holds it. */
const SEPARATOR = '\0'

/**
 * Many file names, ready to be matched against many globs. One search of all the names for a
 * glob's plain words rules most of them out, far sooner than trying the glob on each would.
 */
export class NameIndex {
  private readonly text: string
  /** Where each name ends in `text`. */
  private readonly ends: number[] = []
  private readonly placesByWord = new Map<string, number[]>()

  constructor(readonly names: readonly string[]) {
    this.text = names.join(SEPARATOR)
    let end = -SEPARATOR.length
    for (const name of names) {
      end += SEPARATOR.length + name.length
      this.ends.push(end)
    }
  }

  /** The places of the names that a glob matches. One may be listed more than once. */
  find(glob: Glob): number[] {
    const candidateLists = new Set(glob.requiredWords.map((words) => this.candidates(words)))
    const places: number[] = []
    for (const candidates of candidateLists) {
      for (const place of candidates) {
        if (glob.matches(this.names[place] ?? '')) places.push(place)
      }
    }
    return places
  }

  /** The names that hold the rarest of these words. Every name holds the empty word. */
  private candidates(words: readonly string[]): number[] {
    const lists = ['', ...words].map((word) => this.placesOf(word))
    return lists.reduce((rarest, list) => (list.length < rarest.length ? list : rarest))
  }

  private placesOf(word: string): number[] {
    const known = this.placesByWord.get(word)
    if (known) return known
    const places: number[] = []
    let found = this.text.indexOf(word)
    for (let place = 0; found !== -1 && place < this.ends.length; place++) {
      const end = this.ends[place] ?? 0
      if (found > end) continue
      places.push(place)
      found = this.text.indexOf(word, end + SEPARATOR.length)
    }
    this.placesByWord.set(word, places)
    return places
  }
}
