export type Redact = (text: string) => string

const TOKEN_SHAPES = [
  'sk-ant-[a-z]+\\d\\d-[\\w-]{32,}',
  '\\bgh[pousr]_[A-Za-z0-9]{36,}',
  '\\bgithub_pat_\\w{40,}',
]

const CREDENTIAL_SHAPE = new RegExp(
  [...TOKEN_SHAPES, '-----BEGIN [A-Z ]*PRIVATE KEY', '^eyJ[\\w-]+\\.eyJ'].join('|'),
)

/** Whether a value is, by its shape, a known token, a private key or a JSON web token. */
export function looksLikeCredential(value: string): boolean {
  return CREDENTIAL_SHAPE.test(value)
}

/**
 * Replaces the given secrets, their usual encodings and anything shaped like a known token with
 * `***`.
 */
export function redactor(secrets: readonly string[]): Redact {
  let pattern: RegExp | undefined
  return (text) => text.replace((pattern ??= compile(secrets)), '***')
}

/**
 * A redactor that can be told of secrets that arrive during the run. Those are many and long, so
 * get no pattern.
 */
export function growingRedactor(first: readonly string[]): {
  redact: Redact
  addSecret: (secret: string) => void
} {
  const redactFirst = redactor(first)
  const later: string[] = []
  return {
    redact: (text) =>
      later.reduce((rest, secret) => rest.replaceAll(secret, '***'), redactFirst(text)),
    addSecret: (secret) => void later.push(secret),
  }
}

function compile(secrets: readonly string[]): RegExp {
  const literals = [...new Set(secrets.flatMap(spellings))]
    .sort((a, b) => b.length - a.length)
    .map((literal) => literal.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  return new RegExp([...literals, ...TOKEN_SHAPES].join('|'), 'g')
}

function spellings(secret: string): string[] {
  // Base64 spells the same bytes in three ways, by their offset. The ends depend on the neighbours.
  const base64 = [0, 1, 2].map((offset) => {
    const bytes = Buffer.from(' '.repeat(offset) + secret)
    return bytes
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3))
  })
  return [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret), ...base64]
}
