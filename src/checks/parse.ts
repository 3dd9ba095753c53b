import { parseDocument } from 'yaml'
import { isObject } from '../base/json.js'
import type { Layer } from '../options/layer.js'
import { didYouMean } from '../options/suggest.js'
import { isName, PARAMETERS, type Name } from '../options/table.js'

const KEYS: string[] = [...PARAMETERS].filter(([, { inCheck }]) => inCheck).map(([name]) => name)

export interface CheckFile {
  question: string
  layer: Layer
}

/** Reads a check: optional YAML front matter, then the question. Problems travel in the layer. */
export function parseCheckFile(source: string, text: string): CheckFile {
  const lines = text.trim().split(/\r\n?|\n/)
  const isRule = (line: string): boolean => /^-{3,}\s*$/.test(line)
  const opens = isRule(lines[0] ?? '')
  const end = opens ? lines.findIndex((line, index) => index > 0 && isRule(line)) : -1
  const question = lines
    .slice(end + 1)
    .join('\n')
    .trim()

  const texts: Layer['texts'] = {}
  const problems = end > 0 ? readFrontMatter(lines.slice(1, end), texts) : []
  if (opens && end < 0) problems.push('the front matter has no closing "---" line.')
  else if (!question) problems.push('there is no question. Write it below the front matter.')
  else if (!opens && KEYS.includes(keyOf(/(?:^|\n-{3,}\s*\n)([\w-]+):/.exec(question)?.[1] ?? ''))) {
    problems.push('its settings would be read as the question. Put them at the very top, between two "---" lines.')
  }
  const label = (name: Name): string => `${source}: ${name}`
  return {
    question,
    layer: { label, texts, problems: problems.map((problem) => `${source}: ${problem}`), implicit: true },
  }
}

function keyOf(typed: string): string {
  return typed.toLowerCase().replaceAll('_', '-')
}

function readFrontMatter(lines: readonly string[], texts: Layer['texts']): string[] {
  // To YAML a leading * is an alias and a leading ! is a tag, but here they start a glob or mean "all".
  const quoted = lines.map((line) =>
    line.replace(
      /^(\s*(?:[\w-]+:|-)\s+)([*!].*)$/,
      (_, lead: string, value: string) => lead + JSON.stringify(value.replace(/\s#.*/, '').trim()),
    ),
  )
  // The failsafe schema keeps every value as text, so an unquoted yes, no or 1.0 means what it says.
  const document = parseDocument(['', ...quoted].join('\n'), { schema: 'failsafe' })
  const [error] = [...document.errors, ...document.warnings]
  if (error) return [`invalid YAML: ${error.message.split('\n')[0]?.replace(/:$/, '') ?? ''}.`]
  let settings: unknown
  try {
    settings = document.toJS() || {}
  } catch {
    return ['invalid YAML: a value in a [list] starts with *. Put it in quotes.']
  }
  if (!isObject(settings)) return ['the front matter must be "key: value" lines.']

  return Object.entries(settings).flatMap(([typed, value]) => {
    const key = keyOf(typed)
    if (!isName(key) || !KEYS.includes(key)) {
      const hint = isName(key) ? ' It can be set on the step or the command line.' : didYouMean(key, KEYS)
      return `unknown key "${typed}".${hint} A check may set ${KEYS.join(', ')}.`
    }
    if (texts[key]) return `${key} is set twice.`
    const items: unknown[] = Array.isArray(value) ? value : [value ?? '']
    if (!items.every((item) => typeof item === 'string')) return `${key}: expected text or a list of texts.`
    if (items.length > 1 && !PARAMETERS.get(key)?.kind.split) return `${key}: expected one value, not a list.`
    texts[key] = items
    return []
  })
}
