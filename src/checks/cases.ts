/** Where the labels are kept. No judge is shown it. */
export const CASES_FOLDER = '.clr/cases'

/**
 * The path of a check's cases from that folder, without its ending. A check from another source has
 * them in subfolders named after it. A policy's ref is left out, so that they go on applying when
 * it is raised.
 */
export function casesStemOf(check: string): string {
  const steps = check.replace(/@[^:]*(?=:)/, '').split(/[:/\\]/)
  return steps.filter((step) => !/^\.{0,2}$/.test(step)).join('/')
}
