import { digest } from '../base/digest.js'
import type { Material } from '../claude/invocation/build.js'
import { offeredTools } from '../claude/invocation/tools.js'
import { digestOfAll, textData, type Data } from './data.js'
import { listFiles } from './file-list.js'
import { BATCH_RULE, defaultSystemPrompt, NOTES, PART_RULE, replySchema } from './instructions.js'
import type { Plan } from './plan.js'
import { buildPrompt, type PromptParts } from './prompt.js'
import type { Question } from './question.js'
import { isLargeEnoughToSplit } from './sizing.js'
import { bytesOf, identityOf, textOf, type Part } from './split.js'
import type { Subject } from './subject.js'

const MOST_NAMES = 300

/** One question about one part. Each vote sends it once. */
export interface Request {
  question: Question
  subject: Subject
  material: Material
  /** It shows only some of the question's diff. */
  isPart: boolean
  /** If it overflows, smaller parts take its place. */
  canBeSplit: boolean
  /** The diff that the judge of a part may read from a file. */
  wholeDiff: Data | undefined
  promptBytes: number
  /**
   * Requests with the same key begin alike, so the API's cache serves `bytes` of each but the
   * first.
   */
  sharing: { key: string; bytes: number } | undefined
  /** A hash of the prompt. */
  fingerprint: string
  /** A hash of the prompt without the description, together with the whole diff. */
  substance: string
}

export function buildRequest(plan: Plan, part: Part): Request {
  const { question, subject } = plan
  const { options } = question
  const isBatch = options.split === 'files' && plan.diff.pieces.length > 0
  const isPart = !part.whole && !isBatch
  const canRead = offeredTools(options)?.length !== 0
  const wholeDiff = isPart && canRead ? diffData(plan.diff) : undefined

  const share = describeShare({ isBatch, isPart, offersWholeDiff: wholeDiff !== undefined })
  const notes = [...describeDisk(subject), ...share.notes]
  const { rules } = share
  const substantial = [...changeData(plan, part), ...subject.data]
  const data = subject.description
    ? [textData('pull-request', subject.description), ...substantial]
    : substantial
  const parts = { message: question.text, documents: question.documents, notes, rules }
  const prompt = buildPrompt(options, { ...parts, data })
  const material = materialOf(plan, prompt, data)

  const { systemPrompt = '', appendSystemPrompt = '', schema = '' } = material
  const dataBytes = data.reduce((sum, { bytes }) => sum + bytes, 0)
  const wording = JSON.stringify([rules, buildPrompt(options, { ...parts, data: [] })])
  const preamble = JSON.stringify([systemPrompt, appendSystemPrompt, schema, notes])
  const sharingKey = digest(preamble, digestOfAll(data), options.model ?? '', options.effort ?? '')
  const ownBytes = Buffer.byteLength((prompt?.own ?? '') + systemPrompt + appendSystemPrompt)
  return {
    question,
    subject,
    material,
    isPart: plan.parts.length > 1 || isPart,
    canBeSplit: options.split !== 'never' && isLargeEnoughToSplit(part),
    wholeDiff,
    promptBytes: ownBytes + (prompt?.shared ? dataBytes : 0),
    sharing: prompt?.shared && { key: sharingKey, bytes: dataBytes },
    fingerprint: digest(preamble, wording, digestOfAll(data)),
    substance: digest(
      preamble,
      wording,
      digestOfAll(substantial),
      isPart ? diffData(plan.diff).digest : '',
    ),
  }
}

interface Share {
  isBatch: boolean
  isPart: boolean
  offersWholeDiff: boolean
}

/** What the judge is told when it gets less than the whole diff. */
function describeShare({
  isBatch,
  isPart,
  offersWholeDiff,
}: Share): Pick<PromptParts, 'notes' | 'rules'> {
  if (isBatch) return { notes: [NOTES.batch], rules: [BATCH_RULE] }
  if (!isPart) return { notes: [], rules: [] }
  const notes = offersWholeDiff ? [NOTES.part, NOTES.wholeDiff] : [NOTES.part]
  return { notes, rules: [PART_RULE] }
}

function materialOf(
  { question, subject }: Plan,
  prompt: Material['prompt'],
  data: readonly Data[],
): Material {
  const { options } = question
  const mentions = ({ name = '', texts }: Data): boolean =>
    [name, ...texts].some((text) => text.includes('@'))
  return {
    cwd: subject.dir.path,
    addDirs: subject.addDirs.map(({ path }) => path),
    mcpConfigs: question.mcpConfigs,
    prompt,
    systemPrompt: question.systemPrompt ?? defaultSystemPrompt(options),
    appendSystemPrompt: question.appendSystemPrompt,
    schema: replySchema(options),
    hasData: data.length > 0,
    dataHasMention: data.some(mentions),
  }
}

function describeDisk({ change, dir }: Subject): string[] {
  if (!change) return []
  const notes = [change.onDisk ? NOTES.onDisk : NOTES.notOnDisk]
  if (dir.inRepo) notes.push(`You work in the repository's folder ${JSON.stringify(dir.inRepo)}.`)
  return notes
}

/**
 * The part's diff, and the names of the changed files that it leaves out. A file that is judged by
 * itself gets no names, since its result is reused whatever they become.
 */
function changeData({ subject, question }: Plan, part: Part): Data[] {
  if (!subject.change) return []
  const shown = new Set(part.pieces.map(({ patch }) => patch.path))
  const others = subject.change.files.filter(({ path }) => !shown.has(path))
  const diff = shown.size > 0 ? diffData(part) : textData('diff', '(no file was changed)')
  return others.length > 0 && question.options.split !== 'files'
    ? [diff, textData('other-changed-files', listFiles(others, MOST_NAMES).join('\n'))]
    : [diff]
}

const diffs = new WeakMap<Part, Data>()

function diffData(part: Part): Data {
  const { pieces } = part
  const data = diffs.get(part) ?? {
    kind: 'diff',
    texts: pieces.map(textOf),
    bytes: bytesOf(pieces),
    digest: digest(pieces.map(identityOf).join()),
  }
  diffs.set(part, data)
  return data
}
