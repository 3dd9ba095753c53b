import { Fault } from '../base/fault.js'
import type { GitContext } from '../git/git.js'
import { didYouMean } from '../options/suggest.js'
import type { Checkout } from '../workspace/checkout.js'
import type { Located, Workspace } from '../workspace/workspace.js'
import { readCheck, type Check, type Layers, type Origin } from './check.js'
import { CHECKS_FOLDER, isSameName, readPolicyFolder } from './folder.js'
import { fetchPolicy } from './policy.js'
import { loadFolder, type Loaded } from './repository-checks.js'
import { readSources, wants, type CheckSource, type PolicyAddress } from './sources.js'

export interface CheckLoading {
  layers: Layers
  workspace: Workspace
  checkout: Checkout
  /** A place outside the workspace to fetch a policy into. */
  policyContext: () => GitContext
}

/** The checks that the `checks` parameter names, in the order of their names. */
export async function loadChecks(
  items: readonly string[],
  loading: CheckLoading,
): Promise<Check[]> {
  const sources = readSources(items)
  const loaded: Loaded[] = []
  for (const source of sources) {
    loaded.push(
      await (source.policy
        ? loadPolicy(source, source.policy, loading)
        : loadLocal(source, loading)),
    )
  }

  const hasAny = loaded.some(({ names }) => names.length > 0)
  // A repository that follows a policy need have no checks of its own.
  const empty = sources.find(
    (source, index) => loaded[index]?.names.length === 0 && (source.typed !== undefined || !hasAny),
  )
  if (empty) {
    const advice =
      'Add a NAME.md there ("clr init" writes one), and check that the repository is checked out.'
    throw new Fault(`No checks were found in ${empty.typed ?? CHECKS_FOLDER}. ${advice}`)
  }
  const problems = new Set([
    ...findUnknownNames(sources, loaded),
    ...loaded.flatMap((source) => source.problems),
  ])
  if (problems.size > 0) throw new Fault([...problems].join('\n'))

  const bySelector = new Map(
    loaded.flatMap(({ checks }) => checks).map((check) => [check.selector, check]),
  )
  return [...bySelector.values()].sort((a, b) => (a.name < b.name ? -1 : 1))
}

/** Folders that were given the same list of names need hold only some of them each. */
function findUnknownNames(sources: readonly CheckSource[], loaded: readonly Loaded[]): string[] {
  return sources.flatMap(({ names, typed }) => {
    const known = loaded
      .filter((_, index) => sources[index]?.names === names)
      .flatMap((source) => source.names)
    const unknown = (names ?? []).filter((name) => !known.some((check) => isSameName(check, name)))
    return unknown.map((name) => {
      const advice =
        typed === undefined ? ` Use all for every check, or ./${name} for a folder.` : ''
      return `There is no check named "${name}".${didYouMean(name, known)}${advice}`
    })
  })
}

function loadLocal(
  source: CheckSource,
  { layers, workspace, checkout }: CheckLoading,
): Promise<Loaded> {
  const usual = { ...workspace.locate(workspace.fromRoot(CHECKS_FOLDER)), name: CHECKS_FOLDER }
  const folder: Located = source.typed === undefined ? usual : workspace.locate(source.typed)
  const spelling = folder.inRepo === undefined ? (source.typed ?? '') : `./${folder.inRepo}`
  const isUsual = source.typed === undefined || folder.inRepo === CHECKS_FOLDER
  const nameOf: Origin['nameOf'] = (check) => {
    const selector = isUsual ? check : `${spelling}:${check}`
    return { name: source.qualifies ? selector : check, selector, pinnedSelector: selector }
  }
  return loadFolder(
    { folder, nameOf, isWanted: (check) => wants(source, check), layers },
    workspace,
    checkout,
  )
}

async function loadPolicy(
  source: CheckSource,
  address: PolicyAddress,
  loading: CheckLoading,
): Promise<Loaded> {
  const policy = await fetchPolicy(address, loading.policyContext())
  const typed = source.typed ?? ''
  const origin: Origin = {
    nameOf: (check) => ({
      name: `${typed}:${check}`,
      selector: `${typed}:${check}`,
      pinnedSelector: `${policy.pinned}:${check}`,
    }),
    readDocuments: (paths) =>
      loading.checkout.documents.readAll(paths, { ...policy, side: 'policy' }),
  }
  const files = await readPolicyFolder(policy, typed)
  const loaded: Loaded = { checks: [], names: files.map(({ check }) => check), problems: [] }
  for (const file of files.filter(
    ({ check, problem }) => wants(source, check) || problem !== undefined,
  )) {
    const result = await readCheck(file, origin, loading.layers)
    if ('problems' in result) loaded.problems.push(...result.problems)
    else loaded.checks.push(result)
  }
  return loaded
}
