import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Fault } from '../../base/fault.js'
import type { Git, GitCall } from '../git.js'

const SHA256_LENGTH = 64
const NEWLINE = 10

export interface BlobStart {
  /** At most as many bytes as were asked for. */
  start: Buffer
  /** The size of the whole blob. */
  size: number
}

/** A blob that is not here, as in a partial clone. */
export class MissingBlob extends Fault {}

/**
 * An empty repository that borrows only the clone's objects. No configuration, attribute,
 * replacement or .gitmodules file is in reach there, so none can hide or reword a line of a diff.
 */
export class ObjectStore {
  private readonly env: Record<string, string>
  private filesSaved = 0

  /** `anyId` tells which hash the clone uses. */
  constructor(
    private readonly git: Git,
    private readonly folder: string,
    objectFolders: readonly string[],
    anyId: string,
  ) {
    const config = ['[core]', 'bare = true']
    if (anyId.length === SHA256_LENGTH) {
      config.push('repositoryformatversion = 1', '[extensions]', 'objectformat = sha256')
    }
    for (const name of ['refs', 'objects/info']) mkdirSync(join(folder, name), { recursive: true })
    writeFileSync(join(folder, 'HEAD'), 'ref: refs/heads/none\n')
    writeFileSync(join(folder, 'config'), `${config.join('\n')}\n`)
    writeFileSync(join(folder, 'objects/info/alternates'), objectFolders.join('\n'))
    this.env = {
      GIT_DIR: folder,
      GIT_OBJECT_DIRECTORY: join(folder, 'objects'),
      HOME: folder,
      XDG_CONFIG_HOME: folder,
      GIT_CONFIG_GLOBAL: join(folder, 'none'),
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_ATTR_NOSYSTEM: '1',
      GIT_CONFIG_COUNT: '0',
      GIT_CONFIG_PARAMETERS: '',
    }
  }

  run(args: string[], call: Pick<GitCall, 'input' | 'onOutput'> = {}): Promise<string> {
    return this.git.text(args, { ...call, env: this.env })
  }

  /** Hands over the first `limit` bytes of each blob in turn, and holds no more than that. */
  async readBlobs<T extends { id: string }>(
    wanted: readonly T[],
    limit: number,
    onBlob: (item: T, blob: BlobStart) => void,
  ): Promise<void> {
    if (wanted.length === 0) return
    let done = 0
    const reader = new BlobReader(limit, (blob) => {
      const item = wanted[done++]
      if (item) onBlob(item, blob)
    })
    await this.run(['cat-file', '--batch', '--buffer'], {
      input: wanted.map(({ id }) => `${id}\n`).join(''),
      onOutput: (chunk) => reader.push(chunk),
    })
    if (done !== wanted.length) throw new Fault("git's copy of the files was cut short. Run again.")
  }

  /** Saves a text for `storeFiles`, and returns its path. */
  saveFile(text: string): string {
    const path = join(this.folder, `text-${this.filesSaved++}`)
    writeFileSync(path, text)
    return path
  }

  /** Stores files as blobs, and returns their ids. */
  async storeFiles(paths: readonly string[]): Promise<string[]> {
    if (paths.length === 0) return []
    const input = paths.map((path) => `${path}\n`).join('')
    const ids = await this.run(['hash-object', '-w', '--no-filters', '--stdin-paths'], { input })
    return ids.split('\n')
  }

  /** Stores blobs as one tree, named by their places in the list so that they keep their order. */
  storeTree(ids: readonly (string | undefined)[]): Promise<string> {
    const rows = ids.map((id, place) => {
      return id === undefined ? '' : `100644 blob ${id}\t${String(place).padStart(9, '0')}\n`
    })
    return this.run(['mktree'], { input: rows.join('') })
  }
}

/**
 * Reads the output of `git cat-file --batch`: for each blob a header line, its bytes and a newline.
 */
class BlobReader {
  private header = ''
  private blob: BlobStart | undefined
  private bytesRead = 0

  constructor(
    private readonly limit: number,
    private readonly onBlob: (blob: BlobStart) => void,
  ) {}

  push(chunk: Buffer): void {
    let rest = chunk
    while (rest.length > 0) {
      rest = this.blob ? this.readBody(this.blob, rest) : this.readHeader(rest)
    }
  }

  private readHeader(bytes: Buffer): Buffer {
    const newline = bytes.indexOf(NEWLINE)
    const end = newline === -1 ? bytes.length : newline
    this.header += bytes.toString('latin1', 0, end)
    if (newline === -1) return bytes.subarray(end)

    const [id = '', type, size] = this.header.split(' ')
    if (type !== 'blob') {
      throw new MissingBlob(
        `This clone lacks the contents of a changed file (${id}). Fetch it first.`,
      )
    }
    this.blob = {
      size: Number(size),
      start: Buffer.allocUnsafe(Math.min(Number(size), this.limit)),
    }
    this.header = ''
    this.bytesRead = 0
    return bytes.subarray(end + 1)
  }

  private readBody(blob: BlobStart, bytes: Buffer): Buffer {
    const sizeWithNewline = blob.size + 1
    const length = Math.min(bytes.length, sizeWithNewline - this.bytesRead)
    if (this.bytesRead < blob.start.length) bytes.copy(blob.start, this.bytesRead, 0, length)
    this.bytesRead += length
    if (this.bytesRead === sizeWithNewline) {
      this.blob = undefined
      this.onBlob(blob)
    }
    return bytes.subarray(length)
  }
}
