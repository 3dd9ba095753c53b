import { createHmac } from 'node:crypto'
import { at, listAt, parseJson, stringAt } from '../../base/json.js'
import type { Effort } from '../../verdict/effort.js'
import type { Evidence } from './evidence.js'

const FORMAT_VERSION = 2
export const LARGEST_FILE = 8 * 2 ** 20

/** A valid answer as stored: no prompt, no transcript and no outcome. */
export interface Entry {
  result: string
  structured?: unknown
  model?: string
  evidence: Evidence
  denied: string[]
  effort?: Effort
  /** A hash of the pull request's text, if the answer rests on it. */
  description?: string
  /**
   * In place of an answer: the request did not fit the window, whose size is given if it is known.
   */
  overflow?: { window?: number }
  /**
   * With `split: files`: the hash of each patch in the batch, and of those that a blocking finding
   * names.
   */
  batch?: { patches: string[]; named: string[] }
}

/** An entry as a file holds it. */
export interface SealedEntry {
  /** Ties it to its question. Anyone can make one. */
  checksum: string
  /** Shows that a holder of the secret wrote it. */
  seal: string
  entry: unknown
}

function sign(key: string, entry: unknown, secret = ''): string {
  const signingKey = createHmac('sha256', secret).update('clr-action verdict seal').digest()
  return createHmac('sha256', signingKey)
    .update(`${FORMAT_VERSION}\n${key}\n${JSON.stringify(entry)}`)
    .digest('hex')
}

export function seal(entry: Entry, key: string, secret: string | undefined): SealedEntry {
  return {
    checksum: sign(key, entry),
    seal: secret === undefined ? '' : sign(key, entry, secret),
    entry,
  }
}

/**
 * The entry, unless it is damaged or meant for another question. Without `isSealed`, anyone may
 * have written it.
 */
export function unseal(
  sealed: SealedEntry,
  key: string,
  secret: string | undefined,
): { entry: Entry; isSealed: boolean } | undefined {
  const { entry } = sealed
  if (sealed.checksum !== sign(key, entry) || !isEntry(entry)) return undefined
  return { entry, isSealed: secret !== undefined && sealed.seal === sign(key, entry, secret) }
}

function isEntry(value: unknown): value is Entry {
  const isTexts = (list: unknown): boolean =>
    Array.isArray(list) && list.every((item) => typeof item === 'string')
  const evidence = at(value, 'evidence')
  const hasGoodBatch =
    at(value, 'batch') === undefined ||
    ['patches', 'named'].every((list) => isTexts(at(value, `batch.${list}`)))
  const hasGoodModel = ['string', 'undefined'].includes(typeof at(value, 'model'))
  const hasGoodEvidence = Array.isArray(evidence) && evidence.every(isTexts)
  return (
    stringAt(value, 'result') !== undefined &&
    isTexts(at(value, 'denied')) &&
    hasGoodEvidence &&
    hasGoodBatch &&
    hasGoodModel
  )
}

/** A file's entries, newest first. One that is damaged or of another format has none. */
export function parseEntries(text: string | undefined): SealedEntry[] {
  const file = parseJson(text ?? '')
  if (at(file, 'version') !== FORMAT_VERSION) return []
  return listAt(file, 'entries').map((item) => ({
    checksum: stringAt(item, 'checksum') ?? '',
    seal: stringAt(item, 'seal') ?? '',
    entry: at(item, 'entry'),
  }))
}

/** A file of as many of the entries as fit, from the first on. */
export function formatEntries(entries: readonly SealedEntry[]): string {
  let room = LARGEST_FILE - 100
  const fitting = [...new Set(entries.map((entry) => JSON.stringify(entry)))].filter((text) => {
    const bytes = Buffer.byteLength(text) + 1
    if (bytes > room) return false
    room -= bytes
    return true
  })
  return `{"version":${FORMAT_VERSION},"entries":[${fitting.join(',')}]}\n`
}
