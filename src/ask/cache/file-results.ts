import { digest } from '../../base/digest.js'
import { isObject } from '../../base/json.js'
import type { Setting } from '../../claude/invocation/build.js'
import type { Plan } from '../../plan/plan.js'
import { buildRequest, type Request } from '../../plan/request.js'
import { digestOfPatch, type Part, type Piece } from '../../plan/split.js'
import type { Answered, RawReply } from '../../verdict/answer.js'
import { countVotes, type Ballot } from '../../verdict/combine.js'
import { effortsOf, totalEffort } from '../../verdict/effort.js'
import { namesFile, type Finding } from '../../verdict/findings.js'
import { objects } from '../../verdict/objection.js'
import type { Found } from './archive.js'
import { blocksNeedSeals } from './confirm.js'
import { isReusable, settingsKey } from './key.js'
import type { Records } from './records.js'

/** The batches that are remembered for one question. */
const MOST_ENTRIES = 500

export interface StoredFiles {
  /** One answer for each earlier batch that still covers some of the files. */
  answers: Answered[]
  unjudged: Piece[]
}

function hashOf({ patch }: Piece): string {
  return digestOfPatch(patch).slice(0, 40)
}

/** One stretch of a huge file cannot clear the file. Each is stored as any other request is. */
function isWholePatch({ patch, start, end }: Piece): boolean {
  return start === 0 && end === patch.text.length
}

/**
 * The results of `split: files`, by each file's own patch. One list holds a question's, so a run
 * reads it once.
 */
export class FileResults {
  constructor(
    private readonly records: Records,
    private readonly setting: Setting,
  ) {}

  async recall(plan: Plan, round: number): Promise<StoredFiles> {
    const { pieces } = plan.diff
    if (!isReusable(plan.question.options)) return { answers: [], unjudged: pieces }
    const { request, blocks, passes } = this.addressesOf(plan, round)
    const [blocked = [], cleared = []] = await Promise.all(
      [blocks, passes].map((address) => this.records.archive.find(address)),
    )
    const present = new Set(pieces.map(hashOf))
    const open = new Map(pieces.map((piece) => [hashOf(piece), piece]))
    // A block that must be confirmed stands, but its files are put to the judge all the same.
    const openToDoubtful = new Map(open)
    const answers: Answered[] = []
    for (const found of [...blocked, ...cleared]) {
      const isDoubtful = !found.isSealed && blocksNeedSeals(plan.question.options)
      const undecided = isDoubtful ? openToDoubtful : open
      const covered = coveredBy(found, present, blocked.includes(found)).flatMap(
        (hash) => undecided.get(hash) ?? [],
      )
      const answer =
        covered.length > 0 ? await this.records.answerFrom(found, request, plan) : undefined
      if (!answer) continue
      const stillApplies = ({ path }: Finding): boolean =>
        path === undefined || covered.some(({ patch }) => namesFile(path, patch))
      const isSameBatch = found.entry.batch?.patches.every((hash) => present.has(hash))
      answers.push({
        ...answer,
        findings: isSameBatch ? answer.findings : answer.findings.filter(stillApplies),
      })
      for (const hash of covered.map(hashOf)) {
        undecided.delete(hash)
        openToDoubtful.delete(hash)
      }
    }
    return { answers, unjudged: [...open.values()] }
  }

  /** Stores what a batch's votes settled. */
  async keep(
    plan: Plan,
    part: Part,
    ballot: Ballot,
    round: number,
    askedAt: number,
  ): Promise<void> {
    const { options } = plan.question
    const verdict = countVotes(ballot, options)
    // Storing it again would put a seal on what anyone could have written.
    const restsOnUnsealed = ballot.answers.some(({ isUnsealed }) => isUnsealed)
    if (!isReusable(options) || verdict.defaulted || restsOnUnsealed) return
    const answer: Answered = { ...verdict, kind: 'answered', value: verdict.answer }
    const isBlock = objects(answer, options)
    const { request, blocks, passes } = this.addressesOf(plan, round)
    // The user says that each file stands alone, so no other file's change gives a blocked one
    // another try.
    const stored = isBlock ? { ...answer, toolCalls: [], reply: withFindings(answer) } : answer
    const entry = await this.records.entryFor(stored, request, plan, askedAt)
    const pieces = isBlock ? part.pieces : part.pieces.filter(isWholePatch)
    if (!entry || pieces.length === 0) return

    const named = isBlock ? namedPieces(answer.findings, part, plan.diff) : []
    const batch = { patches: pieces.map(hashOf), named: named.map(hashOf) }
    await this.records.archive.add(
      isBlock ? blocks : passes,
      { ...entry, batch, effort: totalEffort(effortsOf(ballot.answers)) },
      answer.reply.claudeVersion,
      MOST_ENTRIES,
    )
  }

  /**
   * The addresses rest on the question alone: the request for a change of no files, with no
   * description.
   */
  private addressesOf(
    plan: Plan,
    round: number,
  ): { request: Request; blocks: string; passes: string } {
    const { change } = plan.subject
    const subject = { ...plan.subject, change: change && { ...change, files: [] } }
    const request = buildRequest({ ...plan, subject }, { pieces: [], whole: false })
    const key = [
      settingsKey(request, this.setting),
      request.substance,
      `${round}/${plan.question.options.votes}`,
    ]
    return {
      request,
      blocks: digest('blocked files', ...key),
      passes: digest('cleared files', ...key),
    }
  }
}

/** The patches that a stored batch decides, of those that are `present` in the change. */
function coveredBy({ entry }: Found, present: ReadonlySet<string>, isBlock: boolean): string[] {
  const { patches = [], named = [] } = entry.batch ?? {}
  const isUnchanged = patches.every((hash) => present.has(hash))
  // A blocked batch clears nothing, so once it changes only the files that it named stay decided.
  return isBlock && !isUnchanged ? named : [...new Set([...patches, ...named])]
}

/**
 * The files that blocking findings name: in the batch however they are spelled, and elsewhere by
 * their full path.
 */
function namedPieces(findings: readonly Finding[], batch: Part, diff: Part): Piece[] {
  const paths = findings.flatMap(({ path, severity }) =>
    path === undefined || severity === 'note' ? [] : path,
  )
  return paths.flatMap((path) => {
    // A file that moved in or changed its type has two patches, and a fix changes only the last.
    const last = diff.pieces.findLast(({ patch }) => patch.path === path)
    const exact = diff.pieces.filter(({ patch }) => patch === last?.patch)
    return exact.length > 0 ? exact : batch.pieces.filter(({ patch }) => namesFile(path, patch))
  })
}

/** The reply with the findings of all the votes that blocked. */
function withFindings({ reply, findings }: Answered): RawReply {
  return isObject(reply.structured) && findings.length > 0
    ? { ...reply, structured: { ...reply.structured, findings } }
    : reply
}
