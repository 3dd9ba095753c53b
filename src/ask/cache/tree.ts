import { createHash } from 'node:crypto'
import { createReadStream, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, type Stats } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { setImmediate } from 'node:timers/promises'

/** Past these, proving that nothing changed would cost more than asking again. */
const MOST_ENTRIES = 200_000
const MOST_BYTES = 2 ** 30

export interface Tree {
  digest: string
  /** When anything in it last changed. */
  changedAt: number
}

/** Names are held as one character a byte, since they need not be UTF-8. */
const bytesOf = (path: string): Buffer => Buffer.from(path, 'latin1')

/** Hashes all that read-only tools can see in some folders, and reads a file only once while it stays the same. */
export class TreeHasher {
  private readonly contents = new Map<string, string>()
  private current: Promise<unknown> = Promise.resolve()
  private next: Promise<Tree | undefined> | undefined

  constructor(
    private readonly folders: readonly string[],
    private readonly signal: AbortSignal,
  ) {}

  /** The folders as they are after this call. Undefined if there is too much, or if anything is unreadable. */
  look(): Promise<Tree | undefined> {
    // All who ask while one walk is under way share the next.
    this.next ??= this.current.then(() => {
      this.next = undefined
      return this.walk().catch(() => undefined)
    })
    this.current = this.next
    return this.next
  }

  private async walk(): Promise<Tree | undefined> {
    const hash = createHash('sha256')
    const queue = this.folders.map((folder, index) => ({ name: String(index), path: realpathSync(folder, 'latin1') }))
    let bytes = 0
    let changedAt = 0
    for (const [index, { name, path }] of queue.entries()) {
      // The file calls are synchronous for speed, so a deadline or a signal needs a turn now and then.
      if (index % 256 === 255) await setImmediate(undefined, { signal: this.signal })
      const stats = lstatSync(bytesOf(path))
      bytes += stats.isFile() ? stats.size : 0
      changedAt = Math.max(changedAt, stats.ctimeMs)
      if (queue.length > MOST_ENTRIES || bytes > MOST_BYTES) return undefined
      hash.update(`${name}\0${await this.describe(path, stats)}\0`)
      for (const child of stats.isDirectory() ? readdirSync(bytesOf(path), 'latin1').sort() : []) {
        if (child !== '.git') queue.push({ name: `${name}/${child}`, path: `${path}/${child}` })
      }
    }
    return { digest: hash.digest('hex'), changedAt }
  }

  /** A link's target is either in these folders, and so hashed itself, or out of the tools' reach. */
  private async describe(path: string, stats: Stats): Promise<string> {
    if (stats.isSymbolicLink()) return `link ${readlinkSync(bytesOf(path), 'latin1')}`
    if (stats.isDirectory()) return 'folder'
    if (!stats.isFile()) throw new TypeError('A pipe or a device never reads the same twice')
    const identity = `${stats.ctimeMs} ${stats.size} ${path}`
    const content = this.contents.get(identity) ?? (await this.hashFile(bytesOf(path), stats.size))
    this.contents.set(identity, content)
    return content
  }

  private async hashFile(path: Buffer, size: number): Promise<string> {
    const hash = createHash('sha256')
    if (size < 2 ** 20) hash.update(readFileSync(path))
    else await pipeline(createReadStream(path), hash, { signal: this.signal, end: false })
    return hash.digest('hex')
  }
}
