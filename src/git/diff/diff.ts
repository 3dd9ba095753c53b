import pLimit from 'p-limit'
import { once } from '../../base/once.js'
import type { Scratch } from '../../base/scratch.js'
import type { Range } from '../event-range.js'
import {
  asAdded,
  asDeleted,
  namesOf,
  parseChangedFiles,
  parseTree,
  type ChangedFile,
} from '../files.js'
import { checked, type Git } from '../git.js'
import { readHunks } from './hunks.js'
import { refuseIfTooLarge } from './limit.js'
import { MissingBlob, ObjectStore } from './object-store.js'
import { renderPatch, type Patch } from './patch.js'
import { decodeVersions, inspect, leastPatchBytes, type Comparison } from './versions.js'

/** Below every platform's limit on a command line. */
const LONGEST_PATH_LIST = 20_000
const DIFF = ['diff-tree', '-r', '--ignore-submodules=none', '--no-ext-diff', '--no-textconv']
/** The limit is stated because its default differs between versions of git. */
const FIND_RENAMES = ['--find-renames', '-l1000']

/** The differences between two trees. Renames are found once, over the whole change. */
export class Diff {
  private readonly store: ObjectStore
  private readonly rendered = new Map<ChangedFile, Patch[]>()
  private readonly oneAtATime = pLimit(1)

  constructor(
    private readonly git: Git,
    private readonly range: Range,
    private readonly objectFolders: readonly string[],
    scratch: Scratch,
  ) {
    this.store = new ObjectStore(git, scratch.folder(), objectFolders, range.to)
  }

  /** Every changed file. */
  readonly files = once(async (): Promise<ChangedFile[]> => {
    const args = [...DIFF, ...FIND_RENAMES, '--raw', '-z', this.range.from, this.range.to]
    const raw = await this.store.run(args).catch(async (error: unknown) => {
      await this.fetchContents([], error)
      return this.store.run(args)
    })
    return parseChangedFiles(raw)
  })

  /** Every file that there is after the change. */
  readonly tree = once(async () =>
    parseTree(await this.store.run(['ls-tree', '-r', '-z', this.range.to])),
  )

  /**
   * The patches of some changed files, in their order. Each is made once and then shared.
   * Throws `DiffTooLarge` if they come to more than the limit.
   */
  patches(files: readonly ChangedFile[]): Promise<Patch[]> {
    return this.oneAtATime(async () => {
      await this.render(files.filter((file) => !this.rendered.has(file)))
      const patches = files.flatMap((file) => this.rendered.get(file) ?? [])
      refuseIfTooLarge(patches)
      return patches
    })
  }

  private async render(files: readonly ChangedFile[]): Promise<void> {
    // As in git's own patch, a file that changes its type is shown as deleted and then as added.
    const owners = new Map<ChangedFile, ChangedFile>()
    for (const file of files) {
      const shownAs = file.status === 'T' ? [asDeleted(file), asAdded(file)] : [file]
      for (const shown of shownAs) owners.set(shown, file)
    }

    const comparisons = await this.inspect([...owners.keys()])
    refuseIfTooLarge(
      comparisons.map((one) => ({ path: one.file.path, bytes: leastPatchBytes(one) })),
    )
    await decodeVersions(this.store, comparisons)
    const hunks = await readHunks(this.store, comparisons)

    for (const comparison of comparisons) {
      const file = owners.get(comparison.file) ?? comparison.file
      const patch = renderPatch(file, comparison, hunks.get(comparison))
      hunks.delete(comparison)
      this.rendered.set(file, this.rendered.get(file)?.concat(patch) ?? [patch])
    }
  }

  private async inspect(files: readonly ChangedFile[]): Promise<Comparison[]> {
    try {
      return await inspect(this.store, files)
    } catch (error) {
      if (!(error instanceof MissingBlob)) throw error
      await this.fetchContents(files.flatMap(namesOf), error)
      return inspect(this.store, files)
    }
  }

  /**
   * A partial clone has only the contents that it has needed so far. Counting changed lines there
   * makes it fetch those of `paths`, or of every changed file if no path is given.
   */
  private async fetchContents(paths: readonly string[], cause: unknown): Promise<void> {
    if (this.git.context.offline) throw cause
    const joined = paths.join(' ')
    // A name that is not UTF-8 was not read exactly, so git would not find it.
    const canBeNamed = joined.length < LONGEST_PATH_LIST && !joined.includes('\ufffd')
    const args = [
      ...DIFF,
      '--shortstat',
      this.range.from,
      this.range.to,
      '--',
      ...(canBeNamed ? paths : []),
    ]
    const env = {
      GIT_LITERAL_PATHSPECS: '1',
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(this.objectFolders.at(-1)),
    }
    checked(await this.git.attemptOnline(args, { env }), args)
  }
}
