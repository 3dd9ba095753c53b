import { randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CacheService } from '../../github/cache-service.js'

export const LARGEST_ENTRY = 2 ** 20

/** A place that keeps sealed entries. Its failures are for the caller to shrug off. */
export interface Store {
  name: string
  read: (key: string) => Promise<string | undefined> | string | undefined
  write: (key: string, text: string) => Promise<void> | void
}

export function folderStore(folder: string): Store {
  const pathOf = (key: string): string => join(folder, `${key}.json`)
  return {
    name: 'cache-dir',
    read(key) {
      const stats = statSync(pathOf(key), { throwIfNoEntry: false })
      return stats?.isFile() && stats.size <= LARGEST_ENTRY ? readFileSync(pathOf(key), 'utf8') : undefined
    },
    write(key, text) {
      const draft = `${pathOf(key)}.${randomUUID()}.tmp`
      mkdirSync(folder, { recursive: true })
      writeFileSync(draft, text, { mode: 0o600 })
      renameSync(draft, pathOf(key))
    },
  }
}

/** An entry there can never be replaced, so each gets a suffix and the newest is read. */
export function actionsStore(service: CacheService, signal: AbortSignal): Store {
  const client = (): Promise<typeof import('../../github/actions-cache.js')> => import('../../github/actions-cache.js')
  return {
    name: 'the Actions cache',
    read: async (key) => (service.readable ? (await client()).download(service, `clr-${key}-`, signal) : undefined),
    async write(key, text) {
      if (service.writable) await (await client()).upload(service, `clr-${key}-${randomUUID()}`, text, signal)
    },
  }
}
