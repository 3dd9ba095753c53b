import { asFault, Fault } from '../base/fault.js'
import {
  describeLargest,
  oversized,
  PROMPT_LIMIT,
  type Weight,
} from '../claude/invocation/prompt.js'
import type { Patch } from '../git/diff/patch.js'
import { isGate, type Options } from '../options/derive.js'
import type { Question } from './question.js'
import { selectFor, type Selection } from './select.js'
import { fitsWindow, partSize, windowOf } from './sizing.js'
import { bytesOf, splitAt, splitBySize, wholeDiff, type Part } from './split.js'
import type { Subject } from './subject.js'

/** How one question is put about one subject. */
export interface Plan {
  question: Question
  subject: Subject
  /** The question's share of the change, if there is a change. */
  selection: Selection | undefined
  /** Why nothing is asked: the change holds nothing that the question is about. */
  skip?: string
  /** Why nothing can be asked. */
  fault?: Fault
  /** The selected files' patches, as one part. */
  diff: Part
  /** Each is a request for each vote. Empty with `skip` or `fault`. */
  parts: Part[]
  /** Slips that leave the question open to less than its author meant. */
  warnings: string[]
}

const NARROW = 'Leave generated or bulky files out with exclude, or split the change.'

/** Works out which prompts to send. One question's fault leaves the others alone. */
export async function planQuestions(
  subject: Subject,
  questions: readonly Question[],
): Promise<Plan[]> {
  const filters = questions.map(({ options }) => options)
  const selections = subject.change ? await selectFor(subject.change, filters) : []
  return Promise.all(
    questions.map((question, index) =>
      planQuestion(subjectFor(question, subject), question, selections[index]),
    ),
  )
}

/** A file's result outlasts a new description, so it must not have been swayed by the old one. */
function subjectFor({ options }: Question, subject: Subject): Subject {
  const isFileByFile = options.split === 'files' && Boolean(subject.change?.files.length)
  return isFileByFile ? { ...subject, description: undefined } : subject
}

async function planQuestion(
  subject: Subject,
  question: Question,
  selection: Selection | undefined,
): Promise<Plan> {
  const plan: Plan = { question, subject, selection, diff: wholeDiff([]), parts: [], warnings: [] }
  try {
    if (question.check?.fault) throw question.check.fault
    if (subject.change?.files.length === 0 && wouldJudgeNothing(plan)) return skipEmptyDiff(plan)
    // A policy is written for many repositories, and each has only some of its paths.
    if (!question.check?.source.fromPolicy) plan.warnings = (await selection?.deadGlobs()) ?? []
    if (selection?.files.length === 0 && hasGlobs(question.options)) {
      return { ...plan, skip: `No changed file matches ${describeGlobs(question.options)}.` }
    }
    const withDiff = { ...plan, diff: wholeDiff((await selection?.patches()) ?? []) }
    return { ...withDiff, parts: divide(withDiff) }
  } catch (error) {
    return { ...plan, fault: asFault(error) }
  }
}

function hasGlobs({ paths, exclude }: Options): boolean {
  return paths.length + exclude.length > 0
}

function wouldJudgeNothing({ question: { options }, subject }: Plan): boolean {
  return hasGlobs(options) || (isGate(options) && subject.data.length === 0)
}

function skipEmptyDiff(plan: Plan): Plan {
  const { diff } = plan.question.options
  if (plan.subject.isTag) {
    throw new Fault(
      'A pushed tag adds no commit, so there is no change to judge. Set diff, such as to LAST-TAG..HEAD.',
    )
  }
  const skip = `The diff is empty: nothing has changed since ${plan.subject.change?.from.slice(0, 7) ?? ''}.`
  const warnings =
    diff === 'auto'
      ? []
      : [`diff: ${diff} is empty, so nothing was judged. Check that it is the right range.`]
  return { ...plan, skip, warnings }
}

function describeGlobs({ paths, exclude }: Options): string {
  const wanted = paths.join(', ') || 'the paths'
  return exclude.length > 0 ? `${wanted} outside ${exclude.join(', ')}` : wanted
}

function divide(plan: Plan): Part[] {
  const { options } = plan.question
  const fixed = fixedBytes(plan)
  const diffBytes = bytesOf(plan.diff.pieces)
  const canSplit = options.split !== 'never' && diffBytes > 0
  if (fixed + (canSplit ? 0 : diffBytes) > PROMPT_LIMIT) {
    throw oversized(weigh(plan, plan.diff), plan.selection ? NARROW : 'Send less.')
  }
  if (!canSplit) return [plan.diff]
  if (options.cuts !== undefined) return splitAt(plan.diff, options.cuts.split(',').map(Number))
  const fitsWhole =
    options.split === 'auto' && fitsWindow(fixed + diffBytes, windowOf(options.model))
  return fitsWhole ? [plan.diff] : splitBySize(plan.diff.pieces, partSizeOf(plan))
}

export function partSizeOf(plan: Plan): number {
  return partSize(fixedBytes(plan), windowOf(plan.question.options.model))
}

/** What every request of the plan holds, whatever part of the diff it shows. */
function fixedWeights({ question, subject }: Plan): Weight[] {
  const texts = {
    message: question.text,
    'system-prompt': question.systemPrompt,
    'append-system-prompt': question.appendSystemPrompt,
  }
  return [
    ...Object.entries(texts).map(([name, text = '']) => ({ name, bytes: Buffer.byteLength(text) })),
    ...question.documents.map(({ name, bytes }) => ({ name, bytes: bytes.length })),
    ...subject.data.map(({ name, kind, bytes }) => ({ name: name ?? kind, bytes })),
  ]
}

export function fixedBytes(plan: Plan): number {
  return fixedWeights(plan).reduce((sum, { bytes }) => sum + bytes, 0)
}

export function patchesOf({ pieces }: Part): Patch[] {
  return [...new Set(pieces.map(({ patch }) => patch))]
}

function weigh(plan: Plan, part: Part): Weight[] {
  const files = patchesOf(part).map(({ path, bytes }) => ({ name: path, bytes }))
  return [...fixedWeights(plan), ...files].filter(({ bytes }) => bytes > 0)
}

/** Says what took the room, when a part overflowed and cannot be split. */
export function explainOverflow(plan: Plan, part: Part, fault: Fault): Fault {
  const couldSplit =
    plan.selection && plan.question.options.split === 'never' && isGate(plan.question.options)
  const advice = couldSplit
    ? 'Narrow the change with paths or exclude, or set split.'
    : 'Send less, or ask for less reading.'
  return fault.amend({}, `${fault.message} ${describeLargest(weigh(plan, part))} ${advice}`)
}
