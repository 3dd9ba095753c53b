import { matchAnswer } from './answers.js'
import type { Name, Profile, Values } from './table.js'

/** The parameters with every default filled in. */
export interface Options extends Values {
  readonly profile: Profile
  readonly diff: string
  readonly 'output-format': NonNullable<Values['output-format']>
}

/** Works out the defaults that depend on other parameters. */
export function derive(values: Values, profile: Profile, isSet: (name: Name) => boolean): Options {
  const ci = profile === 'ci'
  const suite = values.checks.length > 0
  const hasPrompt = values.message !== undefined || values['message-file'] !== undefined || values.file.length > 0
  const print = values.print || (!values.interactive && (ci || hasPrompt))
  const forgetful = values.votes > 1 || (ci && values['session-dir'] === undefined)
  const judgesChange = suite || (ci && values.expect.length > 0 && values.file.length === 0)
  return {
    ...values,
    profile,
    print,
    diff: values.diff?.replace(/^(auto|none)$/i, (word) => word.toLowerCase()) ?? (judgesChange ? 'auto' : 'none'),
    timeout: print || isSet('timeout') ? values.timeout : 0,
    'new-session': isSet('new-session') ? values['new-session'] : forgetful,
    'no-persist': isSet('no-persist') ? values['no-persist'] : forgetful,
    'output-format': values['output-format'] ?? (values['output-style'] === 'raw' ? 'text' : 'summary'),
    'pass-on': passingAnswers(values, ci),
  }
}

function passingAnswers({ expect, 'pass-on': passOn }: Values, ci: boolean): string[] {
  if (passOn.length === 0) return ci ? expect.slice(0, 1) : expect
  return passOn.flatMap((answer) =>
    answer === '*' && expect.length > 0 ? expect : (matchAnswer(answer, expect) ?? answer),
  )
}
