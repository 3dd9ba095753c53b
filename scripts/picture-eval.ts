// Renders a real evaluation, of scripted judges, to docs/evaluation.png. Needs Chromium on PATH.
import { resolve } from 'node:path'
import { Box, ROOT } from '../__tests__/support/box.js'
import { chromium } from '../__tests__/support/chromium.js'
import { Project } from '../__tests__/support/repos.js'

/** A change's subject, its files, and the three answers of each check that does not simply say yes. */
const CHANGES: [string, string[], Record<string, string>?][] = [
  ['Add a note to bookings', ['db/41.sql', 'src/booking.ts']],
  ['Rename users.email', ['db/42.sql', 'src/user.ts'], { migrations: 'nnn' }],
  ['Revert "Rename users.email"', ['db/43.sql', 'src/user.ts']],
  ['Log failed sign-ins', ['src/sign-in.ts'], { logging: 'nyn' }],
  ['Index invoices by date', ['db/44.sql'], { migrations: 'nnn' }],
  ['Retry the payment webhook', ['src/webhook.ts']],
  ['Drop the unused coupons table', ['db/45.sql'], { migrations: 'yny' }],
  ['Paginate the export', ['src/export.ts']],
]
const LABELS = { 'Add a note to bookings': 'pass', 'Rename users.email': 'block', 'Index invoices by date': 'pass' }

const box = new Box()
const project = new Project(box, {
  '.clr/checks/migrations.md': '---\npaths: db/**\n---\nCheck: migrations',
  '.clr/checks/logging.md': '---\npaths: src/**\n---\nCheck: logging',
})
const labels: string[] = []
for (const [subject, files, answers = {}] of CHANGES) {
  for (const file of files) box.write(`${project.author}/${file}`, `${subject}\nanswers ${JSON.stringify(answers)}\n`)
  project.git(project.author, 'add', '--all')
  project.git(project.author, 'commit', '-m', subject)
  const commit = project.push()
  if (subject in LABELS) labels.push(`- commit: ${commit}\n  should: ${LABELS[subject]}\n`)
}
project.clone()
box.write('.clr/cases/migrations.yml', labels.join(''))
box.fake(`
  const script = JSON.parse(/^\\+answers (.*)/m.exec(stdin)[1])[/Check: (\\w+)/.exec(stdin)[1]] ?? 'yyy'
  const asked = fs.readFileSync(log, 'utf8').trim().split('\\n').filter((line) => JSON.parse(line).stdin === stdin)
  const reply = { reason: 'A scripted reason.', answer: script[asked.length - 1] === 'y' ? 'yes' : 'no' }
  result({ result: JSON.stringify(reply), structured_output: reply, total_cost_usd: 0.01 })`)

const flags = [`--last=${CHANGES.length}`, '--repeat=3', '--max-sessions=1', '--html=../page.html']
console.log((await box.clr(['eval', ...flags])).stdout)
const [file = `${ROOT}docs/evaluation.png`, height = '890'] = process.argv.slice(2)
await chromium(box, `${box.root}/page.html`, [
  `--screenshot=${resolve(file)}`,
  `--window-size=1000,${height}`,
  '--hide-scrollbars',
])
await box.close()
