import { at, isObject, parseJson, stringAt } from '../base/json.js'
import { clip } from '../base/text.js'
import type { Statement } from '../claude/events/dialogue.js'
import { matchAnswer } from '../options/answers.js'
import { announcedPassOn, blockingAnswers, isGate, type Options } from '../options/derive.js'
import { replySchema } from '../plan/instructions.js'
import type { Answered } from './answer.js'
import { stripFences } from './fences.js'
import { hasBlocker, readFindings } from './findings.js'

/** What a statement says, without the facts of the request that it came from. */
export type Content = Pick<Answered, 'value' | 'reason' | 'findings'>

/**
 * A blocking answer from anywhere in a conversation. Asking until the model gives way must not
 * work.
 */
export interface Objection extends Content {
  structured: unknown
}

/** The judge was told that this would block. */
export function objects({ value, findings }: Content, options: Options): boolean {
  return hasBlocker(findings) || (value !== undefined && !announcedPassOn(options).includes(value))
}

/** The `answer` of a structured reply, as text. */
export function givenAnswer(structured: unknown): string {
  const answer = at(structured, 'answer')
  return ['string', 'number', 'boolean'].includes(typeof answer) ? String(answer) : ''
}

export function contentOf(structured: unknown, value: string | undefined): Content {
  return { value, reason: stringAt(structured, 'reason') ?? '', findings: readFindings(structured) }
}

export function objectionIn(statement: Statement, options: Options): Objection | undefined {
  if (!isGate(options)) return undefined
  const structured =
    'text' in statement
      ? fromText(statement, options)
      : fromMisshapen(statement.structured, options)
  const given = givenAnswer(structured)
  const content = contentOf(
    structured,
    matchAnswer(given, options.expect) ?? answerIn(given, blockingAnswers(options)),
  )
  const deniesOnlyAnswer =
    options.expect.length === 1 && given !== '' && content.value === undefined
  return objects(content, options) || deniesOnlyAnswer ? { ...content, structured } : undefined
}

/** Reads text that stands where a structured reply should. */
function fromText(
  { text, isAside }: { text: string; isAside: boolean },
  options: Options,
): unknown {
  if (replySchema(options) === undefined) return { answer: matchAnswer(text, options.expect) }
  // A failed parse keeps its text in memory for a long while, and most text is not JSON.
  const unfenced = stripFences(text)
  const json = /^\s*\{/.test(unfenced) ? parseJson(unfenced) : undefined
  if (givenAnswer(json) !== '') return json
  const against = answersAgainst(options)
  return {
    reason: clip(text, 2000),
    answer: isAside ? matchAnswer(text, against) : answerIn(text, against),
  }
}

/** Finds a blocking answer in a structured reply that has it in the wrong place or form. */
function fromMisshapen(structured: unknown, options: Options): unknown {
  if (matchAnswer(givenAnswer(structured), options.expect) !== undefined) return structured
  const spelled = JSON.stringify(structured ?? '').replace(/\b(true|false)\b/g, (word) =>
    word === 'true' ? 'yes' : 'no',
  )
  const answer = labelledAnswerIn(spelled, blockingAnswers(options))
  return answer === undefined ? structured : { ...(isObject(structured) && structured), answer }
}

function answersAgainst(options: Options): string[] {
  // With one expected answer no other is listed, so the usual opposite stands in.
  const opposites = ['yes', 'no'].filter(
    (word) => options.expect.length === 1 && !matchAnswer(word, options.expect),
  )
  return [...blockingAnswers(options), ...opposites]
}

/**
 * The one of `answers` that the text opens or closes with, as in "No. It drops a table", but not
 * "No problems found".
 */
function answerIn(text: string, answers: readonly string[]): string | undefined {
  const trimmed = text.trim()
  const [opening = ''] = trimmed.slice(0, 200).split(/[.,:;!\n]|\s[-–(]|—/, 1)
  const ending = trimmed.slice(-200).replace(/[\s.!*_`"]+$/, '')
  const closing = ending.split(/[.:!\n]|\b(?:answer|verdict) is/i).at(-1) ?? ''
  return (
    matchAnswer(opening, answers) ??
    matchAnswer(closing, answers) ??
    labelledAnswerIn(trimmed, answers)
  )
}

/** As in `Verdict: no`, `"answer": ["no"]` or `<parameter name="answer">no`. */
function labelledAnswerIn(text: string, answers: readonly string[]): string | undefined {
  const labels = text.matchAll(
    /\b(?:answer|verdict)[*_"\\]{0,3}(?:[:>]| is)[\s[]{0,9}([^.,;\n<}\]\\]{1,60})/gi,
  )
  for (const [, words = ''] of labels) {
    const answer = matchAnswer(words, answers)
    if (answer !== undefined) return answer
  }
  return undefined
}
