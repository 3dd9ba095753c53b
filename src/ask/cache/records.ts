import { digest } from '../../base/digest.js'
import type { Request } from '../../plan/request.js'
import { NO_TRAIL, type Answered } from '../../verdict/answer.js'
import { contentOf, objectionIn, objects } from '../../verdict/objection.js'
import { interpret } from '../../verdict/read-answer.js'
import { loadSchemaCheck } from '../../verdict/schema.js'
import { verdictOf } from '../../verdict/verdict.js'
import type { Archive, Found } from './archive.js'
import { labelIfUnsealed } from './confirm.js'
import type { Entry } from './entry.js'
import type { Reach, Witness } from './evidence.js'

const NOT_STORED =
  'The verdict was not stored, so a re-run asks again: the files that it rests on are changing, unreadable or too many.'

/** Turns answers into entries, and entries that still hold back into answers. */
export class Records {
  /** `trustsOnlySeals` refuses even blocks that are not sealed. */
  constructor(
    readonly archive: Archive,
    private readonly witness: Witness,
    private readonly trustsOnlySeals: boolean,
  ) {}

  async entryFor(
    answer: Answered,
    { question, subject }: Request,
    reach: Reach,
    askedAt: number,
  ): Promise<Entry | undefined> {
    const isBlock = objects(answer, question.options)
    const evidence = await this.witness
      .record(answer.toolCalls, reach, isBlock, askedAt)
      .catch(() => undefined)
    if (!evidence) {
      this.archive.problems.add(NOT_STORED)
      return undefined
    }
    const { text: result, structured, model } = answer.reply
    const description =
      isBlock && isAboutDescription(answer) ? digest(subject.description ?? '') : undefined
    return {
      result,
      structured,
      model,
      evidence,
      denied: answer.denied,
      description,
      effort: answer.effort,
    }
  }

  /** A stored reply is read as a fresh one is, so today's pass-on applies to it. */
  async answerFrom(
    { entry, isSealed, claudeVersion }: Found,
    request: Request,
    reach: Reach,
  ): Promise<Answered | undefined> {
    const { options } = request.question
    const { result: text, structured, model, evidence, denied, description, effort } = entry
    if (entry.overflow) return undefined
    const toolCalls = evidence.map(([how, , path]) => ({ tool: how, path, subject: path }))
    const reply = { text, structured, model, claudeVersion }
    const trail = {
      ...NO_TRAIL,
      reply,
      cached: true,
      isUnsealed: !isSealed,
      effort,
      toolCalls,
      denied,
    }
    const read = interpret(trail, options, await loadSchemaCheck(options))
    // A blocking answer stands even if the reply that held it did not fit the schema.
    const value = objectionIn({ structured }, options)?.value
    const answer: Answered =
      read.kind === 'answered'
        ? read
        : { ...trail, kind: 'answered', ...contentOf(structured, value) }
    if (read.kind !== 'answered' && !objects(answer, options)) return undefined

    // Anyone can write an entry that has no seal, so such an entry may only block.
    const isTrusted =
      isSealed || (!this.trustsOnlySeals && verdictOf(answer, options).outcome === 'fail')
    const hasSameDescription =
      description === undefined || description === digest(request.subject.description ?? '')
    if (!isTrusted || !hasSameDescription) return undefined
    return (await this.witness.stillHolds(evidence, reach))
      ? labelIfUnsealed(answer, options)
      : undefined
  }
}

/**
 * While one blocking finding is about the code, no edit of the description could lift the block.
 */
function isAboutDescription({ findings }: Answered): boolean {
  return findings.every(({ severity, about }) => severity === 'note' || about === 'description')
}
