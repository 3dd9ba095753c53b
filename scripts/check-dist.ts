// Fails unless the committed dist/ is what the source builds to.
import { execFileSync } from 'node:child_process'

await import('./bundle.js')
const stale = execFileSync('git', ['status', '--porcelain', '--', 'dist'], { encoding: 'utf8' })
if (stale) {
  console.error(`dist/ was stale, and has now been rebuilt. Commit it:\n${stale}`)
  process.exitCode = 1
}
