import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Options } from '../../options/derive.js'
import { Fault } from '../../base/fault.js'
import { findCheckout } from '../../base/checkout.js'

const WORKFLOW = `name: clr

on:
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  clr:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: org/clr-action@v1
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          checks: all
`

const STARTER_CHECK = `---
# The first answer passes. Add "paths:" to ask only when certain files change.
expect: yes|no
---

Is this change free of leftovers that were not meant to be merged, such as debug output, disabled tests,
conflict markers or real credentials?
`

const FILES = { '.github/workflows/clr.yml': WORKFLOW, '.clr/checks/no-leftovers.md': STARTER_CHECK }

const STEPS_LEFT = `
Two steps are left:
1. Add the repository secret ANTHROPIC_API_KEY, for example with: gh secret set ANTHROPIC_API_KEY
2. Make the status check "clr" required, in a ruleset for your default branch (Settings > Rules).
`

/** `clr init`: writes what is missing at the top of the repository, and says what it did. */
export function init(cwd: string, options: Options): string {
  const { dir = '.', 'dry-run': dryRun } = options
  const folder = resolve(cwd, dir)
  if (!existsSync(folder)) throw new Fault(`dir: ${dir} does not exist. Check the path.`)
  const root = findCheckout(folder) ?? folder
  const lines = Object.entries(FILES).map(([name, text]) => {
    const path = join(root, name)
    if (existsSync(path)) return `Kept ${name}, which already exists.\n`
    if (dryRun) return `Would write ${name}\n`
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text, { flag: 'wx' })
    return `Wrote ${name}\n`
  })
  return lines.join('') + STEPS_LEFT
}
