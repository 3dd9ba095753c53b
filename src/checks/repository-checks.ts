import type { Checkout } from '../workspace/checkout.js'
import type { Version } from '../workspace/documents.js'
import type { Located, Workspace } from '../workspace/workspace.js'
import { readCheck, type Check, type Layers, type Origin } from './check.js'
import { isSameName, readCheckFolder, type CheckFile } from './folder.js'

const LAND_THE_REPAIR =
  "The base commit's copy is the cause, not this change. First land a change that only repairs or deletes it."

/** What one source holds. */
export interface Loaded {
  checks: Check[]
  /** The name of every check in it, wanted or not. */
  names: string[]
  problems: string[]
}

export interface FolderRequest {
  folder: Located
  nameOf: Origin['nameOf']
  isWanted: (check: string) => boolean
  layers: Layers
}

/**
 * The base commit's checks, which the change can neither edit nor delete, and those that it adds.
 * An edit takes effect only once it is merged, but a broken one would then stop every later change,
 * so it fails now.
 */
export async function loadFolder(
  request: FolderRequest,
  workspace: Workspace,
  checkout: Checkout,
): Promise<Loaded> {
  const { folder, nameOf, isWanted, layers } = request
  const { base, own } = await readCheckFolder(folder, workspace, checkout)
  const changed = base.length > 0 ? await checkout.changedPaths() : new Set<string>()
  const changedHere = [...changed].filter((path) => path.startsWith(`${folder.inRepo ?? ''}/`))
  const isOnlyAboutChecks = [...changed].every((path) => isCheckFile(path, [...base, ...own]))
  const isChanged = ({ inRepo = '' }: Located): boolean =>
    changed.has(inRepo) || changedHere.some((path) => path.startsWith(`${inRepo}/`))
  const matters = (file: CheckFile): boolean => isWanted(file.check) || file.problem !== undefined
  const read = (file: CheckFile): ReturnType<typeof readCheck> => {
    const readDocuments: Origin['readDocuments'] = async (paths) =>
      paths.length === 0
        ? []
        : checkout.documents.readAll(paths, await versionOf(file, folder, checkout))
    return readCheck(file, { nameOf, readDocuments }, layers)
  }

  const loaded: Loaded = {
    checks: [],
    names: [...base, ...own].map(({ check }) => check),
    problems: [],
  }
  const taken: string[] = []
  for (const file of base.filter(matters)) {
    const result = await read(file)
    if ('problems' in result) {
      if (!isOnlyAboutChecks || !isChanged(file))
        loaded.problems.push(...result.problems, LAND_THE_REPAIR)
      continue
    }
    loaded.checks.push(result)
    taken.push(file.check)
  }

  const needsAnotherLook = (file: CheckFile): boolean => {
    if (isChanged(file)) return true
    if (!base.some(({ name }) => name === file.name)) return matters(file)
    return loaded.checks.some(
      ({ source, documents }) => source.name === file.name && documents.some(isChanged),
    )
  }
  for (const file of own.filter(needsAnotherLook)) {
    const result = await read(file)
    if ('problems' in result) loaded.problems.push(...result.problems)
    else if (isWanted(file.check) && !taken.some((check) => isSameName(check, file.check)))
      loaded.checks.push(result)
  }
  return loaded
}

/** The folder may hold other files too, which must not get in along with a repair. */
function isCheckFile(path: string, files: readonly CheckFile[]): boolean {
  return files.some(({ inRepo = '', fromBase }) => {
    return path === inRepo || (fromBase && path.startsWith(`${inRepo}/`))
  })
}

/** A check's documents come from where the check does. */
async function versionOf(file: CheckFile, folder: Located, checkout: Checkout): Promise<Version> {
  if (folder.otherCheckout !== undefined) return checkout.otherVersion(folder.otherCheckout)
  if (file.fromBase || folder.inRepo === undefined) return checkout.trustedVersion()
  return file.isPlaced ? checkout.checkedOutVersion() : checkout.ownVersion()
}
