import { matchAnswer } from './answers.js'
import { CAPABILITIES, type Capabilities } from './capabilities.js'
import type { Name, Profile, Values } from './table.js'

/** The parameters with every default filled in. */
export interface Options extends Values, Readonly<Capabilities> {
  readonly profile: Profile
  readonly diff: string
  readonly split: NonNullable<Values['split']>
  readonly 'output-format': NonNullable<Values['output-format']>
}

/** Works out the defaults that depend on other parameters. */
export function derive(values: Values, profile: Profile, isSet: (name: Name) => boolean): Options {
  const capabilities = CAPABILITIES[profile]
  const { unattended, judgesChanges } = capabilities
  const hasPrompt =
    values.message !== undefined || values['message-file'] !== undefined || values.file.length > 0
  const print = values.print || (!values.interactive && (unattended || hasPrompt))
  const keepsNoConversation =
    values.votes > 1 || (unattended && values['session-dir'] === undefined)
  const newSession = isSet('new-session') ? values['new-session'] : keepsNoConversation
  const isChangeGate = values.checks.length > 0 || (judgesChanges && values.expect.length > 0)
  const passOn = passingAnswers(values, capabilities)
  const canBlock =
    values.expect.some((answer) => !passOn.includes(answer)) || values.expect.length === 1
  const isIndependent = newSession && values['session-dir'] === undefined
  const splitsByDefault =
    judgesChanges && canBlock && isIndependent && values['json-schema'] === undefined
  return {
    ...values,
    ...capabilities,
    profile,
    print,
    diff:
      values.diff?.replace(/^(auto|none)$/i, (word) => word.toLowerCase()) ??
      (isChangeGate ? 'auto' : 'none'),
    split:
      values.split ??
      (splitsByDefault && values['output-format'] !== 'stream-json' ? 'auto' : 'never'),
    timeout: print || isSet('timeout') ? values.timeout : 0,
    'new-session': newSession,
    'no-persist': isSet('no-persist') ? values['no-persist'] : keepsNoConversation,
    'output-format':
      values['output-format'] ?? (values['output-style'] === 'raw' ? 'text' : 'summary'),
    'pass-on': passOn,
  }
}

function passingAnswers(
  { expect, 'pass-on': typed }: Values,
  capabilities: Capabilities,
): string[] {
  if (typed.length === 0) return defaultPassOn(expect, capabilities)
  if (typed.includes('*') && expect.length > 0) return [...expect, ...strangers(typed, expect)]
  return typed.map((answer) => matchAnswer(answer, expect) ?? answer)
}

/** Kept so that the rules can refuse them. */
function strangers(typed: readonly string[], expect: readonly string[]): string[] {
  return typed.filter((answer) => answer !== '*' && matchAnswer(answer, expect) === undefined)
}

function defaultPassOn(expect: string[], { judgesChanges }: Capabilities): string[] {
  return judgesChanges ? expect.slice(0, 1) : expect
}

export function isGate(options: Options): boolean {
  return options.expect.length > 0
}

/** clr itself asks for `{reason, findings, answer}`. */
export function asksForVerdict(options: Options): boolean {
  return options.judgesChanges && isGate(options) && options['json-schema'] === undefined
}

export function passesEveryAnswer({ expect, 'pass-on': passOn }: Options): boolean {
  return expect.length > 1 && expect.every((answer) => passOn.includes(answer))
}

/**
 * The answers that the judge is told will pass. A trial with `pass-on: '*'` asks exactly what the
 * real gate will.
 */
export function announcedPassOn(options: Options): string[] {
  const passing = passesEveryAnswer(options)
    ? defaultPassOn(options.expect, options)
    : options['pass-on']
  return options.expect.filter((answer) => passing.includes(answer))
}

/** The expected answers that the judge is told will block. */
export function blockingAnswers(options: Options): string[] {
  const passing = announcedPassOn(options)
  return options.expect.filter((answer) => !passing.includes(answer))
}
