import { listAt, numberAt, stringAt } from '../base/json.js'
import type { Finding } from './judgement.js'

/** The items of a structured answer that have a message. A place that makes no sense is dropped, not the item. */
export function readFindings(structured: unknown): Finding[] {
  return listAt(structured, 'findings').flatMap((item) => {
    const message = typeof item === 'string' ? item : stringAt(item, 'message')
    const path = stringAt(item, 'path')?.replace(/^\.\//, '') || undefined
    const line = numberAt(item, 'line') ?? 0
    return message?.trim()
      ? { path, line: path && Number.isSafeInteger(line) && line > 0 ? line : undefined, message }
      : []
  })
}
