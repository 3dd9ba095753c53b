#!/usr/bin/env node
import { OWN_FLAGS, parseArguments } from '../../options/argv.js'
import { variableLayer } from '../../options/layer.js'
import { resolveOptions } from '../../options/resolve.js'
import { renderDiagnosis } from '../../report/diagnosis.js'
import { execute } from '../../run/execute.js'
import { secretsOf } from '../../auth/credentials.js'
import { EXIT, Fault, messageOf } from '../../base/fault.js'
import { redactor } from '../../auth/redact.js'
import { printable } from '../../base/text.js'
import { VERSION } from '../../base/version.js'
import { Terminal } from './terminal.js'

async function main(terminal: Terminal): Promise<number> {
  const { command, operands, layer } = parseArguments(process.argv.slice(2), process.env)
  if (command === 'run' || command === 'ask' || command === 'check') {
    const run = await execute(layer, terminal.host())
    terminal.report(renderDiagnosis(run, Boolean(process.env.CI)))
    return run.overall.exitCode
  }

  if (layer.problems.length > 0) throw new Fault(layer.problems.join('\n'))
  const { options } = resolveOptions([layer, variableLayer(process.env, OWN_FLAGS[command])], 'local')
  if (command === 'help') await terminal.print((await import('../../options/help.js')).helpText())
  else if (command === 'version') await terminal.print(`clr ${VERSION}\n`)
  else if (command === 'init') await terminal.print((await import('./init.js')).init(process.cwd(), options))
  else if (command === 'ps') await terminal.print((await import('./runs.js')).listRuns(options))
  else await terminal.print(await (await import('./runs.js')).killRun(operands, process.env))
  return EXIT.ok
}

const terminal = new Terminal()
// Should the run ever stop without an outcome, that must not read as a pass.
process.exitCode = EXIT.error
main(terminal).then(
  (code) => (process.exitCode = code),
  (error: unknown) => {
    terminal.report(`clr: ${printable(redactor(secretsOf(process.env))(messageOf(error)))}\n`)
  },
)
