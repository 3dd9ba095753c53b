import { verdict } from '../../__tests__/support/api.js'
import { Box, GATE } from '../../__tests__/support/box.js'
import { Project } from '../../__tests__/support/repos.js'
import { bareClaude, peakMemory, ratio, row, sideBySide } from './measure.js'

const message = 'Can these migrations run while the previous release is still live?'
const INPUTS = { message, expect: 'yes|no' }

/** One short question, with nothing stored. */
export async function question() {
  const box = new Box()
  const api = await box.real(({ raw }) => (raw.includes('StructuredOutput') ? verdict('yes') : { text: 'yes' }))
  let caches = 0
  const action = (options?) => box.action(INPUTS, options)
  const cli = (options?) => box.clr([...GATE, '--cache-dir', `../cache-${caches++}`, message], options)
  const plain = () => box.start(`${box.bin}/claude`, ['-p', '--no-session-persistence', message])
  const ms = await sideBySide(41, { bare: await bareClaude(() => action(), box), action, cli })
  ratio('Action step, against bare Claude Code', ms.action, ms.bare, 1.7)
  ratio('CLI, against bare Claude Code', ms.cli, ms.bare, 1.7)

  const bytesOf = async (run) => (await run(), Buffer.byteLength(api.requests.at(-1).raw))
  row('Request for a one-line question', await bytesOf(action), 'bytes', 12_000)
  row('The same with `tools: none`', await bytesOf(() => box.action({ ...INPUTS, tools: 'none' })), 'bytes', 5000)
  row('The same from Claude Code with its own defaults', await bytesOf(plain), 'bytes')

  const start = await sideBySide(41, {
    node: () => box.start(process.execPath, ['-e', '0']),
    local: () => box.clr(['--dry-run', message]),
    ci: () => box.clr(['--dry-run', ...GATE, message]),
  })
  ratio('`clr --dry-run`, against `node -e 0`', start.local, start.node, 2.5)
  ratio('The same for a gate, which also looks for Claude Code', start.ci, start.node, 2.5)
  row('Memory of the Action’s own process', await peakMemory(box, action), 'MiB', 100)
  row('Memory of the CLI’s own process', await peakMemory(box, cli), 'MiB', 100)
}

/** The README's workflow on a small pull request: judged, skipped and reused. */
export async function reuse() {
  const box = new Box()
  await box.real(verdict('yes'))
  const env = new Project(box).pullRequest({ 'db/migrations/1.sql': 'ALTER TABLE users ADD COLUMN note text;\n' })
  let caches = 0
  const entries = {
    Action: (more) => box.action({ ...INPUTS, ...more }, { env }),
    CLI: (more) =>
      box.clr([...GATE, message, ...Object.entries(more).map(([name, value]) => `--${name}=${value}`)], { env }),
  }
  for (const [entry, run] of Object.entries(entries)) {
    const judged = () => run({ paths: 'db/**', 'cache-dir': `../cache-${caches++}` })
    const ms = await sideBySide(21, {
      bare: await bareClaude(judged, box),
      judged,
      skip: () => run({ paths: 'web/**' }),
      hit: () => run({ paths: 'db/**', 'cache-dir': '../kept' }),
    })
    ratio(`${entry}: a small pull request, against bare Claude Code`, ms.judged, ms.bare)
    ratio(`${entry}: a skip, against that judged step`, ms.skip, ms.judged, 0.6)
    ratio(`${entry}: a reused verdict, against that judged step`, ms.hit, ms.judged, 0.6)
  }
}
