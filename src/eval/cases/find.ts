// Works out every case before anything is asked, so that a bad one costs nothing.
import { Fault, messageOf } from '../../base/fault.js'
import { CASES_FOLDER } from '../../checks/cases.js'
import type { History } from '../../git/history.js'
import { readMessages } from '../../git/messages.js'
import { namedRange } from '../../git/named-range.js'
import { emptyTreeBeside } from '../../git/objects.js'
import type { Snapshots } from '../../git/snapshots.js'
import type { Options } from '../../options/derive.js'
import { shardOf } from '../../options/evaluation.js'
import { revision } from '../../options/kinds.js'
import { newCase, type Case } from './case.js'
import type { CasesFolder } from './folder.js'
import { patchNameOf, type Item } from './parse.js'
import { markReverted } from './reverts.js'
import type { Trunk } from './trunk.js'

export interface CaseSources {
  history: History
  snapshots: Snapshots
  folder: CasesFolder
  trunk: () => Promise<Trunk>
}

/** By the check's name. */
type Items = ReadonlyMap<string, readonly Item[]>

/** The labelled cases, and then the history from its newest change on. */
export async function findCases(
  items: Items,
  options: Options,
  sources: CaseSources,
): Promise<Case[]> {
  const { history, trunk } = sources
  const past =
    options.last === undefined ? [] : await findPast(history, await trunk(), options.last)
  const labelled = await findLabelled(items, new Map(past.map((one) => [one.id, one])), sources)
  const all = [...new Set([...labelled, ...past])]
  const cases = options.case === undefined ? all : [await findOne(options.case, all, history)]
  if (cases.length === 0) {
    const advice = `Set last to judge past changes, as in --last 50, or add cases to ${CASES_FOLDER}/CHECK.yml.`
    throw new Fault(`There is nothing to evaluate. ${advice}`)
  }

  const commits = cases.filter(({ kind }) => kind === 'commit')
  const ids = commits.map(({ id }) => id)
  const messages = await readMessages(history.git, ids)
  for (const commit of commits) commit.message = messages.get(commit.id) ?? ''
  if (commits.length > 0 && !options['dry-run'])
    await markReverted(commits, (await trunk()).id, history.git)

  const { share, shares } = shardOf(options)
  return cases.filter((_, index) => index % shares === share - 1)
}

/** The first commit has no parent, and is not a change that was merged. */
async function findPast(history: History, trunk: Trunk, last: number): Promise<Case[]> {
  const line = await history.firstParents(trunk.id, last + 1)
  return line.flatMap((id, index) => {
    const parent = line[index + 1]
    return parent === undefined ? [] : { ...newCase('commit', id, parent, id), isHistory: true }
  })
}

/** A change that several checks label, or that is in the history too, is one case. */
async function findLabelled(
  items: Items,
  known: Map<string, Case>,
  sources: CaseSources,
): Promise<Case[]> {
  const cases: Case[] = []
  const problems: string[] = []
  for (const [check, own] of items) {
    for (const item of own) {
      try {
        const found = await resolveItem(item, sources)
        await refuseEmpty(found, sources.snapshots)
        const one = known.get(found.id) ?? found
        const earlier = one.labels.get(check)?.should ?? item.should
        if (earlier !== item.should)
          throw new Fault(`an earlier item says that it should ${earlier}. Remove one.`)
        one.labels.set(check, { should: item.should, note: item.note })
        known.set(one.id, one)
        cases.push(one)
      } catch (error) {
        sources.history.git.context.signal.throwIfAborted()
        problems.push(`${item.place} (${item.kind}: ${item.value}): ${messageOf(error)}`)
      }
    }
  }
  if (problems.length > 0) throw new Fault(problems.join('\n'))
  return cases
}

/** Every check would skip it, and "should: pass" would come out right with nothing asked. */
async function refuseEmpty({ kind, from, to }: Case, snapshots: Snapshots): Promise<void> {
  const [before, after] = await Promise.all(
    [from, to].map((end) => snapshots.without(end, CASES_FOLDER)),
  )
  if (before?.tree !== after?.tree) return
  const where = before?.hidden === after?.hidden ? '' : ` outside ${CASES_FOLDER}`
  const advice =
    kind === 'range'
      ? 'Name two different commits, the older one first.'
      : 'Correct or remove the item.'
  throw new Fault(`it changes nothing${where}, so there is nothing to judge. ${advice}`)
}

async function resolveItem(item: Item, { history, snapshots, folder }: CaseSources): Promise<Case> {
  const { kind, value } = item
  if (kind === 'commit') return commitCase(value, history)
  if (kind === 'range') {
    const { from, to } = await namedRange(history, value, {
      find: () => history.commit('HEAD'),
      isNamed: true,
    })
    return newCase(kind, `${from}..${to}`, from, to)
  }
  const name = patchNameOf(item)
  const head = await history.idOf('HEAD')
  return newCase(kind, name, head, await snapshots.patched(head, folder.readPatch(name)))
}

async function commitCase(name: string, history: History): Promise<Case> {
  const { id, parents } = await history.commit(name)
  const [parent] = parents
  return newCase(
    'commit',
    id,
    parent === undefined ? emptyTreeBeside(id) : await history.idOf(parent),
    id,
  )
}

/** A commit that has no label is judged as it would be in the history. */
async function findOne(name: string, labelled: readonly Case[], history: History): Promise<Case> {
  const named = labelled.find(({ id }) => id === name)
  if (named) return named
  if (revision.parse(name) === undefined || /\.\.|\.(patch|diff)$/.test(name)) {
    throw new Fault(
      `case: these checks have no label for ${name}. Spell it as the replay command does.`,
    )
  }
  const commit = await commitCase(name, history)
  return labelled.find(({ id }) => id === commit.id) ?? { ...commit, isHistory: true }
}
