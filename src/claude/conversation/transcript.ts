import {
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import type { Conversation } from '../invocation/build.js'
import { numberAt, parseJson, stringAt } from '../../base/json.js'
import type { Redact } from '../../auth/redact.js'
import type { Storage } from './storage.js'

/**
 * Claude Code reports a continued conversation's cost from its very start. This is what came
 * before.
 */
export async function earlierCost(
  conversation: Conversation,
): Promise<{ sessionId?: string; costUsd: number }> {
  if (conversation.start === 'new') return { costUsd: 0 }
  const start = Math.max(0, statSync(conversation.transcript).size - 2 ** 20)
  const lines = (await text(createReadStream(conversation.transcript, { start }))).split('\n')
  const state = parseJson(lines.findLast((line) => line.startsWith('{"type":"cost-state"')) ?? '')
  return { sessionId: stringAt(state, 'sessionId'), costUsd: numberAt(state, 'totalCostUSD') ?? 0 }
}

/**
 * Leaves the conversation in session-dir and only there, without any credential that a tool
 * printed.
 */
export async function keepTranscript(
  conversation: Conversation,
  { own, sessionDir }: Storage,
  redact: Redact,
): Promise<void> {
  const source =
    conversation.start === 'new'
      ? conversation.id && join(own, `${conversation.id}.jsonl`)
      : conversation.transcript
  if (sessionDir === undefined || !source || !existsSync(source)) return
  const target = join(sessionDir, basename(source))
  const draft = `${target}.${process.pid}.tmp`
  mkdirSync(sessionDir, { recursive: true })
  await pipeline(
    async function* () {
      for await (const line of createInterface({ input: createReadStream(source) }))
        yield `${redact(line)}\n`
    },
    createWriteStream(draft, { mode: 0o600 }),
  )
  renameSync(draft, target)
  if (source !== target) rmSync(source)
}
