import { lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { join, posix } from 'node:path'
import { Fault } from '../../base/fault.js'
import { realLocation, within } from '../../base/paths.js'
import { decode, size } from '../../base/text.js'
import { isSameName } from '../../checks/folder.js'
import { didYouMean } from '../../options/suggest.js'
import { CASES_FOLDER, casesStemOf } from '../../checks/cases.js'
import { parseCases, type Item } from './parse.js'

const LIST_ENDING = /\.ya?ml$/i
const LARGEST_FILE = 32 * 2 ** 20

/** The labels and patches of the working tree. */
export class CasesFolder {
  private readonly path: string

  constructor(root: string) {
    this.path = join(realpathSync(root), CASES_FOLDER)
  }

  itemsFor(check: string): Item[] {
    const stem = casesStemOf(check)
    const files = this.listsIn(posix.dirname(stem)).filter((name) => isSameName(checkOf(name), stem))
    return files.flatMap((name) => {
      const file = `${CASES_FOLDER}/${name}`
      return parseCases(file, decode(this.read(name), file))
    })
  }

  /** Labels that no check reads would be passed over in silence, as after a check is renamed. */
  refuseStrays(checks: readonly string[]): void {
    const strays = this.listsIn('.').filter((name) => !checks.some((check) => isSameName(checkOf(name), check)))
    const problems = strays.map(
      (name) =>
        `${CASES_FOLDER}/${name} is named after no check.${didYouMean(checkOf(name), checks)} ` +
        'Rename or delete it, or name the checks to evaluate.',
    )
    if (problems.length > 0) throw new Fault(problems.join('\n'))
  }

  /** A patch as git wrote it, even if an editor or a Windows checkout has saved it since. */
  readPatch(name: string): Buffer {
    const text = this.read(name)
      .toString('latin1')
      .replace(/^\xef\xbb\xbf/, '')
    // git ends its own lines with LF, also in the patch of a file that has CRLF.
    const wasConverted = !/(?<!\r)\n/.test(text)
    const restored = wasConverted ? text.replaceAll('\r\n', '\n') : text
    return Buffer.from(restored.endsWith('\n') ? restored : `${restored}\n`, 'latin1')
  }

  holds(path: string): boolean {
    return within(this.path, realLocation(path) ?? path) !== undefined
  }

  private listsIn(subfolder: string): string[] {
    const folder = join(this.path, subfolder)
    if (!lstatSync(folder, { throwIfNoEntry: false })) return []
    if (realLocation(folder) !== folder || !lstatSync(folder).isDirectory()) {
      throw new Fault(`${posix.join(CASES_FOLDER, subfolder)} must be a real folder, and not a link or a file.`)
    }
    const names = readdirSync(folder).filter((name) => LIST_ENDING.test(name) && !name.startsWith('.'))
    return names.sort().map((name) => posix.join(subfolder, name))
  }

  /** A link could lead to a secret of the job, or to a place where the judge can read the labels. */
  private read(name: string): Buffer {
    const path = join(this.path, name)
    const isInside = within(this.path, path) !== undefined && realLocation(path) === path
    const stats = isInside ? lstatSync(path, { throwIfNoEntry: false }) : undefined
    if (!stats?.isFile()) {
      throw new Fault(`${name} is not a regular file in ${CASES_FOLDER}. Check the name, and that it is not a link.`)
    }
    if (stats.size > LARGEST_FILE) throw new Fault(`${name} is over ${size(LARGEST_FILE)}. Make it smaller.`)
    return readFileSync(path)
  }
}

function checkOf(file: string): string {
  return file.replace(LIST_ENDING, '')
}
