// Claude Code tells only the model when the sandbox fails to start a command, and the model may
// answer all the same.
import { Fault } from '../../base/fault.js'
import { at, listAt, parseJson, stringAt, type JsonObject } from '../../base/json.js'
import { clip, oneLine } from '../../base/text.js'
import { RUNS_COMMANDS } from '../invocation/tools.js'

const FROM_SANDBOX = /^(?:Exit code \d+\n)?((?:bwrap|apply-seccomp|sandbox-exec): .*)/
const RAN_OR_WAS_DENIED = /^(Exit code \d|Permission to use )/
/** E2BIG: a checkout can hold more files to protect than the sandbox's command line can name. */
const BLAMES_SANDBOX = /(?<![\w/.-])sandbox|E2BIG/i

/** What the sandbox or Claude Code said, if a command's result shows that it never ran. */
export function complaintIn(result: string, isError: boolean): string | undefined {
  const neverStarted = isError && !RAN_OR_WAS_DENIED.test(result) && BLAMES_SANDBOX.test(result)
  // A grep that exits with 1 counts as a success, so the sandbox's own message is looked for in
  // those too.
  return neverStarted ? result : FROM_SANDBOX.exec(result)?.[1]
}

/**
 * Follows the commands in a stream of events. Results are parsed only while a command is waiting
 * for one.
 */
export class CommandWatch {
  complaint: string | undefined
  private readonly waiting = new Set<unknown>()

  constructor(private readonly redact: (text: string) => string) {}

  readCalls(event: JsonObject): void {
    for (const block of listAt(event, 'message.content')) {
      if (RUNS_COMMANDS.includes(stringAt(block, 'name') ?? '')) this.waiting.add(at(block, 'id'))
    }
  }

  readResults(event: Buffer): void {
    if (this.waiting.size === 0) return
    for (const block of listAt(parseJson(event.toString()), 'message.content')) {
      if (!this.waiting.delete(at(block, 'tool_use_id'))) continue
      const text = stringAt(block, 'content') ?? stringAt(listAt(block, 'content')[0], 'text') ?? ''
      const complaint = complaintIn(text, at(block, 'is_error') === true)
      if (complaint !== undefined) this.complaint ??= oneLine(clip(this.redact(complaint), 500))
    }
  }
}

/**
 * Drops Claude Code's advice on the sandbox's settings. clr writes those, so its users cannot
 * follow it.
 */
export function withoutSettingsAdvice(stderr: string): string {
  const isAdvice = (line: string): boolean =>
    line.includes('sandbox.credentials.preset') && line.includes('by default')
  return stderr
    .split('\n')
    .filter((line) => !isAdvice(line))
    .join('\n')
}

export function sandboxFault(complaint: string): Fault {
  return new Fault(
    `A command never ran, because the sandbox failed (${complaint}). ` +
      'Fix that, or set no-sandbox to run commands with the credentials and the network in reach.',
  )
}
