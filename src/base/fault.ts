import { tmpdir } from 'node:os'

export const ERROR_CLASSES = [
  'transient',
  'account',
  'auth',
  'service',
  'process',
  'validation',
  'runner',
  'unknown',
] as const

export type ErrorClass = (typeof ERROR_CLASSES)[number]

export const EXIT = { ok: 0, error: 1, invalid: 3, deadline: 4, fail: 5 } as const

export interface FaultTraits {
  errorClass: ErrorClass
  /** The exit code that this failure has if it ends the run. */
  exitCode: number
  /** Asking again could end differently. Whether clr does is up to the retry parameters. */
  repeatable: boolean
  /** The model was out of reach for a reason that the change under review cannot cause. */
  unreachable: boolean
  /** The server asked for at least this long a wait before the next request. */
  retryAfterMs?: number
  /**
   * The conversation did not fit the model's window, whose size in tokens is given if it is known.
   */
  overflow?: { window?: number }
}

const DEFAULT_TRAITS: FaultTraits = {
  errorClass: 'runner',
  exitCode: EXIT.error,
  repeatable: false,
  unreachable: false,
}

/** An expected failure. Its message says what happened and what to do next. */
export class Fault extends Error {
  readonly traits: FaultTraits

  constructor(message: string, traits: Partial<FaultTraits> = {}) {
    super(message)
    this.traits = { ...DEFAULT_TRAITS, ...traits }
  }

  /** The same failure, reworded or with other traits. */
  amend(traits: Partial<FaultTraits>, message: string = this.message): Fault {
    return new Fault(message, { ...this.traits, ...traits })
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

export function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error
  const advice = codeOf(error) === 'ENOSPC' ? `. Free some room, above all in ${tmpdir()}.` : ''
  return new Fault(messageOf(error) + advice)
}
