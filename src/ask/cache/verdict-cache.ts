import { digest } from '../../base/digest.js'
import { Fault } from '../../base/fault.js'
import type { Log } from '../../base/log.js'
import type { Request } from '../../plan/request.js'
import { NO_TRAIL, unanswered, type Answer, type Answered } from '../../verdict/answer.js'
import { objects } from '../../verdict/objection.js'
import type { Launcher } from '../launcher.js'
import type { Found } from './archive.js'
import { needsConfirming } from './confirm.js'
import type { Reach } from './evidence.js'
import { isReusable, settingsKey } from './key.js'
import type { Records } from './records.js'

/** An address keeps an answer for each state of the files that the judge read, up to this many. */
const MOST_ENTRIES = 50

const WAS_TOO_LARGE = 'An earlier run found this too large for the model.'

/**
 * Stored answers, one for each vote. Blocks and passes have addresses of their own and blocks are
 * looked for first, so no later or concurrent pass replaces a block.
 */
export class VerdictCache {
  constructor(
    private readonly records: Records,
    private readonly launcher: Launcher,
    private readonly log: Log,
  ) {}

  /** `from` can leave out the entries that have no seal. */
  async recall(
    request: Request,
    sample: string,
    from: 'all' | 'sealed' = 'all',
  ): Promise<Answer | undefined> {
    if (!isReusable(request.question.options)) return undefined
    const { blocks, passes } = this.addressesOf(request, sample)
    const find = async (address: string): Promise<Found[]> => {
      const found = await this.records.archive.find(address)
      return found.filter(({ isSealed }) => isSealed || from === 'all')
    }
    const [atBlocks, atPasses] = await Promise.all([find(blocks), find(passes)])
    // The parts of a change that overflowed may hold a block, so that too comes before a pass.
    const answer =
      (await this.firstValid(atBlocks, request)) ??
      overflowIn(atBlocks, request) ??
      (await this.firstValid(atPasses, request))
    const { check, options } = request.question
    if (answer?.kind === 'answered' && !needsConfirming(answer, options)) {
      const prompt = request.fingerprint.slice(0, 16)
      this.log.status(check?.name, `Reusing the stored verdict (prompt ${prompt})`)
    }
    return answer
  }

  /**
   * Stores a fresh answer, and returns the one that counts: a block that another run stored
   * meanwhile comes first.
   */
  async keep(request: Request, sample: string, fresh: Answer, askedAt: number): Promise<Answer> {
    const { options } = request.question
    const effort = {
      costUsd: fresh.usage.costUsd,
      startedAt: askedAt,
      durationMs: Date.now() - askedAt,
    }
    const answer = { ...fresh, effort }
    if (!isReusable(options)) return answer
    const { archive } = this.records
    const { blocks, passes } = this.addressesOf(request, sample)
    if (answer.kind !== 'answered') {
      const { overflow } = answer.fault.traits
      if (!overflow || !request.canBeSplit) return answer
      await archive.add(
        blocks,
        { result: '', evidence: [], denied: [], overflow, effort },
        answer.reply.claudeVersion,
        MOST_ENTRIES,
      )
      return answer
    }

    const isBlock = objects(answer, options)
    const overtaken = isBlock
      ? undefined
      : await this.firstValid(await archive.find(blocks), request)
    // The pass confirms a block that has no seal, so it is kept to spare the next run the asking.
    const isWorthKeeping = !overtaken || needsConfirming(overtaken, options)
    const entry =
      isWorthKeeping &&
      (await this.records.entryFor(answer, request, this.reachOf(request), askedAt))
    if (entry)
      await archive.add(isBlock ? blocks : passes, entry, answer.reply.claudeVersion, MOST_ENTRIES)
    return overtaken ? { ...overtaken, usage: answer.usage, effort, cached: false } : answer
  }

  private async firstValid(
    found: readonly Found[],
    request: Request,
  ): Promise<Answered | undefined> {
    for (const item of found) {
      const answer = await this.records.answerFrom(item, request, this.reachOf(request))
      if (answer) return answer
    }
    return undefined
  }

  private reachOf(request: Request): Reach {
    const { subject, wholeDiff } = request
    const folder = (): string | undefined => this.launcher.diffFolderFor(request)
    return { subject, wholeDiff: wholeDiff && { folder, digest: wholeDiff.digest } }
  }

  private addressesOf(request: Request, sample: string): { blocks: string; passes: string } {
    const settings = settingsKey(request, this.launcher.setup.setting)
    return {
      blocks: digest('block', settings, request.substance, sample),
      passes: digest('pass', settings, request.fingerprint, sample),
    }
  }
}

/** Asking about the whole again would be a second try for a change whose parts were judged. */
function overflowIn(found: readonly Found[], { question }: Request): Answer | undefined {
  const stored = found.find(({ entry }) => entry.overflow)
  if (!stored || question.options.split === 'never') return undefined
  const { overflow, effort } = stored.entry
  const window = Number(overflow?.window) || undefined
  const fault = new Fault(WAS_TOO_LARGE, { errorClass: 'validation', overflow: { window } })
  const trail = { ...NO_TRAIL, cached: true }
  return { ...unanswered(fault, trail), effort, isUnsealed: !stored.isSealed }
}
