import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { Fault } from '../base/fault.js'

// A pull request's text is a stranger's, and no one quoting is safe in every shell that a replay may be pasted in.

export function packText(text: string): string {
  return deflateRawSync(text).toString('base64url')
}

export function unpackText(packed: string): string {
  try {
    return inflateRawSync(Buffer.from(packed, 'base64url'), { maxOutputLength: 2 ** 20 }).toString()
  } catch {
    throw new Fault('pr-text is damaged. Copy the whole replay command again.')
  }
}
