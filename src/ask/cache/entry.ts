import { createHmac } from 'node:crypto'
import { at, parseJson, stringAt } from '../../base/json.js'

const FORMAT_VERSION = 1

/** A valid answer as stored: no prompt, no transcript and no outcome. */
export interface Entry {
  result: string
  structured: unknown
  model?: string
  /** The digest of all that the model could read, if it used a tool. */
  tree?: string
}

/** Without a credential the seal is only a checksum, which anyone can make. */
function sealOf(key: string, body: string, credential: string | undefined): string {
  const secret = createHmac('sha256', credential ?? '')
    .update('clr-action verdict seal')
    .digest()
  return createHmac('sha256', secret).update(`${FORMAT_VERSION}\n${key}\n${body}`).digest('hex')
}

export function seal(entry: Entry, key: string, credential: string | undefined): string {
  return `${JSON.stringify({ version: FORMAT_VERSION, seal: sealOf(key, JSON.stringify(entry), credential), entry })}\n`
}

/** The entry, unless it is damaged, forged or meant for another question. */
export function unseal(text: string, key: string, credential: string | undefined): Entry | undefined {
  const file = parseJson(text)
  const entry = at(file, 'entry')
  const result = stringAt(entry, 'result')
  if (at(file, 'version') !== FORMAT_VERSION || result === undefined) return undefined
  if (at(file, 'seal') !== sealOf(key, JSON.stringify(entry), credential)) return undefined
  return { result, structured: at(entry, 'structured'), model: stringAt(entry, 'model'), tree: stringAt(entry, 'tree') }
}
