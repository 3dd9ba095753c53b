import { constants, openSync, statSync, writeFileSync } from 'node:fs'
import { Fault, messageOf } from '../base/fault.js'
import type { Options } from '../options/derive.js'
import type { Workspace } from '../workspace/workspace.js'

/**
 * stdout, and its copy in output-file. A file that cannot be written never costs the user the
 * answer.
 */
export class Sink {
  fault: Fault | undefined
  private started = false

  constructor(
    private readonly options: Pick<Options, 'output-file' | 'dry-run'>,
    private readonly print: (text: string) => Promise<void>,
    private readonly workspace: Workspace,
  ) {}

  /** `shown` is the same text as styled for stdout. */
  write(text: string, shown: string = text): Promise<void> {
    const { 'output-file': file, 'dry-run': dryRun } = this.options
    if (file !== undefined && !dryRun && !this.fault) {
      this.fault = this.save('output-file', file, text, this.started ? 'a' : 'w')
      this.started = true
    }
    return this.print(shown)
  }

  /** Writes the file that a parameter names, and returns what went wrong, if anything. */
  save(parameter: string, file: string, text: string, flag: 'a' | 'w' = 'w'): Fault | undefined {
    try {
      const path = this.workspace.target(parameter, file)
      const isPipe = statSync(path, { throwIfNoEntry: false })?.isFIFO()
      // Opening a named pipe that nobody reads would block for good. This way it fails, and stays
      // open while we run.
      if (isPipe && flag === 'w') openSync(path, constants.O_WRONLY | constants.O_NONBLOCK)
      writeFileSync(path, text, { flag })
      return undefined
    } catch (error) {
      if (error instanceof Fault) return error
      return new Fault(`${parameter}: ${file} could not be written: ${messageOf(error)}`)
    }
  }
}
