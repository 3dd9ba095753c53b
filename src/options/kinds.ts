import { isObject, parseJson } from '../base/json.js'
import { normalAnswer } from './answers.js'
import { parseToolName, parseToolRule, suggestTool } from './tool-names.js'

/** How one sort of value is written and read. */
export interface Kind<T> {
  /** Stands for the value in help. A switch has none. */
  placeholder?: string
  /** Completes "expected …". */
  accepts: string
  /** Present on a list: cuts one text into items, which accumulate. */
  split?: (text: string) => string[]
  /** The value of one text or item, or undefined if it is not acceptable. */
  parse: (text: string) => T | undefined
  /** A sentence to add when `parse` refuses a text, such as "Did you mean …?". */
  suggest?: (text: string) => string
}

export interface ListKind<T> extends Kind<T> {
  split: (text: string) => string[]
}

/** A switch is a flag that needs no value. */
export function isSwitch(kind: Kind<unknown>): boolean {
  return kind.placeholder === undefined
}

/** Longer than this, a timer overflows and fires at once. */
const MOST_SECONDS = 2_000_000

export const SUMMARY_FIELDS = [
  'type',
  'subtype',
  'session_id',
  'is_error',
  'input_tokens',
  'output_tokens',
  'total_cost_usd',
  'cache_creation_input_tokens',
  'cache_read_input_tokens',
  'model',
  'num_turns',
  'duration_ms',
  'stop_reason',
  'attempts',
  'cached',
  'outcome',
] as const

export const text: Kind<string> = { placeholder: 'TEXT', accepts: 'text', parse: (value) => value }

export const path: Kind<string> = {
  placeholder: 'PATH',
  accepts: 'a path',
  parse: (value) => value.trim(),
}

const SWITCH_WORDS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
])

export const toggle: Kind<boolean> = {
  accepts: 'true, false, 1 or 0',
  parse: (value) => SWITCH_WORDS.get(value.trim().toLowerCase()),
}

export function matching(placeholder: string, accepts: string, pattern: RegExp): Kind<string> {
  const parse = (value: string): string | undefined => {
    const trimmed = value.trim()
    return pattern.test(trimmed) ? trimmed : undefined
  }
  return { placeholder, accepts, parse }
}

export function oneOf<const T extends string>(...words: T[]): Kind<T> {
  return {
    placeholder: words.join('|'),
    accepts: `one of ${words.join(', ')}`,
    parse: (value) => words.find((word) => word === value.trim().toLowerCase()),
  }
}

function numeric(
  placeholder: string,
  accepts: string,
  fits: (value: number) => boolean,
): Kind<number> {
  const parse = (value: string): number | undefined => {
    const isPlainDecimal = /^(\d+|\d*\.\d+)$/.test(value.trim())
    return isPlainDecimal && fits(Number(value)) ? Number(value) : undefined
  }
  return { placeholder, accepts, parse }
}

export function whole(least: number, most = 2 ** 32 - 1): Kind<number> {
  const fits = (n: number): boolean => Number.isInteger(n) && n >= least && n <= most
  return numeric('N', `a whole number from ${least} to ${most}`, fits)
}

export const seconds = numeric(
  'SECONDS',
  `a number of seconds up to ${MOST_SECONDS}`,
  (n) => n <= MOST_SECONDS,
)
export const dollars = numeric(
  'USD',
  'an amount from 0.0001 to 1000000, such as 2.50',
  (n) => n >= 1e-4 && n <= 1e6,
)
export const oddCount = numeric('N', 'an odd number from 1 to 15', (n) => n % 2 === 1 && n <= 15)

export const modelName = matching('MODEL', 'a model alias or id', /^[^\s-]\S*$/)
export const revision = matching('REF', 'a commit, branch or tag', /^[^\s:-][^\s:]*$/)

export const jsonObject: Kind<string> = {
  placeholder: 'JSON',
  accepts: 'a JSON object',
  parse: (value) => (isObject(parseJson(value.trim())) ? value.trim() : undefined),
}

export type Strategy = 'fail' | 'retry' | { fallback: string }

export const strategy: Kind<Strategy> = {
  placeholder: 'STRATEGY',
  accepts: 'fail, retry or default:VALUE',
  parse(value) {
    const fallback = /^default:\s*(.+)$/i.exec(value.trim())?.[1]
    return fallback === undefined ? oneOf('fail', 'retry').parse(value) : { fallback }
  },
}

/** A list of `item`, whose text `cut` divides. Empty parts are dropped. */
export function list<T>(item: Kind<T>, cut: (text: string) => string[]): ListKind<T> {
  const split = (value: string): string[] =>
    cut(value)
      .map((part) => part.trim())
      .filter(Boolean)
  return { ...item, split }
}

const byLine = (value: string): string[] => value.split('\n')

/** Cuts at line ends, and at separators that are not inside brackets. */
export function outside(
  open: string,
  close: string,
  separator: RegExp,
): (text: string) => string[] {
  return (value) => {
    const parts: string[] = []
    let depth = 0
    let start = 0
    for (let index = 0; index < value.length; index++) {
      const char = value.charAt(index)
      if (open.includes(char)) depth++
      else if (close.includes(char)) depth = Math.max(0, depth - 1)
      else if (char === '\n' || (depth === 0 && separator.test(char))) {
        parts.push(value.slice(start, index))
        start = index + 1
        depth = 0
      }
    }
    return [...parts, value.slice(start)]
  }
}

export const paths = list(path, byLine)

export const answers = list<string>(
  {
    placeholder: 'A|B',
    accepts: 'answers separated by |, such as yes|no',
    parse: (value) => (value === '*' || normalAnswer(value) ? value : undefined),
  },
  (value) => value.split(/[|,\n]/),
)

const byTool = outside('(', ')', /[,\s]/)

export const toolNames = list<string>(
  {
    placeholder: 'TOOLS',
    accepts:
      'none, default or built-in tools such as Read (a rule such as Bash(ls) goes in allowed-tools)',
    parse: parseToolName,
    suggest: suggestTool,
  },
  byTool,
)

export const toolRules = list<string>(
  {
    placeholder: 'TOOLS',
    accepts: 'tool names or rules, such as Edit, Bash(npm test) or mcp__server__tool',
    parse: parseToolRule,
    suggest: suggestTool,
  },
  byTool,
)

/** An mcp-config is the JSON itself, and not a path. */
export function isInlineConfig(config: string): boolean {
  return config.trimStart().startsWith('{')
}

export const mcpConfigs = list<string>(
  {
    placeholder: 'PATH|JSON',
    accepts: 'a path or a JSON object',
    parse: (value) => (isInlineConfig(value) ? jsonObject.parse(value) : value),
  },
  (value) => (jsonObject.parse(value) ? [value] : byLine(value)),
)

export const checkNames = list({ ...text, placeholder: 'NAME|FOLDER' }, (value) =>
  value.split(/[,\n]/),
)

export const summaryFields = list(
  { ...oneOf('minimal', 'standard', 'full', ...SUMMARY_FIELDS), placeholder: 'FIELDS' },
  (value) => value.split(/[,\s]/),
)

export const documents = list<string>(
  {
    placeholder: 'PATH',
    accepts:
      'paths from the repository root with forward slashes, one a line or separated by commas',
    parse: (value) =>
      /(^|\/)\.\.(\/|$)|\\|\p{Cc}/u.test(value) ? undefined : value.replace(/^\.?\//, ''),
  },
  (value) => value.split(/[,\n]/),
)

export const overriders = list(
  matching(
    'ROLE|@LOGIN',
    'write, maintain, admin or a list of @logins',
    /^(write|maintain|admin|@[\w-]+)$/i,
  ),
  (value) => value.split(/[,\s]/),
)
