// Prints the table in docs/performance.md. Name some parts, such as "question reuse", to run only those.
import { availableParallelism } from 'node:os'
import { cold } from './cold.js'
import { bulk, cost, parts } from './cost.js'
import { evaluation, longEvaluation, repeats } from './evaluation.js'
import { finish } from './measure.js'
import { question, reuse } from './question.js'
import { sandbox } from './sandbox.js'
import { crowd, flood, largeDiff, suites } from './scale.js'

const PARTS = {
  cost,
  parts,
  bulk,
  question,
  reuse,
  sandbox,
  largeDiff,
  suites,
  crowd,
  flood,
  evaluation,
  longEvaluation,
  repeats,
  cold,
}
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)

console.log(
  `Node ${process.version}, ${process.platform}-${process.arch}, ${availableParallelism()} cores, scripted API\n`,
)
console.log('| What | Measured | At most |\n| --- | --- | --- |')
try {
  for (const name of chosen) await PARTS[name]()
} finally {
  await finish()
}
