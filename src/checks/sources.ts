// Reads the items of the `checks` parameter.
import { basename, dirname } from 'node:path'
import { Fault } from '../base/fault.js'
import { isSameName } from './folder.js'

const POLICY = /^([\w][\w-]*\/[\w.-]+)(?:\/([^@]*[^@/]))?@([^\s@:-][^\s@:]*)$/
const ONE_OF_A_SOURCE = /^(.*[/\\].*|\.\.?):([^/\\:]+)$/

export interface PolicyAddress {
  repository: string
  folder: string | undefined
  ref: string
}

/** A place that checks come from, and which of them to run. */
export interface CheckSource {
  /** As it was typed. Undefined for the usual folder. */
  typed: string | undefined
  policy?: PolicyAddress
  /** Undefined for all of them. */
  names: string[] | undefined
  /** Its checks are named SOURCE:NAME, which keeps them apart from other sources'. */
  qualifies: boolean
}

/**
 * Only a slash makes a folder. Were it up to what exists, a change could add a file or folder and
 * swap the checks.
 */
function isSource(item: string): boolean {
  return /[/\\]|^\.\.?$/.test(item)
}

function isAll(name: string): boolean {
  return /^(all|\*)$/i.test(name)
}

function withoutEnding(name: string): string {
  return name.replace(/\.md$/i, '')
}

function readPolicyAddress(item: string): PolicyAddress | undefined {
  const [, repository, folder, ref] = POLICY.exec(item) ?? []
  if (repository === undefined || ref === undefined) return undefined
  if (item.split(/[/@]/).includes('..'))
    throw new Fault(`checks: ${item} has ".." in it. Write OWNER/REPO/FOLDER@REF.`)
  return { repository, folder, ref }
}

export function readSources(items: readonly string[]): CheckSource[] {
  const sources = new Map<string, CheckSource>()
  const sourceFor = (typed: string): CheckSource => {
    const key = typed.replace(/(?<=[/\\].*)[/\\]+$/, '')
    const source = sources.get(key) ?? {
      typed: key,
      policy: readPolicyAddress(key),
      names: undefined,
      qualifies: false,
    }
    sources.set(key, source)
    return source
  }
  for (const item of items.filter(isSource)) {
    const [, place, name] = ONE_OF_A_SOURCE.exec(item) ?? []
    if (place !== undefined && name !== undefined) {
      const source = sourceFor(place)
      source.names = [...(source.names ?? []), withoutEnding(name)]
      source.qualifies = true
    } else if (/\.md$/i.test(item)) {
      // A check's path, as a shell completes it.
      const source = sourceFor(`${dirname(item)}/`)
      source.names = [...(source.names ?? []), withoutEnding(basename(item))]
    } else sourceFor(item)
  }

  const listed = [
    ...sources.values(),
    ...applyBareNames(
      [...sources.values()],
      items.filter((item) => !isSource(item)),
    ),
  ]
  return listed.map((source) => ({
    ...source,
    qualifies:
      source.typed !== undefined &&
      (source.qualifies || source.policy !== undefined || listed.length > 1),
  }))
}

/**
 * A name picks from the folders that are listed whole, or else from the usual one. Gives that, if
 * it is needed.
 */
function applyBareNames(sources: readonly CheckSource[], bare: readonly string[]): CheckSource[] {
  if (bare.length === 0) return []
  const usual = { typed: undefined, names: undefined, qualifies: false }
  if (bare.some(isAll)) return [usual]
  const names = bare.map(withoutEnding)
  const folders = sources.filter((source) => !source.policy && source.names === undefined)
  for (const folder of folders) folder.names = names
  return folders.length > 0 ? [] : [{ ...usual, names }]
}

export function wants({ names }: CheckSource, check: string): boolean {
  return names?.some((name) => isSameName(name, check)) ?? true
}
