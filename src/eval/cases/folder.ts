import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { Fault } from '../../base/fault.js'
import { realLocation, within } from '../../base/paths.js'
import { decode, size } from '../../base/text.js'
import { CASES_FOLDER } from '../../checks/cases.js'
import type { Check } from '../../checks/check.js'
import { CHECKS_FOLDER } from '../../checks/folder.js'
import {
  describeNearMiss,
  describeStray,
  isListOf,
  isNearMiss,
  mayBeList,
  stemsOf,
} from './names.js'
import { parseCases, patchNameOf, type Item } from './parse.js'
import { refuseLeftoverLines } from './patch.js'

const LARGEST_FILE = 32 * 2 ** 20

/** The labels and patches of the working tree. */
export class CasesFolder {
  private readonly path: string

  constructor(private readonly root: string) {
    this.path = join(realpathSync(root), CASES_FOLDER)
  }

  /**
   * Each check's items, by its name. Labels that no check reads would be passed over in silence, so
   * a file that is nearly named after one of these is refused. If they `areAll` the checks, so is
   * one that is named after none.
   */
  async readItems(checks: readonly Check[], areAll: boolean): Promise<Map<string, Item[]>> {
    const usualChecks = this.usualChecks()
    const items = new Map<string, Item[]>()
    const stems: string[] = []
    const used = new Set<string>()
    for (const check of checks) {
      const ownStems = stemsOf(check, usualChecks)
      const lists = ownStems.flatMap((stem) =>
        this.listsIn(posix.dirname(stem)).filter((file) => isListOf(stem, file)),
      )
      const own = (await Promise.all(lists.map((file) => this.parse(file)))).flat()
      const patches = own.filter(({ kind }) => kind === 'patch').map(patchNameOf)
      for (const file of [...lists, ...patches]) used.add(file)
      stems.push(...ownStems)
      items.set(check.name, own)
    }
    this.refuseUnused(stems, used, areAll)
    return items
  }

  /** A patch as git wrote it, even if an editor or a Windows checkout has saved it since. */
  readPatch(name: string): Buffer {
    const text = this.read(name)
      .toString('latin1')
      .replace(/^\xef\xbb\xbf/, '')
    // git ends its own lines with LF, also in the patch of a file that has CRLF.
    const wasConverted = !/(?<!\r)\n/.test(text)
    const restored = wasConverted ? text.replaceAll('\r\n', '\n') : text
    refuseLeftoverLines(restored)
    return Buffer.from(restored.endsWith('\n') ? restored : `${restored}\n`, 'latin1')
  }

  holds(path: string): boolean {
    return within(this.path, realLocation(path) ?? path) !== undefined
  }

  private async parse(name: string): Promise<Item[]> {
    const file = `${CASES_FOLDER}/${name}`
    return parseCases(file, decode(this.read(name), file))
  }

  private usualChecks(): string[] {
    const folder = join(this.root, CHECKS_FOLDER)
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return []
    return readdirSync(folder).map((name) => name.replace(/\.md$/i, ''))
  }

  private refuseUnused(stems: readonly string[], used: ReadonlySet<string>, areAll: boolean): void {
    const problems = new Map<string, string>()
    for (const file of areAll ? this.listsIn('.') : [])
      problems.set(file, describeStray(file, stems))
    for (const stem of stems) {
      const hasFolder = lstatSync(join(this.path, stem), { throwIfNoEntry: false })?.isDirectory()
      const inside = hasFolder
        ? this.listsIn(stem).filter((file) => !this.isOfAnotherFolder(file))
        : []
      const nearMisses = [...this.listsIn(posix.dirname(stem)), ...inside].filter((file) =>
        isNearMiss(stem, file),
      )
      for (const file of nearMisses) problems.set(file, describeNearMiss(stem, file))
    }
    for (const file of used) problems.delete(file)
    if (problems.size > 0) throw new Fault([...problems.values()].join('\n'))
  }

  /** A folder of checks may have the same name as a check. */
  private isOfAnotherFolder(file: string): boolean {
    return existsSync(join(this.root, file.replace(/\.\w+$/, '.md')))
  }

  /** The files that are, or may be meant as, lists of cases. */
  private listsIn(subfolder: string): string[] {
    const folder = join(this.path, subfolder)
    if (!lstatSync(folder, { throwIfNoEntry: false })) return []
    if (realLocation(folder) !== folder || !lstatSync(folder).isDirectory()) {
      throw new Fault(
        `${posix.join(CASES_FOLDER, subfolder)} must be a real folder, and not a link or a file.`,
      )
    }
    const files = readdirSync(folder, { withFileTypes: true }).filter(
      (entry) => !entry.isDirectory(),
    )
    return files
      .map(({ name }) => posix.join(subfolder, name))
      .filter(mayBeList)
      .sort()
  }

  /**
   * A link could lead to a secret of the job, or to a place where the judge can read the labels.
   */
  private read(name: string): Buffer {
    const path = join(this.path, name)
    const isInside = within(this.path, path) !== undefined && realLocation(path) === path
    const stats = isInside ? lstatSync(path, { throwIfNoEntry: false }) : undefined
    if (!stats?.isFile()) {
      throw new Fault(
        `${name} is not a regular file in ${CASES_FOLDER}. Check the name, and that it is not a link.`,
      )
    }
    if (stats.size > LARGEST_FILE)
      throw new Fault(`${name} is over ${size(LARGEST_FILE)}. Make it smaller.`)
    return readFileSync(path)
  }
}
