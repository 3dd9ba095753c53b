import { createHash } from 'node:crypto'
import {
  createReadStream,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  type Stats,
} from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { setImmediate } from 'node:timers/promises'
import { codeOf } from '../../base/fault.js'

/** Past these, proving that nothing changed would cost more than asking again. */
const MOST_ENTRIES = 200_000
const MOST_BYTES = 2 ** 30

/** A search obeys these in the folders above it too. */
const IGNORE_FILES = ['.gitignore', '.ignore', '.rgignore']

export interface State {
  digest: string
  /** When anything in it last changed. */
  changedAt: number
}

/** Names are held as one character a byte, since they need not be UTF-8. */
const bytesOf = (path: string): Buffer => Buffer.from(path, 'latin1')
const nameOf = (path: string): string => Buffer.from(path).toString('latin1')

function ignoreFilesAbove(top: string): { name: string; path: string }[] {
  const paths: string[] = []
  for (let folder = top; folder !== dirname(folder); folder = dirname(folder)) {
    paths.push(
      ...IGNORE_FILES.map((name) => join(dirname(folder), name)).filter((path) => existsSync(path)),
    )
  }
  return paths.map((path) => ({ name: relative(top, path), path: nameOf(path) }))
}

/** Hashes what read-only tools can see, and reads a file only once while it stays the same. */
export class TreeHasher {
  private readonly contents = new Map<string, { version: string; content: string }>()
  private current: Promise<unknown> = Promise.resolve()
  private readonly queued = new Map<string, Promise<State | undefined>>()

  private readonly denied: Set<string>

  /** Tools cannot read the `denied` paths, which hold credentials that differ in every job. */
  constructor(
    private readonly signal: AbortSignal,
    denied: readonly string[] = [],
  ) {
    this.denied = new Set(denied.map(nameOf))
  }

  /** One file, which may be missing. Undefined if it is unreadable. */
  async lookAtFile(path: string): Promise<State | undefined> {
    try {
      const stats = lstatSync(path)
      if (stats.isDirectory()) return { digest: 'folder', changedAt: 0 }
      return { digest: await this.describe(nameOf(path), stats), changedAt: stats.ctimeMs }
    } catch (error) {
      return ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')
        ? { digest: 'missing', changedAt: 0 }
        : undefined
    }
  }

  /**
   * All under a path, as it is after this call. Undefined if there is too much, or if anything is
   * unreadable.
   */
  lookAtTree(path: string): Promise<State | undefined> {
    if (!existsSync(path)) return this.lookAtFile(path)
    // All who ask while one walk is under way share the next.
    const queued = this.queued.get(path)
    if (queued) return queued
    const walk = this.current.then(() => {
      this.queued.delete(path)
      return this.walk(path).catch(() => undefined)
    })
    this.queued.set(path, walk)
    this.current = walk
    return walk
  }

  private async walk(top: string): Promise<State | undefined> {
    const hash = createHash('sha256')
    const queue = [{ name: '', path: nameOf(top) }, ...ignoreFilesAbove(top)]
    let bytes = 0
    let changedAt = 0
    for (const [index, { name, path }] of queue.entries()) {
      // The file calls are synchronous for speed, so a deadline or a signal needs a turn now and
      // then.
      if (index % 256 === 255) await setImmediate(undefined, { signal: this.signal })
      const stats = lstatSync(bytesOf(path))
      bytes += stats.isFile() ? stats.size : 0
      changedAt = Math.max(changedAt, stats.ctimeMs)
      if (queue.length > MOST_ENTRIES || bytes > MOST_BYTES) return undefined
      hash.update(`${name}\0${await this.describe(path, stats)}\0`)
      for (const child of stats.isDirectory() ? readdirSync(bytesOf(path), 'latin1').sort() : []) {
        if (child !== '.git' && !this.denied.has(`${path}/${child}`))
          queue.push({ name: `${name}/${child}`, path: `${path}/${child}` })
      }
    }
    return { digest: hash.digest('hex'), changedAt }
  }

  /** Searches follow no link, so only where it points matters. */
  private async describe(path: string, stats: Stats): Promise<string> {
    if (stats.isSymbolicLink()) return `link ${readlinkSync(bytesOf(path), 'latin1')}`
    if (stats.isDirectory()) return 'folder'
    if (!stats.isFile()) throw new TypeError('A pipe or a device never reads the same twice')
    const version = `${stats.ctimeMs} ${stats.size}`
    const known = this.contents.get(path)
    if (known?.version === version) return known.content
    const content = await this.hashFile(bytesOf(path), stats.size)
    this.contents.set(path, { version, content })
    return content
  }

  private async hashFile(path: Buffer, size: number): Promise<string> {
    const hash = createHash('sha256')
    if (size < 2 ** 20) hash.update(readFileSync(path))
    else await pipeline(createReadStream(path), hash, { signal: this.signal, end: false })
    return hash.digest('hex')
  }
}
