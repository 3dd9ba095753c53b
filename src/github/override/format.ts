/** `error` stands for an invalid answer too. It never lifts a `fail`. */
export type Lifts = 'fail' | 'error'

export const PLACEHOLDER = 'REPLACE THIS WITH YOUR REASON'

/** The line for a reviewer to paste. It does not count until they have written their reason. */
export function overrideLine(check: string, head: string, lifts: Lifts): string {
  const keyword = lifts === 'fail' ? 'clr-override' : 'clr-override-error'
  return `${keyword} ${check} ${head}: ${PLACEHOLDER}`
}
