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
  errorClass?: ErrorClass
  exitCode?: number
  /** Asking again could end differently. Whether clr does is up to the retry parameters. */
  repeatable?: boolean
  /** The model was out of reach for a reason that the change under review cannot cause. */
  unreachable?: boolean
}

/** An expected failure. Its message says what happened and what to do next. */
export class Fault extends Error {
  readonly errorClass: ErrorClass
  readonly exitCode: number
  readonly repeatable: boolean
  readonly unreachable: boolean

  constructor(message: string, traits: FaultTraits = {}) {
    super(message)
    this.errorClass = traits.errorClass ?? 'runner'
    this.exitCode = traits.exitCode ?? EXIT.error
    this.repeatable = traits.repeatable ?? false
    this.unreachable = traits.unreachable ?? false
  }

  /** The same failure, reworded or with other traits. */
  amend(traits: FaultTraits, message: string = this.message): Fault {
    const { errorClass, exitCode, repeatable, unreachable } = this
    return new Fault(message, { errorClass, exitCode, repeatable, unreachable, ...traits })
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

export function asFault(error: unknown): Fault {
  return error instanceof Fault ? error : new Fault(messageOf(error))
}
