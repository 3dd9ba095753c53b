import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Fault } from '../base/fault.js'
import { once } from '../base/once.js'
import type { Scratch } from '../base/scratch.js'
import type { Range } from './event-range.js'
import { namesOf, parseChangedFiles, type ChangedFile } from './files.js'
import { checked, type Git, type GitCall } from './git.js'
import { PatchReader, type Patch } from './patch.js'

/** Below every platform's limit on a command line. */
const LONGEST_PATH_LIST = 20_000
const RENAMES = '--find-renames'
const DIFF = ['diff-tree', '-r', '--ignore-submodules=none', '--no-ext-diff', '--no-textconv']

/**
 * Compares two trees from an empty repository that borrows only the clone's objects. No configuration,
 * attribute, replacement or .gitmodules file is in reach there, so none can hide or reword a line.
 */
export class Diff {
  private readonly call: GitCall

  constructor(
    private readonly git: Git,
    private readonly range: Range,
    private readonly objects: readonly string[],
    scratch: Scratch,
  ) {
    const folder = scratch.folder()
    for (const name of ['refs', 'objects/info']) mkdirSync(join(folder, name), { recursive: true })
    const format =
      range.to.length === 64 ? '\trepositoryformatversion = 1\n[extensions]\n\tobjectformat = sha256\n' : ''
    writeFileSync(join(folder, 'HEAD'), 'ref: refs/heads/none\n')
    writeFileSync(join(folder, 'config'), `[core]\n\tbare = true\n\tquotepath = false\n${format}`)
    writeFileSync(join(folder, 'objects/info/alternates'), objects.join('\n'))
    const home = { HOME: folder, XDG_CONFIG_HOME: folder, GIT_CONFIG_GLOBAL: join(folder, 'none') }
    const nothingElse = {
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_ATTR_NOSYSTEM: '1',
      GIT_CONFIG_COUNT: '0',
      GIT_CONFIG_PARAMETERS: '',
    }
    this.call = { env: { GIT_DIR: folder, GIT_LITERAL_PATHSPECS: '1', ...home, ...nothingElse } }
  }

  /** Every changed file. */
  readonly files = once(() => this.list(RENAMES, []))

  /** The patches of some changed files. Where their names fit a command line, git is spared the others. */
  async patches(wanted: readonly ChangedFile[]): Promise<Patch[]> {
    return this.read(RENAMES, new Set(wanted.flatMap(namesOf)), wanted.length === (await this.files()).length)
  }

  /** Renamed files in full, as if they were new. */
  additions(renamed: readonly ChangedFile[]): Promise<Patch[]> {
    return this.read('--no-renames', new Set(renamed.map(({ path }) => path)), false)
  }

  private async read(renames: string, names: Set<string>, everything: boolean): Promise<Patch[]> {
    if (names.size === 0) return []
    const joined = [...names].join(' ')
    const paths = !everything && joined.length < LONGEST_PATH_LIST && !joined.includes('\ufffd') ? [...names] : []
    const files = await (paths.length === 0 && renames === RENAMES ? this.files() : this.list(renames, paths))
    const patches = await this.withBlobs(paths, async () => {
      const reader = new PatchReader(files, (file) => namesOf(file).some((name) => names.has(name)))
      const onOutput = (chunk: Buffer): void => reader.lines.push(chunk)
      await this.git.text(this.args([renames, '--patch', '--text'], paths), { ...this.call, onOutput })
      return reader.finish()
    })
    for (const name of patches.flatMap(namesOf)) names.delete(name)
    if (names.size > 0)
      throw new Fault(`git gave no patch for ${[...names].join(', ')}, so the change cannot be judged.`)
    return patches
  }

  private async list(renames: string, paths: readonly string[]): Promise<ChangedFile[]> {
    const args = this.args([renames, '--raw', '-z'], paths)
    return parseChangedFiles(await this.withBlobs(paths, () => this.git.text(args, this.call)))
  }

  private args(form: string[], paths: readonly string[]): string[] {
    return [...DIFF, ...form, this.range.from, this.range.to, '--', ...paths]
  }

  /** A partial clone has only the contents it has needed so far, and only the clone itself can fetch more. */
  private async withBlobs<T>(paths: readonly string[], work: () => Promise<T>): Promise<T> {
    try {
      return await work()
    } catch (error) {
      if (this.git.context.offline) throw error
      const args = this.args(['--shortstat'], paths)
      const env = { GIT_LITERAL_PATHSPECS: '1', GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(this.objects.at(-1)) }
      checked(await this.git.attemptOnline(args, { env }), args)
      return work()
    }
  }
}
