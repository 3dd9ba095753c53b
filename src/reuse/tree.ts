import { createHash } from 'node:crypto'
import { createReadStream, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, type Stats } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { setImmediate } from 'node:timers/promises'

/** Past these, proving that nothing changed would cost more than asking again. */
const MOST_ENTRIES = 200_000
const MOST_BYTES = 2 ** 30

interface Item {
  name: string
  path: string
  stats: Stats
}

/** Hashes all that read-only tools can see in some folders, and reads a file only once while it stays the same. */
export class TreeHasher {
  private readonly contents = new Map<string, Promise<string>>()

  constructor(private readonly signal: AbortSignal) {}

  /** Undefined if there is too much, if anything is unreadable, or if anything has changed since `steadySince`. */
  async digest(folders: readonly string[], steadySince = Infinity): Promise<string | undefined> {
    try {
      const items = await this.list(folders)
      if (!items || items.some(({ stats }) => stats.ctimeMs >= steadySince)) return undefined
      const hash = createHash('sha256')
      for (const [index, item] of items.entries()) {
        await this.breathe(index)
        hash.update(`${item.name}\0${await this.describe(item)}\0`)
      }
      return hash.digest('hex')
    } catch {
      return undefined
    }
  }

  private async list(folders: readonly string[]): Promise<Item[] | undefined> {
    const item = (name: string, path: string): Item => ({ name, path, stats: lstatSync(path) })
    const items = folders.map((folder, index) => item(String(index), realpathSync(folder)))
    let bytes = 0
    for (const [index, { name, path, stats }] of items.entries()) {
      await this.breathe(index)
      bytes += stats.isFile() ? stats.size : 0
      if (items.length > MOST_ENTRIES || bytes > MOST_BYTES) return undefined
      for (const child of stats.isDirectory() ? readdirSync(path).sort() : []) {
        if (child !== '.git') items.push(item(`${name}/${child}`, join(path, child)))
      }
    }
    return items
  }

  /** A link's target is either in these folders, and so hashed itself, or out of the tools' reach. */
  private async describe({ path, stats }: Item): Promise<string> {
    if (stats.isSymbolicLink()) return `link ${readlinkSync(path)}`
    if (stats.isDirectory()) return 'folder'
    if (!stats.isFile()) throw new TypeError('A pipe or a device never reads the same twice')
    const identity = `${stats.ctimeMs} ${stats.size} ${path}`
    const content = this.contents.get(identity) ?? this.hashFile(path, stats.size)
    this.contents.set(identity, content)
    return content
  }

  private async hashFile(path: string, size: number): Promise<string> {
    const hash = createHash('sha256')
    if (size < 2 ** 20) hash.update(readFileSync(path))
    else await pipeline(createReadStream(path), hash, { signal: this.signal, end: false })
    return hash.digest('hex')
  }

  /** The file calls are synchronous for speed, so a deadline or a signal needs a turn now and then. */
  private async breathe(index: number): Promise<void> {
    if (index % 256 === 255) await setImmediate(undefined, { signal: this.signal })
  }
}
