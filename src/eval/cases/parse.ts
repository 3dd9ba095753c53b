// Version 1 of the format of .clr/cases/CHECK.yml.
import { posix } from 'node:path'
import type { Document } from 'yaml'
import { Fault, messageOf } from '../../base/fault.js'
import { isObject } from '../../base/json.js'
import { oneOf, revision } from '../../options/kinds.js'
import { didYouMean } from '../../options/suggest.js'
import type { Case, Label } from './case.js'

const KINDS = ['commit', 'range', 'patch'] as const
const KEYS: string[] = [...KINDS, 'should', 'note']

export interface Item extends Label {
  kind: Case['kind']
  value: string
  /** The file and the place in it, for an error message. */
  place: string
}

/** The items of a cases file. Throws every problem at once. */
export async function parseCases(file: string, text: string): Promise<Item[]> {
  const items: Item[] = []
  const problems: string[] = []
  for (const [index, entry] of (await parseList(file, text)).entries()) {
    const place = `${file}, item ${index + 1}`
    try {
      items.push({ ...parseItem(entry), place })
    } catch (error) {
      problems.push(`${place}: ${messageOf(error)}`)
    }
  }
  if (problems.length > 0) throw new Fault(problems.join('\n'))
  return items
}

/** A patch's path from the cases folder, spelled in one way. */
export function patchNameOf({ value }: Item): string {
  return posix.normalize(value.replaceAll('\\', '/'))
}

async function parseList(file: string, text: string): Promise<unknown[]> {
  const { parseAllDocuments } = await import('yaml')
  // Text pasted from a web page has no-break spaces, which YAML does not take for an indent.
  const source = text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ')
  // The failsafe schema keeps every value as text, so a commit such as 0123e45 is not a number.
  const documents = parseAllDocuments(source, { schema: 'failsafe' })
  return documents.flatMap((document) => listIn(file, document))
}

/** A line of three dashes starts another document, which may be empty. */
function listIn(file: string, document: Document): unknown[] {
  let list: unknown
  try {
    const [error] = [...document.errors, ...document.warnings]
    if (error) throw error
    list = document.toJS() || []
  } catch (error) {
    const summary = messageOf(error).split('\n')[0]?.replace(/:$/, '') ?? ''
    throw new Fault(
      `${file}: invalid YAML: ${summary}. Indent with spaces, and quote a note that holds a colon.`,
    )
  }
  if (Array.isArray(list)) return list
  throw new Fault(
    `${file} must be a list. Start each case with "- commit:", "- range:" or "- patch:".`,
  )
}

function parseItem(entry: unknown): Omit<Item, 'place'> {
  const fields = readFields(entry)
  const [kind, another] = KINDS.filter((name) => fields.has(name))
  if (kind === undefined || another !== undefined)
    throw new Fault('give exactly one of commit, range and patch.')

  const value = fields.get(kind) ?? ''
  if (!isValid(kind, value)) {
    const wanted = { commit: 'one commit', range: 'FROM..TO', patch: 'the name of a file' }[kind]
    throw new Fault(`${kind}: expected ${wanted}, not ${JSON.stringify(value)}.`)
  }
  const typed = fields.get('should') ?? ''
  const should = oneOf('pass', 'block').parse(typed)
  if (should === undefined)
    throw new Fault(`should: expected pass or block, not ${JSON.stringify(typed)}.`)
  return { kind, value, should, note: fields.get('note') || undefined }
}

function readFields(entry: unknown): Map<string, string> {
  if (!isObject(entry))
    throw new Fault('expected "key: value" lines, such as "commit: 1a2b3c4" and "should: pass".')
  const fields = new Map<string, string>()
  for (const [typed, value] of Object.entries(entry)) {
    const key = typed.toLowerCase()
    if (!KEYS.includes(key)) {
      throw new Fault(
        `unknown key "${typed}".${didYouMean(key, KEYS)} A case may have ${KEYS.join(', ')}.`,
      )
    }
    if (fields.has(key)) throw new Fault(`${key} is set twice.`)
    if (typeof value !== 'string') throw new Fault(`${key}: expected text.`)
    fields.set(key, value.trim())
  }
  return fields
}

function isValid(kind: Case['kind'], value: string): boolean {
  if (kind === 'patch') return value !== ''
  const ends = value.split(/\.{2,3}/)
  return (
    ends.length === (kind === 'range' ? 2 : 1) && ends.every((end) => revision.parse(end) === end)
  )
}
