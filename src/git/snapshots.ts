import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Fault } from '../base/fault.js'
import type { Scratch } from '../base/scratch.js'
import { clip } from '../base/text.js'
import { checked, type Git, type Setting } from './git.js'
import type { Layout } from './layout.js'
import { isEmptyTree } from './objects.js'
import { onSpareIndex, openCopy, type Copy } from './worktree.js'

/** A tree that has had one folder taken out. */
export interface Snapshot {
  tree: string
  /** Stands for what was taken out, and is empty if nothing was. */
  hidden: string
}

/** Quoted names survive the trip through a string, whatever their encoding. */
const QUOTE_NAMES: Setting[] = [['core.quotePath', 'true']]
const ROW = /^\d+ (\w+) (\w+)\t(.*)$/
/** Neighbouring commits share their trees, so a short memory saves most of the work. */
const MOST_REMEMBERED = 64

/**
 * Makes trees that no commit holds. Their objects go to a temporary folder, and the clone is not
 * written to.
 */
export class Snapshots {
  /** Where the objects of these trees are. */
  readonly objectFolders: string[]
  private readonly env: Record<string, string>
  private readonly remembered = new Map<string, Promise<Snapshot>>()

  constructor(
    private readonly git: Git,
    layout: Layout,
    private readonly scratch: Scratch,
  ) {
    const objects = scratch.folder()
    this.objectFolders = [layout.objects, objects]
    this.env = {
      GIT_OBJECT_DIRECTORY: objects,
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(layout.objects),
    }
  }

  /** A commit or tree without `path`, which is given in lower case and matches any case. */
  without(source: string, path: string): Promise<Snapshot> {
    const key = `${source}:${path}`
    const snapshot = this.remembered.get(key) ?? this.remove(source, path)
    this.remembered.delete(key)
    this.remembered.set(key, snapshot)
    const [oldest = ''] = this.remembered.keys()
    if (this.remembered.size > MOST_REMEMBERED) this.remembered.delete(oldest)
    return snapshot
  }

  /** The tree that a commit has once the patch is applied. */
  async patched(commit: string, patch: Buffer): Promise<string> {
    const folder = this.scratch.folder()
    const file = join(folder, 'patch')
    writeFileSync(file, patch)
    const call = await onSpareIndex(this.git, folder, this.env)
    await this.git.text(['read-tree', commit], call)
    const { ok, stderr } = await this.git.attemptOnline(
      ['apply', '--cached', '--whitespace=nowarn', file],
      call,
    )
    if (!ok) throw new Fault(`the patch does not apply to HEAD. git said: ${clip(stderr, 500)}`)
    return this.git.text(['write-tree', '--missing-ok'], call)
  }

  openCopy(): Promise<Copy> {
    return openCopy(this.git, this.scratch, this.env)
  }

  private async remove(source: string, path: string): Promise<Snapshot> {
    const [first, ...rest] = path.split('/')
    const call = { env: this.env, config: QUOTE_NAMES }
    const args = ['ls-tree', source]
    const listing = checked(await this.git.attemptOnline(args, call), args).toString()

    let kept = ''
    let hidden = ''
    for (const row of listing.split('\n').filter(Boolean)) {
      const [, type, id = '', name = ''] = ROW.exec(row) ?? []
      const isOnPath = name.toLowerCase() === first
      if (isOnPath && rest.length === 0) {
        hidden += id
      } else if (isOnPath && type === 'tree') {
        const inner = await this.without(id, rest.join('/'))
        hidden += inner.hidden
        if (!isEmptyTree(inner.tree)) kept += `040000 tree ${inner.tree}\t${name}\n`
      } else {
        kept += `${row}\n`
      }
    }
    return { tree: await this.git.text(['mktree', '--missing'], { ...call, input: kept }), hidden }
  }
}
