import { randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Fault } from '../../base/fault.js'
import { download, upload } from '../../github/actions-cache.js'
import type { CacheService } from '../../github/cache-service.js'
import { LARGEST_FILE } from './entry.js'

/** A place that keeps one text for each address. Its failures must not fail a run. */
export interface Store {
  name: string
  read: (address: string) => Promise<string | undefined> | string | undefined
  write: (address: string, text: string) => Promise<void> | void
}

/** The store is meant not to be written, so that is no cause for a warning. */
export class ReadOnlyStore extends Fault {}

export function folderStore(folder: string): Store {
  const pathOf = (address: string): string => join(folder, `${address}.json`)
  return {
    name: 'cache-dir',
    read(address) {
      const stats = statSync(pathOf(address), { throwIfNoEntry: false })
      return stats?.isFile() && stats.size <= LARGEST_FILE
        ? readFileSync(pathOf(address), 'utf8')
        : undefined
    },
    write(address, text) {
      const draft = `${pathOf(address)}.${randomUUID()}.tmp`
      mkdirSync(folder, { recursive: true })
      writeFileSync(draft, text, { mode: 0o600 })
      renameSync(draft, pathOf(address))
    },
  }
}

/** An entry there can never be replaced, so each gets a suffix and the newest is read. */
export function actionsStore(service: CacheService, signal: AbortSignal): Store {
  return {
    name: 'the Actions cache',
    read: (address) =>
      service.readable ? download(service, `clr-${address}-`, signal) : undefined,
    write(address, text) {
      if (!service.writable) throw new ReadOnlyStore('this job may not write to it')
      return upload(service, `clr-${address}-${randomUUID()}`, text, signal)
    },
  }
}
