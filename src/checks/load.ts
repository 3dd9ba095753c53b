import { basename, dirname } from 'node:path'
import { Fault } from '../base/fault.js'
import { namesOf } from '../git/files.js'
import { didYouMean } from '../options/suggest.js'
import type { Checkout } from '../workspace/checkout.js'
import type { Located, Workspace } from '../workspace/workspace.js'
import { readCheck, type Check, type Layers } from './check.js'
import { isSameName, readCheckFolder, type CheckFile } from './folder.js'

export const CHECKS_FOLDER = '.clr/checks'

const LAND_THE_REPAIR =
  "The base commit's copy is the cause, not this change. First land a change that only repairs or deletes it."

interface Folder extends Located {
  /** As `checks` would name it; undefined for the usual folder. */
  spelling: string | undefined
}

interface Loaded {
  checks: Check[]
  /** The name of every check in the folder, wanted or not. */
  names: string[]
  problems: string[]
}

/** Only a slash makes a folder. Were it up to what exists, a change could add a file or folder and swap the checks. */
function isFolder(item: string): boolean {
  return /[/\\]|^\.\.?$/.test(item)
}

function isAll(name: string): boolean {
  return /^(all|\*)$/i.test(name)
}

/** The checks that the `checks` parameter names, in the order of their names. */
export async function loadChecks(
  items: readonly string[],
  layers: Layers,
  workspace: Workspace,
  checkout: Checkout,
): Promise<Check[]> {
  // A check's path, as a shell completes it, is its folder and its name.
  const expanded = items.flatMap((item) =>
    isFolder(item) && /\.md$/i.test(item) ? [`${dirname(item)}/`, basename(item)] : item,
  )
  const names = expanded.filter((item) => !isFolder(item)).map((item) => item.replace(/\.md$/i, ''))
  const isWanted = (check: string): boolean =>
    names.length === 0 || names.some((name) => isAll(name) || isSameName(name, check))

  const loaded: Loaded[] = []
  for (const folder of locateFolders([...new Set(expanded.filter(isFolder))], workspace)) {
    loaded.push(await loadFolder(folder, isWanted, layers, workspace, checkout))
  }
  const known = loaded.flatMap((folder) => folder.names)
  const checks = loaded.flatMap((folder) => folder.checks)
  const unknown = names.filter((name) => !isAll(name) && !known.some((check) => isSameName(check, name)))
  const clashing = checks.filter((check) =>
    checks.some((other) => other !== check && isSameName(other.name, check.name)),
  )
  const problems = [
    ...unknown.map(
      (name) =>
        `There is no check named "${name}".${didYouMean(name, known)} Use all for every check, or ./${name} for a folder.`,
    ),
    ...clashing.map(({ source }) => `${source.name}: another folder has a check of this name. Rename one.`),
    ...loaded.flatMap((folder) => folder.problems),
  ]
  if (problems.length > 0) throw new Fault(problems.join('\n'))
  return checks.sort((a, b) => (a.name < b.name ? -1 : 1))
}

function locateFolders(typed: readonly string[], workspace: Workspace): Folder[] {
  if (typed.length === 0) {
    return [{ ...workspace.locate(workspace.fromRoot(CHECKS_FOLDER)), name: CHECKS_FOLDER, spelling: undefined }]
  }
  return typed.map((path) => {
    const located = workspace.locate(path)
    return { ...located, spelling: located.inRepo === undefined ? path : `./${located.inRepo}` }
  })
}

/**
 * The base commit's checks, which the change can neither edit nor delete, and those that it adds. An edit takes
 * effect only once it is merged, but a broken one would then stop every later change, so it fails now.
 */
async function loadFolder(
  folder: Folder,
  isWanted: (check: string) => boolean,
  layers: Layers,
  workspace: Workspace,
  checkout: Checkout,
): Promise<Loaded> {
  const { base, own } = await readCheckFolder(folder, workspace, checkout)
  if (base.length + own.length === 0) {
    const advice = 'Add a NAME.md there ("clr init" writes one), and check that the repository is checked out.'
    throw new Fault(`No checks were found in ${folder.name}. ${advice}`)
  }
  const changed = base.length > 0 ? ((await checkout.change())?.files.flatMap(namesOf) ?? []) : []
  const isOnlyAboutChecks = changed.length > 0 && changed.every((path) => path.startsWith(`${folder.inRepo ?? ''}/`))
  const matters = (file: CheckFile): boolean => isWanted(file.check) || file.problem !== undefined
  const loaded: Loaded = { checks: [], names: [...base, ...own].map(({ check }) => check), problems: [] }
  const isLoaded = (file: CheckFile): boolean => loaded.checks.some(({ name }) => isSameName(name, file.check))
  const isChanged = ({ inRepo = '' }: CheckFile): boolean => changed.some((path) => `${path}/`.startsWith(`${inRepo}/`))

  for (const file of base.filter(matters)) {
    const result = readCheck(file, folder.spelling, layers)
    if (!('problems' in result)) loaded.checks.push(result)
    else if (!(isOnlyAboutChecks && isChanged(file))) loaded.problems.push(...result.problems, LAND_THE_REPAIR)
  }
  for (const file of own) {
    const isInBase = base.some(({ name }) => name === file.name)
    if (isInBase ? !isChanged(file) : !(matters(file) || isChanged(file))) continue
    const result = readCheck(file, folder.spelling, layers)
    if ('problems' in result) loaded.problems.push(...result.problems)
    else if (isWanted(file.check) && !isLoaded(file)) loaded.checks.push(result)
  }
  return loaded
}
