import { list, outside, type Kind } from './kinds.js'

/** A glob that can never match would skip its gate for good, so the usual slips are refused. */
const SLIPS = [
  // The dash, quotes or comment of a YAML list, inside a block of text.
  /^[-"']/,
  /\[.*["']/,
  /\s#/,
  // A YAML list of one glob, as in [db/**].
  /^\[[^\]]*[/*][^\]]*\]$/,
  // Globs separated by spaces. A bare space after a plain word may be part of a name.
  /([*/]|\.\w+)\s/,
  // A path that leaves the repository, or one with Windows separators.
  /^!?\.\.\//,
  /\\[\w*]/,
  // Nothing to match, or more than one line.
  /^!?$/,
  /[\r\n]/,
]

/** What is left of [db/**, api/**] once it is cut at its commas. */
function hasUnpairedBracket(glob: string): boolean {
  const unescaped = glob.replace(/\\./g, '')
  return unescaped.split('[').length !== unescaped.split(']').length
}

const glob: Kind<string> = {
  placeholder: 'GLOB',
  accepts:
    'globs from the repository root with forward slashes, one a line or separated by commas, without quotes, list dashes or list brackets',
  parse(value) {
    // As in {ts, sql}. Only braces hold commas, since a list is cut at the others.
    const typed = value.trim().replace(/(?<=[{,]) +|(?<![\\ ]) +(?=[,}])/g, '')
    const isSlip = SLIPS.some((slip) => slip.test(typed)) || hasUnpairedBracket(typed)
    return isSlip ? undefined : typed
  },
}

export const globs = list(glob, outside('{(', '})', /,/))
