import type { Deadline } from '../base/deadline.js'
import type { Fault } from '../base/fault.js'
import { explainOverflow, fixedBytes, partSizeOf, type Plan } from '../plan/plan.js'
import { buildRequest, type Request } from '../plan/request.js'
import { splitFurther } from '../plan/sizing.js'
import { splitBySize, type Part } from '../plan/split.js'
import { failedWith, unanswered, type Answer } from '../verdict/answer.js'
import { countVotes, majorityOf, votesWanted, type Ballot } from '../verdict/combine.js'
import type { Answers } from '../verdict/decide.js'
import { confirm, needsConfirming } from './cache/confirm.js'
import type { FileResults } from './cache/file-results.js'
import type { VerdictCache } from './cache/verdict-cache.js'
import type { Sender } from './sender.js'

/** All that was answered for one plan, and the parts that it was asked in. */
export interface Gathered extends Answers {
  parts: Part[]
  /** A hash of each prompt. */
  fingerprints: string[]
  /** With `split: files`: how many files had a stored result. */
  reusedFiles?: number
}

export interface AskerSetup {
  sender: Sender
  cache: VerdictCache
  fileResults: FileResults
  /** Throws if nothing could be asked for want of a credential. */
  requireCredential: () => void
}

/** One asking of a plan. */
export interface Round {
  deadline: Deadline
  /** Askings with different numbers are independent, and share no stored answer. */
  number: number
}

const NOTHING: Gathered = { ballots: [], superseded: [], parts: [], fingerprints: [] }

function merge(all: readonly Gathered[]): Gathered {
  return {
    ballots: all.flatMap(({ ballots }) => ballots),
    superseded: all.flatMap(({ superseded }) => superseded),
    parts: all.flatMap(({ parts }) => parts),
    fingerprints: all.flatMap(({ fingerprints }) => fingerprints),
  }
}

function overflowOf(answer: Answer): Fault | undefined {
  return answer.kind === 'failed' && answer.fault.traits.overflow ? answer.fault : undefined
}

/**
 * Gets a plan's answers: from the store where it can, else from the model, with as few votes as
 * settle each part.
 */
export class Asker {
  constructor(private readonly setup: AskerSetup) {}

  async ask(plan: Plan, round: Round): Promise<Gathered> {
    if (plan.parts.length === 0) return NOTHING
    if (plan.question.options.split !== 'files' || plan.diff.pieces.length === 0) {
      return this.askParts(plan, plan.parts, round)
    }
    const stored = await this.setup.fileResults.recall(plan, round.number)
    const batches = splitBySize(stored.unjudged, partSizeOf(plan))
    const ballots = stored.answers.map((answer) => ({ answers: [answer], votes: 1 }))
    const reusedFiles = plan.diff.pieces.length - stored.unjudged.length
    return {
      ...merge([{ ...NOTHING, ballots }, await this.askParts(plan, batches, round)]),
      reusedFiles,
    }
  }

  private async askParts(plan: Plan, parts: readonly Part[], round: Round): Promise<Gathered> {
    return merge(await Promise.all(parts.map((part) => this.askPart(plan, part, round))))
  }

  private async askPart(plan: Plan, part: Part, round: Round): Promise<Gathered> {
    const { options } = plan.question
    const request = buildRequest(plan, part)
    const askedAt = Date.now()
    const ballot = await this.collectVotes(request, round)
    const isSettled = countVotes(ballot, options).fault === undefined
    const overflow = isSettled ? undefined : ballot.answers.map(overflowOf).find(Boolean)

    if (overflow && request.canBeSplit) {
      const smaller = splitFurther(part, fixedBytes(plan), overflow.traits.overflow?.window)
      return merge([
        { ...NOTHING, superseded: ballot.answers },
        await this.askParts(plan, smaller, round),
      ])
    }

    if (options.split === 'files' && isSettled)
      await this.setup.fileResults.keep(plan, part, ballot, round.number, askedAt)
    const answers = ballot.answers.map((answer) => {
      const fault = overflowOf(answer)
      return fault ? unanswered(explainOverflow(plan, part, fault), answer) : answer
    })
    return {
      ballots: [{ ...ballot, answers }],
      superseded: [],
      parts: [part],
      fingerprints: [request.fingerprint],
    }
  }

  private async collectVotes(request: Request, round: Round): Promise<Ballot> {
    const { options } = request.question
    const ballot: Ballot = { answers: [], votes: options.votes }
    let wanted = majorityOf(options.votes)
    while (wanted > 0) {
      const numbers = Array.from({ length: wanted }, (_, index) => ballot.answers.length + index)
      ballot.answers.push(
        ...(await Promise.all(numbers.map((vote) => this.vote(request, vote, round)))),
      )
      wanted = ballot.answers.some(overflowOf) ? 0 : votesWanted(ballot, options)
    }
    return ballot
  }

  private async vote(request: Request, vote: number, { deadline, number }: Round): Promise<Answer> {
    const { options } = request.question
    const sample = `${number}.${vote}`
    const askAfresh = (): Promise<Answer> =>
      this.askAndStore(request, sample, deadline).catch(failedWith)

    const { cache } = this.setup
    // A stored block stands even when there is no credential to ask with.
    const stored = await cache.recall(request, sample).catch(failedWith)
    if (!stored) return askAfresh()
    if (!needsConfirming(stored, options)) return stored
    const sealed = await cache.recall(request, sample, 'sealed').catch(failedWith)
    return confirm(stored, sealed ?? (await askAfresh()), options)
  }

  private async askAndStore(request: Request, sample: string, deadline: Deadline): Promise<Answer> {
    const { cache, sender, requireCredential } = this.setup
    requireCredential()
    let askedAt = Date.now()
    const answer = await sender.send(request, deadline, () => (askedAt = Date.now()))
    return cache.keep(request, sample, answer, askedAt)
  }
}
