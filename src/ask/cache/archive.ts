import { digest } from '../../base/digest.js'
import { messageOf } from '../../base/fault.js'
import type { Log } from '../../base/log.js'
import { formatEntries, parseEntries, seal, unseal, type Entry, type SealedEntry } from './entry.js'
import { ReadOnlyStore, type Store } from './store.js'

export interface ArchiveSetup {
  stores: Store[]
  /** What entries are sealed with, if there is anything that lasts from run to run. */
  secret: string | undefined
  claudeVersion: () => Promise<string | undefined>
  log: Log
  signal: AbortSignal
}

export interface Found {
  entry: Entry
  isSealed: boolean
  claudeVersion: string
}

/** Lists of sealed entries by address, kept in every store. */
export class Archive {
  /** Why verdicts could not be stored, for the summary. */
  readonly problems = new Set<string>()
  private readonly warned = new Set<Store>()
  private readonly writing = new Map<string, Promise<unknown>>()

  constructor(private readonly setup: ArchiveSetup) {}

  async find(address: string): Promise<Found[]> {
    const lists = await Promise.all(this.setup.stores.map((store) => this.read(store, address)))
    const sealed = lists.flat()
    // Finding the version spawns a process, so it is part of the seal and is checked only when
    // there is an entry.
    const claudeVersion = sealed.length > 0 ? await this.setup.claudeVersion() : undefined
    if (claudeVersion === undefined) return []
    return sealed.flatMap((item) => {
      const opened = unseal(item, digest(address, claudeVersion), this.setup.secret)
      return opened ? { ...opened, claudeVersion } : []
    })
  }

  /** Adds an entry, and keeps the newest `most`. */
  async add(
    address: string,
    entry: Entry,
    knownVersion: string | undefined,
    most: number,
  ): Promise<void> {
    const claudeVersion = knownVersion ?? (await this.setup.claudeVersion())
    if (claudeVersion === undefined) return
    const sealed = seal(entry, digest(address, claudeVersion), this.setup.secret)
    const addToAll = (): Promise<unknown> =>
      Promise.all(this.setup.stores.map((store) => this.prepend(store, address, sealed, most)))
    // Each write replaces the list, so those to one address take turns.
    const turn = (this.writing.get(address) ?? Promise.resolve()).then(addToAll)
    this.writing.set(address, turn)
    await turn
    if (this.writing.get(address) === turn) this.writing.delete(address)
  }

  private async prepend(
    store: Store,
    address: string,
    sealed: SealedEntry,
    most: number,
  ): Promise<void> {
    const entries = [sealed, ...(await this.read(store, address))].slice(0, most)
    try {
      await store.write(address, formatEntries(entries))
    } catch (error) {
      this.problems.add(
        `The verdict could not be stored in ${store.name} (${messageOf(error)}), so a re-run asks again.`,
      )
      this.warn(store, error)
    }
  }

  private async read(store: Store, address: string): Promise<SealedEntry[]> {
    try {
      return parseEntries(await store.read(address))
    } catch (error) {
      this.warn(store, error)
      return []
    }
  }

  private warn(store: Store, error: unknown): void {
    if (error instanceof ReadOnlyStore || this.warned.has(store) || this.setup.signal.aborted)
      return
    this.warned.add(store)
    this.setup.log.warning(`Verdicts cannot be reused through ${store.name}: ${messageOf(error)}`)
  }
}
