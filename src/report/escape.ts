import { clip, oneLine, printable } from '../base/text.js'

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }

/**
 * GitHub finds mentions and issue links in the rendered text, so no escape stops them, but a
 * zero-width space does.
 */
function escapeAll(text: string): string {
  return text.replace(/[&<>]|[\\`*_~|[\]!$#@]|:(?=\S)|(?<=www)\.|(?<=\bGH)-/gi, (char) => {
    return ENTITIES[char] ?? `\\${char}${'@#-:.'.includes(char) ? '&#8203;' : ''}`
  })
}

/**
 * Untrusted text as one line of Markdown that shows it and does nothing else. Backticks still mark
 * code.
 */
export function inline(text: string, limit: number): string {
  const parts = oneLine(clip(text, limit, '… (cut)')).split(/`([^`]+)`/)
  const escaped = parts
    .map((part, index) => (index % 2 === 1 ? code(part) : escapeAll(part)))
    .join('')
  return escaped.replace(/^(\d*)([-+=.)])/, '$1\\$2')
}

/**
 * Untrusted text as code, safe in a table too. GitHub links nothing inside a code element but bare
 * addresses.
 */
export function code(text: string): string {
  const escaped = oneLine(clip(text, 1000)).replace(
    /[&<>\\`*_~|[\]!$#@:]|(?<=www)\./gi,
    (char) => ENTITIES[char] ?? `\\${char}`,
  )
  return `<code>${escaped}</code>`
}

/** Untrusted text as a code block, in a fence longer than any it holds. */
export function block(text: string, language = 'text'): string {
  const content = printable(text)
  const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${content}\n${fence}`
}

/** Markdown that is hidden until its title, which may be untrusted, is clicked. */
export function folded(title: string, body: readonly string[]): string {
  const summary = oneLine(title)
    .replace(/[&<>]/g, (char) => ENTITIES[char] ?? '')
    .replace(/[@#]/g, '$&&#8203;')
  return [`<details><summary>${summary}</summary>`, ...body.filter(Boolean), '</details>'].join(
    '\n\n',
  )
}

/** A table of cells that are already escaped. With no rows there is none. */
export function table(columns: string[], rows: string[][]): string {
  if (rows.length === 0) return ''
  return [columns, columns.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n')
}

/**
 * Advice from a team or a reviewer's link: text as `inline` gives it, but a plain https address
 * stays a link.
 */
export function withLinks(text: string, limit: number): string {
  const parts = oneLine(clip(text, limit)).split(/(?<=^|[\s(])(https:\/\/[\w.~:/?#@!&=%+-]*[\w/])/)
  const spaced = (part: string): string =>
    part.replace(/\S(.*\S)?/, (words) => inline(words, limit))
  return parts.map((part, index) => (index % 2 === 1 ? `<${part}>` : spaced(part))).join('')
}
