/**
 * What it took to get an answer. It is stored with the answer, whose `usage` is nothing once it is
 * reused.
 */
export interface Effort {
  costUsd: number
  /** In milliseconds since 1970. */
  startedAt: number
  durationMs: number
}

export function costOf(efforts: readonly Pick<Effort, 'costUsd'>[]): number {
  return Number(efforts.reduce((sum, { costUsd }) => sum + costUsd, 0).toFixed(8))
}

/** Time in which several requests ran together counts once, and a wait between them not at all. */
export function totalEffort(efforts: readonly Effort[]): Effort {
  const inOrder = efforts.toSorted((a, b) => a.startedAt - b.startedAt)
  let durationMs = 0
  let countedUpTo = 0
  for (const effort of inOrder) {
    const endedAt = effort.startedAt + effort.durationMs
    durationMs += Math.max(0, endedAt - Math.max(effort.startedAt, countedUpTo))
    countedUpTo = Math.max(countedUpTo, endedAt)
  }
  return { costUsd: costOf(efforts), startedAt: inOrder[0]?.startedAt ?? 0, durationMs }
}

export function effortsOf(answers: readonly { effort?: Effort }[]): Effort[] {
  return answers.flatMap(({ effort }) => effort ?? [])
}
