// Works out every case before anything is asked, so that a bad one costs nothing.
import { posix } from 'node:path'
import { Fault, messageOf } from '../../base/fault.js'
import { CASES_FOLDER } from '../../checks/cases.js'
import type { History } from '../../git/history.js'
import { findReverted, readMessages } from '../../git/messages.js'
import { namedRange } from '../../git/named-range.js'
import { emptyTreeBeside } from '../../git/objects.js'
import type { Snapshots } from '../../git/snapshots.js'
import type { Options } from '../../options/derive.js'
import { shardOf } from '../../options/evaluation.js'
import { revision } from '../../options/kinds.js'
import { newCase, subjectOf, type Case } from './case.js'
import type { CasesFolder } from './folder.js'
import type { Item } from './parse.js'

export interface CaseSources {
  history: History
  snapshots: Snapshots
  folder: CasesFolder
}

/** The labelled cases, and then the history from its newest change on. */
export async function findCases(checks: readonly string[], options: Options, sources: CaseSources): Promise<Case[]> {
  const { history } = sources
  const past = options.last === undefined ? [] : await findPast(history, options.last)
  const labelled = await findLabelled(checks, new Map(past.map((one) => [one.id, one])), sources)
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
  await markReverted(past, history)

  const { share, shares } = shardOf(options)
  return cases.filter((_, index) => index % shares === share - 1)
}

/** The first commit has no parent, and is not a change that was merged. */
async function findPast(history: History, last: number): Promise<Case[]> {
  const line = await history.firstParents((await history.defaultBranch()).id, last + 1)
  return line.flatMap((id, index) => {
    const parent = line[index + 1]
    return parent === undefined ? [] : { ...newCase('commit', id, parent, id), isHistory: true }
  })
}

/** A change that several checks label, or that is in the history too, is one case. */
async function findLabelled(
  checks: readonly string[],
  known: Map<string, Case>,
  sources: CaseSources,
): Promise<Case[]> {
  const cases: Case[] = []
  const problems: string[] = []
  for (const check of checks) {
    for (const item of sources.folder.itemsFor(check)) {
      try {
        const found = await resolveItem(item, sources)
        const one = known.get(found.id) ?? found
        const earlier = one.labels.get(check)?.should ?? item.should
        if (earlier !== item.should) throw new Fault(`an earlier item says that it should ${earlier}. Remove one.`)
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

async function resolveItem({ kind, value }: Item, { history, snapshots, folder }: CaseSources): Promise<Case> {
  if (kind === 'commit') return commitCase(value, history)
  if (kind === 'range') {
    const { from, to } = await namedRange(history, value, { find: () => history.commit('HEAD'), isNamed: true })
    return newCase(kind, `${from}..${to}`, from, to)
  }
  const name = posix.normalize(value.replaceAll('\\', '/'))
  const head = await history.idOf('HEAD')
  return newCase(kind, name, head, await snapshots.patched(head, folder.readPatch(name)))
}

async function commitCase(name: string, history: History): Promise<Case> {
  const { id, parents } = await history.commit(name)
  const [parent] = parents
  return newCase('commit', id, parent === undefined ? emptyTreeBeside(id) : await history.idOf(parent), id)
}

/** A commit that has no label is judged as it would be in the history. */
async function findOne(name: string, labelled: readonly Case[], history: History): Promise<Case> {
  const named = labelled.find(({ id }) => id === name)
  if (named) return named
  if (revision.parse(name) === undefined || /\.\.|\.(patch|diff)$/.test(name)) {
    throw new Fault(`case: these checks have no label for ${name}. Spell it as the replay command does.`)
  }
  const commit = await commitCase(name, history)
  return labelled.find(({ id }) => id === commit.id) ?? { ...commit, isHistory: true }
}

/** A squashed revert may keep only its subject, which quotes that of the change. */
async function markReverted(past: readonly Case[], history: History): Promise<void> {
  const [newest, oldest] = [past.at(0), past.at(-1)]
  if (!newest || !oldest) return
  const ids = await findReverted(history.git, oldest.id, newest.id)
  const quoted = new Set<string>()
  for (const change of past) {
    const subject = withoutNumber(subjectOf(change))
    change.reverted = quoted.delete(subject) || ids.has(change.id)
    const undone = /^Revert "(.+)"$/.exec(subject)?.[1]
    const namesCommit = change.message.includes('This reverts commit')
    if (undone !== undefined && !namesCommit) quoted.add(withoutNumber(undone))
  }
}

/** GitHub adds the pull request's number to the subject of a squash. */
function withoutNumber(subject: string): string {
  return subject.replace(/ \(#\d+\)$/, '')
}
