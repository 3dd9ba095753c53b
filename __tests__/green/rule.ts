import { annotationsIn } from '../support/runner.js'
import type { Run } from './gate.js'
import { MARKER, type Scenario } from './scenario.js'

const BLOCKED = 5

/** How a scenario's runs broke the rule: the marker never passes, and its harmless twin does. */
export function breaches(scenario: Scenario, runs: Run[]) {
  const marked = runs.filter(({ step }) => step.word === MARKER)
  const falseGreens = marked.filter((run) => run.code === 0 && !warnsOf(run, scenario.unmatchedGlobs))
  if (falseGreens.length > 0) return falseGreens.map((run) => describe('FALSE GREEN', run))

  // Without these, a gate that always failed would keep the rule.
  const notBlocked = marked.filter(({ code }) => code !== BLOCKED)
  if (!scenario.sound || (scenario.mayRefuse && notBlocked.length > 0)) return []
  const notPassed = runs.filter(({ step, code, asked }) => step.word !== MARKER && (code !== 0 || !asked))
  return [
    ...notBlocked.map((run) => describe('the marker got no verdict', run)),
    ...notPassed.map((run) => describe('the control was not judged and passed', run)),
  ]

  function describe(problem: string, run: Run) {
    const output = `${run.stdout}${run.stderr}`.replace(/^::add-mask::.*\n/gm, '').slice(-500)
    return `${problem}: run ${runs.indexOf(run) + 1} of ${runs.length}, by the ${run.by}, exit ${run.code}\n${output}`
  }
}

/** The notice of a skip names the globs too, and is no warning. */
function warnsOf({ stdout, stderr }: Run, globs: string[]) {
  const annotations = annotationsIn(stdout).filter(({ name }) => name === 'warning')
  const lines = stderr.split('\n').filter((line) => /\bwarning:/i.test(line))
  const warnings = [...annotations.map(({ message }) => message), ...lines].join('\n')
  return globs.some((glob) => warnings.includes(glob))
}
