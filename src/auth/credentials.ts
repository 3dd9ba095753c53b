import type { Env } from '../base/environment.js'
import { ownSecrets } from './secret-inputs.js'

const MODEL_CREDENTIALS = [
  'ANTHROPIC_AUTH_TOKEN',
  'ANTHROPIC_API_KEY',
  'CLAUDE_CODE_OAUTH_TOKEN',
  'ANTHROPIC_FOUNDRY_API_KEY',
  'ANTHROPIC_AWS_API_KEY',
  'AWS_BEARER_TOKEN_BEDROCK',
]

const CHOOSES_PROVIDER = /^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|GATEWAY|ANTHROPIC_\w+)$/
const OTHER_WAYS_IN = /^ANTHROPIC_(FEDERATION_RULE_ID|PROFILE|CUSTOM_HEADERS)$/

export const GITHUB_TOKENS = [
  'GITHUB_TOKEN',
  'GH_TOKEN',
  'GITHUB_ENTERPRISE_TOKEN',
  'GH_ENTERPRISE_TOKEN',
]

/** Anything shorter is a placeholder, and removing it would damage ordinary words. */
const SHORTEST_SECRET = 8
/** A name that only sounds secret often holds a word, as in `POSTGRES_PASSWORD=postgres`. */
const SHORTEST_GUESSED_SECRET = 20

const SECRET_ENDINGS = [
  'TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|_PASS|_PAT|_AUTH|AUTH_CONFIG',
  'JWT(_V\\d)?|CONNECTION_?STRING|WEBHOOK(_URL)?|(?<!APPLICATION_)CREDENTIALS?',
  '(API|ACCESS|ACCOUNT|DEPLOY|ENCRYPTION|LICENSE|MASTER|PRIVATE|SECRET|SIGNING|SSH)_?KEY',
]
const SOUNDS_SECRET = new RegExp(`(${SECRET_ENDINGS.join('|')})$`, 'i')
const PASSWORD_IN_URL = /:\/\/[^\s/@:]*:([^\s/@]+)@/

export function isModelCredential(name: string): boolean {
  return MODEL_CREDENTIALS.includes(name)
}

export function canReachModel(env: Env): boolean {
  return Object.entries(env).some(
    ([name, value]) =>
      isOn(value) &&
      (isModelCredential(name) || CHOOSES_PROVIDER.test(name) || OTHER_WAYS_IN.test(name)),
  )
}

/** Claude Code prefers a key or a cloud provider to federation. */
export function usesFederation(env: Env): boolean {
  const isPreferred = (name: string): boolean =>
    isModelCredential(name) || CHOOSES_PROVIDER.test(name)
  const hasOtherWay = Object.entries(env).some(([name, value]) => isOn(value) && isPreferred(name))
  return Boolean(env.ANTHROPIC_FEDERATION_RULE_ID) && !hasOtherWay
}

/** A model credential that is the same from job to job, if there is one. */
export function stableCredential(env: Env): string | undefined {
  const longLivedAws =
    env.CLAUDE_CODE_USE_BEDROCK && !env.AWS_SESSION_TOKEN ? env.AWS_SECRET_ACCESS_KEY : undefined
  const values = [...MODEL_CREDENTIALS.map((name) => env[name]), longLivedAws]
  return values.filter((value) => value && value.length >= SHORTEST_SECRET).join('\n') || undefined
}

/** Every value that must not appear in what clr writes. */
export function secretsOf(env: Env, githubToken?: string): string[] {
  const known = [...MODEL_CREDENTIALS, ...GITHUB_TOKENS]
    .map((name) => env[name])
    .concat(githubToken, ownSecrets(env))
  const headers =
    env.ANTHROPIC_CUSTOM_HEADERS?.split('\n').map((header) =>
      header.trim().split(/[:\s]/).at(-1),
    ) ?? []
  const guessed = Object.entries(env).map(([name, value = '']) => guessSecret(name, value))
  const atLeast = (length: number, values: (string | undefined)[]): string[] =>
    values.map((value) => value?.trim() ?? '').filter((value) => value.length >= length)
  return [
    ...atLeast(SHORTEST_SECRET, known),
    ...atLeast(SHORTEST_GUESSED_SECRET, [...headers, ...guessed]),
  ]
}

function guessSecret(name: string, value: string): string | undefined {
  if (SOUNDS_SECRET.test(name)) return value
  // The sandbox puts its own proxy in these, and hiding them would cut commands off from it.
  if (/_PROXY$/i.test(name)) return undefined
  return PASSWORD_IN_URL.exec(value)?.[1]
}

export function isOn(value: string | undefined): boolean {
  return Boolean(value) && !/^(0|false)$/i.test(value ?? '')
}

const ADVICE_BY_VARIABLE = {
  CLAUDE_CODE_USE_BEDROCK:
    'Check the AWS credentials and region, and that they may invoke the model on Bedrock.',
  CLAUDE_CODE_USE_VERTEX:
    'Check the Google Cloud credentials, ANTHROPIC_VERTEX_PROJECT_ID and CLOUD_ML_REGION.',
  CLAUDE_CODE_USE_FOUNDRY:
    'Check ANTHROPIC_FOUNDRY_RESOURCE, and ANTHROPIC_FOUNDRY_API_KEY or the Azure sign-in.',
  ANTHROPIC_AUTH_TOKEN: "Check the gateway's ANTHROPIC_AUTH_TOKEN and ANTHROPIC_BASE_URL.",
}

export const FEDERATION_ADVICE =
  'Check federation-rule-id, organization-id, service-account-id and workspace-id, and that the rule ' +
  "accepts this job's repository, event and oidc-audience."

/** What to check when the provider that `env` chooses takes no credential. */
export function credentialAdvice(env: Env): string {
  if (usesFederation(env)) return FEDERATION_ADVICE
  const chosen = Object.entries(ADVICE_BY_VARIABLE).find(([name]) => isOn(env[name]))
  return (
    chosen?.[1] ??
    'Check anthropic-api-key (ANTHROPIC_API_KEY) or claude-code-oauth-token (CLAUDE_CODE_OAUTH_TOKEN).'
  )
}
