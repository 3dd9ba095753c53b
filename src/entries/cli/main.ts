#!/usr/bin/env node
import { OWN_FLAGS, parseArguments } from '../../options/argv.js'
import { evaluate } from '../../eval.js'
import { asksForEvaluation } from '../../options/evaluation.js'
import { variableLayer } from '../../options/layer.js'
import { resolveOptions } from '../../options/resolve.js'
import { renderDiagnosis } from '../../report/diagnosis.js'
import { execute } from '../../run.js'
import { exitCodeOf } from '../../verdict/decide.js'
import { secretsOf } from '../../auth/credentials.js'
import { EXIT, Fault, messageOf } from '../../base/fault.js'
import { redactor } from '../../auth/redact.js'
import { printable } from '../../base/text.js'
import { VERSION } from '../../base/version.js'
import { helpText } from '../../options/help.js'
import { init } from './init.js'
import { killRun, listRuns } from './runs.js'
import { Terminal } from './terminal.js'

async function main(terminal: Terminal): Promise<number> {
  const { command, operands, layer } = parseArguments(process.argv.slice(2), process.env)
  if (command === 'run' || command === 'ask' || command === 'check' || command === 'eval') {
    const perform = asksForEvaluation(layer) ? evaluate : execute
    const run = await perform(layer, terminal.host())
    terminal.report(renderDiagnosis(run, Boolean(process.env.CI), process.stdout.isTTY))
    return exitCodeOf(run.overall)
  }

  if (layer.problems.length > 0) throw new Fault(layer.problems.join('\n'))
  const { options } = resolveOptions(
    [layer, variableLayer(process.env, OWN_FLAGS[command])],
    'local',
    false,
  )
  const answers = {
    help: helpText,
    version: () => `clr ${VERSION}\n`,
    init: () => init(process.cwd(), operands, options),
    ps: () => listRuns(options),
    kill: () => killRun(operands, process.env),
  }
  await terminal.print(await answers[command]())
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
