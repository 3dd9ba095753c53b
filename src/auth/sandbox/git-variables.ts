// git takes settings from variables too. It stops if one of a numbered pair is missing, so a
// setting that holds a credential is replaced, where any other variable would be hidden.
import type { Env } from '../../base/environment.js'
import { holdsCredential } from './git-config.js'

const NUMBERED = /^GIT_CONFIG_(?:KEY|VALUE)_(\d+)$/
/** One setting in GIT_CONFIG_PARAMETERS, which is quoted as for a shell. */
const QUOTED_SETTING = /(?:'[^']*'|\\.|[^\s'\\])+/g

/** The variables to set so that git keeps every setting but those that hold a credential. */
export function gitVariablesWithoutCredentials(
  env: Env,
  holdsSecret: (text: string) => boolean,
): Record<string, string> {
  const isCredential = (setting: string): boolean =>
    /\.extraheader/i.test(setting) || holdsCredential(setting) || holdsSecret(setting)
  const set: Record<string, string> = {}

  for (const number of Object.keys(env).flatMap((name) => NUMBERED.exec(name)?.[1] ?? [])) {
    const key = `GIT_CONFIG_KEY_${number}`
    const value = `GIT_CONFIG_VALUE_${number}`
    if (!isCredential(`${env[key] ?? ''}=${env[value] ?? ''}`)) continue
    set[key] = 'clr.hidden'
    set[value] = 'true'
  }

  const settings = env.GIT_CONFIG_PARAMETERS?.match(QUOTED_SETTING) ?? []
  const kept = settings.filter((setting) => !isCredential(setting))
  if (kept.length < settings.length) set.GIT_CONFIG_PARAMETERS = kept.join(' ')
  return set
}
