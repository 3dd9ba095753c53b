import { listAt, numberAt, stringAt } from '../base/json.js'

export interface Finding {
  path?: string
  line?: number
  /** The text of that line, by which its number is checked. */
  quote?: string
  message: string
  /** Unset, it follows the answer. */
  severity?: 'blocker' | 'note'
  /** Set when it is about the pull request's title or body, and not the code. */
  about?: 'description'
}

/**
 * The items of a structured answer that say something. A place that makes no sense is dropped, not
 * the item.
 */
export function readFindings(structured: unknown): Finding[] {
  return listAt(structured, 'findings').flatMap((item) => readFinding(item) ?? [])
}

function readFinding(item: unknown): Finding | undefined {
  const word = (field: string): string | undefined => stringAt(item, field)?.trim().toLowerCase()
  const severity = (['blocker', 'note'] as const).find((known) => known === word('severity'))
  const written = typeof item === 'string' ? item : (stringAt(item, 'message') ?? '')
  if (written.trim() === '' && severity !== 'blocker') return undefined

  const path = stringAt(item, 'path')?.replace(/^\.\//, '') || undefined
  const line = numberAt(item, 'line') ?? parseInt(stringAt(item, 'line') ?? '')
  return {
    path,
    line: path && Number.isSafeInteger(line) && line > 0 ? line : undefined,
    quote: stringAt(item, 'quote'),
    message:
      written.trim() === '' ? 'The judge marked this as a blocker, and did not say why.' : written,
    severity,
    about: word('about') === 'description' ? 'description' : undefined,
  }
}

export function hasBlocker(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === 'blocker')
}

/**
 * Whether a finding's path means this file. The judge may spell it as the diff does, or from the
 * folder it works in.
 */
export function namesFile(path: string, file: { path: string; oldPath: string }): boolean {
  return [file.path, file.oldPath].some(
    (name) => `/${name}`.endsWith(`/${path}`) || path.endsWith(`/${name}`),
  )
}
