import { realpathSync } from 'node:fs'
import { isAbsolute, join, resolve } from 'node:path'
import { realLocation, within } from '../../base/paths.js'
import type { ToolCall } from '../../claude/events/dialogue.js'
import type { Subject } from '../../plan/subject.js'
import type { State, TreeHasher } from './tree.js'

/**
 * What an answer rests on beyond its prompt. Each item is how the judge looked (`read`, `searched`,
 * or `tracked` for a search behind a block), in which of its folders, at which path there, and a
 * hash of what was there.
 */
export type Evidence = [how: string, folder: string, path: string, hash: string][]

/** What one request's tools can reach. */
export interface Reach {
  subject: Subject
  /** The folder of the whole diff, made on first use, and a hash of that diff. */
  wholeDiff?: { folder: () => string | undefined; digest: string }
}

type Place = [folder: string, path: string]

const WHOLE_DIFF = 'diff'

function foldersOf({ dir, addDirs }: Subject): string[] {
  return [dir, ...addDirs].map(({ path }) => path)
}

/** Records what a judge looked at, and tells later whether that is still the same. */
export class Witness {
  constructor(private readonly hasher: TreeHasher) {}

  /** Undefined if something changed since `askedAt`, or is too large to hash. */
  async record(
    calls: readonly ToolCall[],
    reach: Reach,
    blocks: boolean,
    askedAt: number,
  ): Promise<Evidence | undefined> {
    const looks = new Map<string, [string, ...Place]>()
    for (const call of calls) {
      for (const look of looksOf(call, reach, blocks)) looks.set(JSON.stringify(look), look)
    }
    const evidence: Evidence = []
    for (const [how, folder, path] of looks.values()) {
      const state = await this.stateOf(how, [folder, path], reach)
      if (!state || state.changedAt >= askedAt) return undefined
      evidence.push([how, folder, path, state.digest])
    }
    return evidence
  }

  async stillHolds(evidence: Evidence, reach: Reach): Promise<boolean> {
    for (const [how, folder, path, hash] of evidence) {
      if ((await this.stateOf(how, [folder, path], reach).catch(() => undefined))?.digest !== hash)
        return false
    }
    return true
  }

  private async stateOf(
    how: string,
    [folder, path]: Place,
    { subject, wholeDiff }: Reach,
  ): Promise<State | undefined> {
    if (folder === WHOLE_DIFF) return wholeDiff && { digest: wholeDiff.digest, changedAt: 0 }
    const tracked = how === 'tracked' ? await subject.trackedState() : undefined
    if (tracked !== undefined) return { digest: tracked, changedAt: 0 }

    const folders = foldersOf(subject)
    const root = folders[Number(folder)]
    if (root === undefined) return undefined
    const real = realLocation(join(root, path))
    if (real === undefined || placeAmong(folders, real) === undefined)
      return { digest: 'out of reach', changedAt: 0 }
    return how === 'read' ? this.hasher.lookAtFile(real) : this.hasher.lookAtTree(real)
  }
}

function looksOf(
  call: ToolCall,
  { subject, wholeDiff }: Reach,
  blocks: boolean,
): [string, ...Place][] {
  const folders = foldersOf(subject)
  const target = resolve(subject.dir.path, call.path?.trim() ?? '.')
  const diffFolder = wholeDiff?.folder()
  if (diffFolder !== undefined && placeAmong([diffFolder], target))
    return [['read', WHOLE_DIFF, '']]
  const place = placeAmong(folders, target) ?? placeAmong(folders, realLocation(target) ?? target)
  if (call.tool === 'Read' && place) return [['read', ...place]]

  // A pattern can lead out of the folder that is searched, and a path that we cannot place may
  // still lead into one.
  const patternLeaves =
    call.tool === 'Glob' && (isAbsolute(call.subject) || /\.\.|^~/.test(call.subject))
  const searched: Place[] =
    place && !patternLeaves ? [place] : folders.map((_, index) => [String(index), ''])
  return searched.map(([folder, path]) => {
    // An untracked file that nobody read must not give a blocked change another try.
    const isInRepo = [subject.dir, ...subject.addDirs][Number(folder)]?.inRepo !== undefined
    return blocks && isInRepo ? ['tracked', folder, ''] : ['searched', folder, path]
  })
}

function placeAmong(folders: readonly string[], path: string): Place | undefined {
  for (const [index, folder] of folders.entries()) {
    const inside = within(folder, path) ?? within(realpathSync(folder), path)
    if (inside !== undefined) return [String(index), inside]
  }
  return undefined
}
