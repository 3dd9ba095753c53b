import { Fault } from '../../base/fault.js'
import { size } from '../../base/text.js'
import { quoteName } from '../files.js'

/** The most that one question's patches may come to, as they are shown. */
export const DIFF_LIMIT = 32 * 2 ** 20

const FILES_NAMED = 5

export interface FileSize {
  path: string
  bytes: number
}

export class DiffTooLarge extends Fault {
  constructor(sizes: readonly FileSize[]) {
    const largest = sizes
      .filter(({ bytes }) => bytes > 0)
      .toSorted((a, b) => b.bytes - a.bytes)
      .slice(0, FILES_NAMED)
      .map(({ path, bytes }) => `${quoteName(path)} (${size(bytes)})`)
    super(
      `The diff is over the limit of ${DIFF_LIMIT / 2 ** 20} MB. Largest: ${largest.join(', ')}. ` +
        'Leave generated or bulky files out with exclude, or split the change.',
    )
  }
}

export function refuseIfTooLarge(sizes: readonly FileSize[]): void {
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0)
  if (total > DIFF_LIMIT) throw new DiffTooLarge(sizes)
}
