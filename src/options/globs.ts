import { list, matching, outside } from './kinds.js'

// A pattern that can never match would skip the gate for good, so the usual slips are refused.
export const globs = list(
  matching(
    'GLOB',
    'globs from the repository root with forward slashes, one a line or separated by commas, without quotes or list dashes',
    /^(?!-|["']|.*(?:[*/]|\.\w+)\s|!?\.\.\/|!$|\[.*["']|.*\\[\w*]|.*\s#).+$/,
  ),
  outside('{(', '})', /,/),
)
