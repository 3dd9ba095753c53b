import { createHash } from 'node:crypto'

/** SHA-256 of a list of texts, in which no two lists collide by running together. */
export function digest(...parts: readonly string[]): string {
  const hash = createHash('sha256')
  for (const part of parts) hash.update(`${part.length}:`).update(part)
  return hash.digest('hex')
}
