import { existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { findCheckout } from '../../base/checkout.js'
import { Fault, messageOf } from '../../base/fault.js'
import { rerunWorkflow } from '../../github/rerun-workflow.js'
import type { Options } from '../../options/derive.js'
import {
  chooseStarters,
  describeCases,
  listStarters,
  starterFiles,
  type Files,
} from './init-starters.js'
import { GATE_WORKFLOW_FILE, gateWorkflow, stepsLeft } from './init-workflow.js'

const FIRST_CHECK = `---
# The first answer passes. Add "paths:" to ask only when certain files change.
expect: yes|no
---

Is this change free of leftovers that were not meant to be merged, such as debug output, disabled tests,
conflict markers or real credentials?
`

/** `clr init`: writes what is missing at the top of the repository, and says what it did. */
export function init(cwd: string, operands: readonly string[], options: Options): string {
  const { dir = '.', 'dry-run': dryRun, keyless } = options
  if (options.list && operands.length > 0)
    throw new Fault('clr init --list takes no names. Drop one or the other.')
  if (options.list) return listStarters()
  const folder = resolve(cwd, dir)
  if (!existsSync(folder)) throw new Fault(`dir: ${dir} does not exist. Check the path.`)
  const checkout = findCheckout(folder)
  const root = checkout ?? folder

  const starters = chooseStarters(operands)
  const checks: Files =
    starters.length > 0
      ? starterFiles(starters)
      : new Map([['.clr/checks/no-leftovers.md', FIRST_CHECK]])
  const files: Files = new Map([
    [GATE_WORKFLOW_FILE, gateWorkflow(keyless)],
    ['.github/workflows/clr-override.yml', rerunWorkflow(GATE_WORKFLOW_FILE)],
    ...checks,
  ])
  const hadWorkflow = existsSync(join(root, GATE_WORKFLOW_FILE))
  const lines = [...files].map(([name, content]) => writeIfMissing(root, name, content, dryRun))

  if (checkout === undefined)
    lines.push('\nThis folder is in no git repository. Checks need one: run "git init".\n')
  if (!hadWorkflow) lines.push(stepsLeft(keyless))
  else if (keyless)
    lines.push(`\nFor the keyless workflow, delete ${GATE_WORKFLOW_FILE} and run this again.\n`)
  if (starters.length > 0) lines.push(describeCases(starters))
  return lines.join('')
}

function writeIfMissing(
  root: string,
  name: string,
  content: string | Buffer,
  dryRun: boolean,
): string {
  const path = join(root, name)
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) return `Kept ${name}, which already exists.\n`
    if (dryRun) return `Would write ${name}\n`
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content, { flag: 'wx' })
    return `Wrote ${name}\n`
  } catch (error) {
    throw new Fault(
      `${name} could not be written: ${messageOf(error)}. Fix that, and run clr init again.`,
    )
  }
}
