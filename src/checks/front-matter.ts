import { isObject } from '../base/json.js'
import type { Layer } from '../options/layer.js'
import { didYouMean } from '../options/suggest.js'
import { isName, PARAMETERS } from '../options/table.js'

/** The parameters that a check may set. */
export const SETTING_KEYS: string[] = [...PARAMETERS]
  .filter(([, { inCheck }]) => inCheck)
  .map(([name]) => name)

const ALL_KEYS = ['name', 'description', 'help', ...SETTING_KEYS]

export interface FrontMatter {
  texts: Layer['texts']
  /** What describes the check to people, and changes nothing about its verdict. */
  about: { name?: string; description?: string; help?: string }
  problems: string[]
}

/** Reads the lines between a check's two `---` lines. */
export async function readFrontMatter(lines: readonly string[]): Promise<FrontMatter> {
  const found: FrontMatter = { texts: {}, about: {}, problems: [] }
  const parsed = await parseYaml(lines)
  if ('problem' in parsed) return { ...found, problems: [parsed.problem] }

  const seen = new Set<string>()
  for (const [typed, value] of Object.entries(parsed.entries)) {
    const key = normalKey(typed)
    const problem = seen.has(key) ? `${key} is set twice.` : addEntry(found, typed, value)
    if (problem !== undefined) found.problems.push(problem)
    seen.add(key)
  }
  return found
}

/** Pass_On is pass-on. */
export function normalKey(typed: string): string {
  return typed.toLowerCase().replaceAll('_', '-')
}

/** Adds one key's value to `found`, or says what is wrong with it. */
function addEntry(found: FrontMatter, typed: string, value: unknown): string | undefined {
  const key = normalKey(typed)
  if (!ALL_KEYS.includes(key)) {
    const hint = isName(key)
      ? ' It can be set on the step or the command line.'
      : didYouMean(key, ALL_KEYS)
    return `unknown key "${typed}".${hint} A check may set ${ALL_KEYS.join(', ')}.`
  }
  const items: unknown[] = Array.isArray(value) ? value : [value ?? '']
  if (!items.every((item) => typeof item === 'string'))
    return `${key}: expected text or a list of texts.`
  const takesList = isName(key) && PARAMETERS.get(key)?.kind.split !== undefined
  if (items.length > 1 && !takesList) return `${key}: expected one value, not a list.`
  if (key === 'pass-on' && items.join('').trim() === '') {
    return 'pass-on is empty. List the answers that pass, or remove the line so that the first one does.'
  }

  if (key === 'name' || key === 'description' || key === 'help') found.about[key] = items[0]
  else if (isName(key)) found.texts[key] = items
  return undefined
}

async function parseYaml(
  lines: readonly string[],
): Promise<{ entries: Record<string, unknown> } | { problem: string }> {
  if (lines.length === 0) return { entries: {} }
  const { parseDocument } = await import('yaml')
  // The empty line stands for the opening "---", so that an error has the file's own line number.
  const source = ['', ...lines.map(withPlainSpaces).map(quoteLeadingSymbol)].join('\n')
  // The failsafe schema keeps every value as text, so an unquoted yes, no or 1.0 means what it
  // says.
  const document = parseDocument(source, { schema: 'failsafe' })
  const [error] = [...document.errors, ...document.warnings]
  if (error) {
    const summary = error.message.split('\n')[0]?.replace(/:$/, '') ?? ''
    const advice =
      error.code === 'BLOCK_AS_IMPLICIT_KEY' ? ' Put a value that holds a colon in quotes.' : ''
    return { problem: `invalid YAML: ${summary}.${advice}` }
  }

  let entries: unknown
  try {
    entries = document.toJS() || {}
  } catch {
    return { problem: 'invalid YAML: a value in a [list] starts with *. Put it in quotes.' }
  }
  return isObject(entries)
    ? { entries }
    : { problem: 'the front matter must be "key: value" lines.' }
}

/**
 * Text pasted from a web page has no-break spaces, which YAML does not take for an indent or after
 * a key.
 */
function withPlainSpaces(line: string): string {
  return line.replace(/^\s*(?:[\w-]+:|-)?\s*/, (lead) => lead.replaceAll('\u00a0', ' '))
}

/**
 * To YAML a leading * is an alias and a leading ! is a tag, but here they start a glob or mean
 * "all".
 */
function quoteLeadingSymbol(line: string): string {
  const [, lead, value] = /^(\s*(?:[\w-]+:|-)\s+)([*!].*)$/.exec(line) ?? []
  if (lead === undefined || value === undefined) return line
  const withoutComment = value.replace(/\s#.*/, '').trim()
  return lead + JSON.stringify(withoutComment)
}
