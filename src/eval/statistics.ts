/** Standard deviations on either side of a 95% interval. */
const Z = 1.959964

/** `count` out of `of`, and the range in which the true share lies with 95% confidence. */
export interface Rate {
  count: number
  of: number
  low: number
  high: number
}

/** Wilson's interval, which stays honest for few cases and for shares near 0 or 1. */
export function rateOf(count: number, of: number): Rate | undefined {
  if (of === 0) return undefined
  const centre = (count + Z ** 2 / 2) / (of + Z ** 2)
  const margin = (Z / (of + Z ** 2)) * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)
  return {
    count,
    of,
    low: count === 0 ? 0 : centre - margin,
    high: count === of ? 1 : centre + margin,
  }
}

/** The smallest value that at least `share` of the values do not exceed. */
export function percentile(values: readonly number[], share: number): number | undefined {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]
}
