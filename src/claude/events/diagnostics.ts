import { closeSync, openSync, readSync } from 'node:fs'
import { at, numberAt, parseJson } from '../../base/json.js'
import { LineSplitter } from '../../base/lines.js'

export const DIAGNOSTICS_VARIABLE = 'CLAUDE_CODE_DIAGNOSTICS_FILE'

/**
 * Follows Claude Code's diagnostics file. In the text and json formats it prints nothing until it
 * ends, and this is the only sign that it is retrying a rejected key for three minutes. Returns how
 * to stop.
 */
export function followRetries(
  file: string,
  onRetry: (attempt?: number, status?: number) => void,
): () => void {
  const descriptor = openSync(file, 'w+')
  const lines = new LineSplitter(2 ** 16, (line) => {
    const entry = line.includes('cli_api_retry') ? parseJson(line.toString()) : undefined
    if (at(entry, 'event') === 'cli_api_retry')
      onRetry(numberAt(entry, 'data.attempt'), numberAt(entry, 'data.response.status'))
  })
  const timer = setInterval(() => {
    const chunk = Buffer.allocUnsafe(2 ** 18)
    lines.push(chunk.subarray(0, readSync(descriptor, chunk)))
  }, 200)
  return () => {
    clearInterval(timer)
    closeSync(descriptor)
  }
}
