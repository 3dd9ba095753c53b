import { at, parseJson } from '../base/json.js'
import { matchAnswer, normalAnswer } from './answers.js'
import type { Options } from './derive.js'
import { evaluationRules } from './evaluation.js'
import type { Name } from './table.js'

interface Context {
  label: (name: Name) => string
  isSet: (name: Name) => boolean
  /** No value was refused, so one that is absent was really not given. */
  complete: boolean
}

const EXCLUSIVE: [Name, Name][] = [
  ['message', 'message-file'],
  ['system-prompt', 'system-prompt-file'],
  ['append-system-prompt', 'append-system-prompt-file'],
  ['checks', 'message'],
  ['checks', 'message-file'],
  ['checks', 'json-schema'],
  ['checks', 'session-dir'],
]

/** What is wrong with parameters that are each valid alone. */
export function brokenRules(options: Options, context: Context): string[] {
  return [
    ...conflicts(options, context),
    ...strayAnswers(options, context),
    ...evaluationRules(options, context),
    ...(context.complete ? gaps(options, context) : []),
  ]
}

function* conflicts(options: Options, { label, isSet }: Context): Generator<string> {
  const both = (a: Name, b: Name): string =>
    `${label(a)} cannot be used with ${label(b)}. Drop one of them.`
  for (const [a, b] of EXCLUSIVE) if (isSet(a) && isSet(b)) yield both(a, b)
  if (options.print && options.interactive) yield both('print', 'interactive')
  if (options.votes > 1 && isSet('session-dir')) yield both('votes', 'session-dir')
  if (options.votes > 1 && !options['new-session'])
    yield `${label('votes')} are independent, so they need new-session.`
  if (options['no-stdin'] && options.file.includes('-'))
    yield `${label('file')} - reads stdin, which ${label('no-stdin')} turns off.`
  if (options.keyless) yield `${label('keyless')} is for clr init. A run takes federation-rule-id.`
  if (options.interactive && options.unattended)
    yield `${label('interactive')} needs the local profile.`
  if (options.tools.length > 1 && options.tools.some((tool) => tool.toLowerCase() === 'none')) {
    yield `${label('tools')}: none cannot be listed with other tools.`
  }
  if (options.checks.length > 0 && !options.judgesChanges)
    yield `${label('profile')}: checks always run in the ci profile.`
  if (
    options['output-format'] === 'stream-json' &&
    (options.checks.length > 0 || options.votes > 1)
  ) {
    yield `${label('output-format')}: stream-json follows one conversation, so it cannot be used with checks or votes.`
  }
  if (
    options['override-by'].length > 1 &&
    !options['override-by'].every((item) => item.startsWith('@'))
  ) {
    yield `${label('override-by')} takes one role, or a list of @logins.`
  }
  if (options.split === 'never') return
  const isOneConversation =
    isSet('session-dir') || !options['new-session'] || options['output-format'] === 'stream-json'
  if (!options.judgesChanges) yield `${label('split')} needs the ci profile.`
  else if (isOneConversation) {
    yield `${label('split')} asks about each part afresh, so it cannot be used with a saved conversation or stream-json.`
  }
}

function* strayAnswers(options: Options, { label }: Context): Generator<string> {
  const { expect, 'expect-strategy': strategy } = options
  if (expect.length === 0) return
  const outside = (name: Name, answer: string): string =>
    `${label(name)}: ${JSON.stringify(answer)} is not one of the expected answers (${expect.join('|')}).`
  if (expect.includes('*'))
    yield `${label('expect')} lists the valid answers, so it cannot be *. Use pass-on for that.`
  else if (new Set(expect.map(normalAnswer)).size < expect.length) {
    yield `${label('expect')} lists the same answer twice: ${expect.join('|')}.`
  }
  for (const answer of options['pass-on'])
    if (!expect.includes(answer)) yield outside('pass-on', answer)
  if (typeof strategy === 'object' && !matchAnswer(strategy.fallback, expect))
    yield outside('expect-strategy', strategy.fallback)
  const properties = at(parseJson(options['json-schema'] ?? ''), 'properties')
  if (properties !== undefined && at(properties, 'answer') === undefined) {
    yield `${label('json-schema')} has no "answer" property for ${label('expect')} to check. Add one.`
  }
}

function* gaps(options: Options, { label, isSet }: Context): Generator<string> {
  const filter = (['paths', 'exclude'] as const).find(isSet)
  if (filter && options.diff === 'none')
    yield `${label(filter)} narrows the diff, and there is none. Set diff to auto, a ref or A..B.`
  if (options.checks.length > 0) return
  if (options.list)
    yield `${label('list')} lists checks. Use "clr check --list", or set the checks input.`
  if (options.unattended && !isSet('message') && !isSet('message-file')) {
    yield `The ci profile needs a message. Set ${label('message')}, ${label('message-file')} or ${label('checks')}.`
  }
  if (options.expect.length > 0) return
  const needsExpect = {
    'pass-on': isSet('pass-on'),
    votes: options.votes > 1,
    'override-by': isSet('override-by'),
    split: options.split !== 'never',
    'expect-strategy': options['expect-strategy'] !== 'fail',
  }
  for (const [name, needs] of Object.entries(needsExpect)) {
    if (needs) yield `${label(name as Name)} needs ${label('expect')}, such as yes|no.`
  }
}
