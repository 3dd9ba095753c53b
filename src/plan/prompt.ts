import { digest } from '../base/digest.js'
import type { Prompt } from '../claude/invocation/prompt.js'
import { isGate, type Options } from '../options/derive.js'
import type { Document } from '../workspace/documents.js'
import { fenceData, type Data } from './data.js'
import { describeAnswers } from './instructions.js'

export interface PromptParts {
  message: string | undefined
  documents: readonly Document[]
  data: Data[]
  /** clr's own remarks about the data. */
  notes: string[]
  /** What clr adds to a gate's question. */
  rules: string[]
}

export function buildPrompt(options: Options, parts: PromptParts): Prompt | undefined {
  if (parts.message === undefined && parts.data.length === 0) return undefined
  const whole = { ...parts, message: withDocuments(parts) }
  const prompt =
    options.judgesChanges && isGate(options)
      ? dataFirst(options, whole)
      : messageFirst(options, whole)
  const needsUltrathink = !options['no-ultrathink'] && !prompt.own.trimEnd().endsWith('ultrathink')
  return needsUltrathink ? { ...prompt, own: `${prompt.own}\n\nultrathink` } : prompt
}

function withDocuments({ message, documents }: PromptParts): string | undefined {
  if (documents.length === 0) return message
  const tag = `rules-${digest(...documents.map(({ text }) => text)).slice(0, 24)}`
  const introduction = `Each <${tag}> block below holds the team's own rules. Where a file on disk differs, these count.`
  const blocks = documents.map(
    ({ name, text }) => `<${tag} name=${JSON.stringify(name)}>\n${text}\n</${tag}>`,
  )
  return [message, introduction, ...blocks].filter(Boolean).join('\n\n')
}

/**
 * Claude Code runs a prompt that starts with / as a command of its own, and exits 0 without asking
 * the model.
 */
function asRequest(message: string): string {
  return `Request:\n${message}`
}

/**
 * The data is the same for every check and vote, and the API's cache serves only what comes first.
 */
function dataFirst(options: Options, { message = '', data, notes, rules }: PromptParts): Prompt {
  const own = [asRequest(message), describeAnswers(options), ...rules].join('\n\n')
  if (data.length === 0) return { own }
  return {
    shared: [...fenceData(data, notes), '\n\nThat was all the data. The request follows.'],
    own,
  }
}

function messageFirst(options: Options, { message, data, notes }: PromptParts): Prompt {
  const [only] = data
  // With no message, piped text is the prompt, as it is for Claude Code itself.
  if (message === undefined && data.length === 1 && only?.kind === 'stdin')
    return { own: only.texts.join('') }
  const fenced = fenceData(data, notes).join('')
  if (message === undefined) return { own: fenced }
  const request = options.literalPrompt ? asRequest(message) : message
  if (data.length === 0) return { own: request }
  return {
    own: [request, fenced, 'That was all the data. Now respond to the request at the top.'].join(
      '\n\n',
    ),
  }
}
