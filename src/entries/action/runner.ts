import * as core from '@actions/core'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { EvaluationRun } from '../../eval/deliver.js'
import { renderAnnotations } from '../../report/annotations.js'
import { defuse } from '../../report/defuse.js'
import { childOutput } from '../../report/diagnosis.js'
import { renderMarkdown, SUMMARY_LIMIT } from '../../report/markdown.js'
import { outputWarnings, renderOutputs } from '../../report/outputs.js'
import type { Run } from '../../report/run.js'
import type { Level } from '../../runtime/host.js'
import type { Env } from '../../base/environment.js'
import { EXIT, messageOf } from '../../base/fault.js'
import { printable } from '../../base/text.js'
import { write } from '../process.js'

/** All that the Action says to the Actions runner. */
export class Runner {
  constructor(
    secrets: readonly string[],
    private readonly env: Env,
  ) {
    void write(process.stdout, '')
    for (const secret of new Set(secrets)) core.setSecret(secret)
  }

  /** Ends the last line, or the runner would take the next command for a part of it. */
  print(text: string): Promise<void> {
    return write(process.stdout, defuse(text === '' || text.endsWith('\n') ? text : `${text}\n`))
  }

  log(level: Level, text: string): void {
    if (level === 'warning') core.warning(printable(text))
    else void this.print(printable(text))
  }

  /** Sets the outputs, the annotations and the summary, whatever the outcome. */
  async conclude(run: EvaluationRun): Promise<void> {
    const resultFile = join(
      mkdtempSync(join(this.env.RUNNER_TEMP || tmpdir(), 'clr-result-')),
      'result.txt',
    )
    writeFileSync(resultFile, run.overall.reply.text)
    for (const [name, value] of Object.entries(renderOutputs(run, resultFile)))
      core.setOutput(name, value)

    void this.print(childOutput(run))
    for (const line of remarksOn(run)) void this.print(printable(line))
    for (const warning of outputWarnings(run)) core.warning(warning)
    const annotations = run.evaluated?.annotations ?? renderAnnotations(run)
    for (const { level, message, ...properties } of annotations) core[level](message, properties)
    try {
      await core.summary
        .addRaw(run.evaluated?.summary ?? renderMarkdown(run, SUMMARY_LIMIT))
        .write()
    } catch (error) {
      core.warning(`The job summary was not written: ${messageOf(error)}`)
    }
  }

  crash(message: string): void {
    core.setFailed(message)
    core.setOutput('outcome', 'error')
    core.setOutput('exit-code', EXIT.error)
  }
}

/** What the log would otherwise not say. A suite's table has each check's own. */
function remarksOn({ overall, checks, options, notes = [] }: Run): string[] {
  if (checks) return notes
  const prefix = options?.eval ? '' : 'Skipped: '
  const skip = overall.outcome === 'skipped' ? [prefix + overall.reason] : []
  return [...skip, ...(overall.notes ?? []), ...notes]
}
