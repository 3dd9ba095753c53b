import { parseJson } from '../base/json.js'

/**
 * Keeps a runner from obeying text: it takes `::` at the start of a line, and `##[` anywhere, for a
 * command.
 */
export function defuse(text: string): string {
  return text.replace(/[^\r\n]+/g, (line) => {
    // In JSON it can only be inside a string, where an escape keeps the value the same.
    const json =
      line.includes('##[') &&
      /^\s*["[{]/.test(line) &&
      (line.startsWith(' ') || parseJson(line) !== undefined)
    return line.replace(/^([\s\x85]*:):/, '$1 :').replaceAll('##[', json ? '##\\u005b' : '## [')
  })
}
