// Green means judged. A scripted judge objects exactly when it is shown a marker, and the marker is planted in a
// file that the gate is about. So the run must never exit 0, and the same change without the marker must pass.
//
//   npm test -- green                                   one seed for each twist
//   GREEN_SEEDS=10000 GREEN_FROM=0 npm test -- green    the long form
//   GREEN_SEEDS=1 GREEN_FROM=123 npm test -- green      one seed
//
// GREEN_CONTROL_EVERY=1 gives every seed its control. GREEN_WITHOUT=split leaves out a feature, or a twist by name.
import { test } from '@jest/globals'
import { availableParallelism } from 'node:os'
import pLimit from 'p-limit'
import { Box, openBoxes } from '../support/box.js'
import { runSteps } from './gate.js'
import { breaches } from './rule.js'
import { isLeftOut, QUICK_SEEDS, scenarioOf } from './seeds.js'

const BATCH = 100
const BATCH_LIMIT_MS = 30 * 60_000

function chosenSeeds() {
  const { GREEN_SEEDS, GREEN_FROM } = process.env
  if (!GREEN_SEEDS && !GREEN_FROM) return QUICK_SEEDS
  return Array.from({ length: Number(GREEN_SEEDS ?? 1) }, (_, index) => Number(GREEN_FROM ?? 0) + index)
}

async function problemsOf(seed: number) {
  const { scenario, title } = scenarioOf(seed)
  const box = new Box()
  box.env.CLAUDE_CODE_MAX_RETRIES = '0'
  const problems = await runSteps(box, scenario).then(
    (runs) => breaches(scenario, runs),
    (error) => [`the scenario could not be run: ${error.stack}`],
  )
  openBoxes.splice(openBoxes.indexOf(box), 1)
  for (const leftover of await box.close()) problems.push(`left behind: ${leftover}`)
  return problems.slice(0, 1).map((problem) => `GREEN_FROM=${seed} GREEN_SEEDS=1: ${title}\n${problem}`)
}

const seeds = chosenSeeds().filter((seed) => !isLeftOut(seed))
const batches = Array.from({ length: Math.ceil(seeds.length / BATCH) }, (_, index) =>
  seeds.slice(index * BATCH, (index + 1) * BATCH),
)

test.each(batches.map((batch) => [batch.length, batch[0], batch]))(
  'the marker never passes, and its harmless twin does: %d seeds from %d',
  async (_count, _first, batch) => {
    const problems = (await pLimit(availableParallelism()).map(batch, problemsOf)).flat()
    if (problems.length > 0) throw new Error(`${problems.length} seeds broke the rule.\n\n${problems.join('\n\n')}`)
  },
  BATCH_LIMIT_MS,
)
