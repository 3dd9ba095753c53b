import { expect, test } from '@jest/globals'
import { verdict } from '../support/api.js'
import { Box } from '../support/box.js'
import { Project } from '../support/repos.js'

const READ = { tool: { name: 'Read', input: { file_path: 'q.md' } } }
const GATE = { message: 'Is it?', expect: 'yes|no' }
const TASK = { message: 'Do it' }
const SCHEMA = '{"type":"object","properties":{"answer":{"type":"string"}}}'

/** The same parameters, as the Action's inputs or as the CLI's flags, on a pull request. */
async function entry(name, script) {
  const box = new Box()
  const api = await box.real(script)
  const env = new Project(box, { 'q.md': 'From the base?', '.clr/checks/a.md': 'A check?' }).pullRequest({
    'db/1.sql': 'KEPT\n',
    'web/a.js': 'DROPPED\n',
  })
  box.folder('extra')
  const run = async (parameters, more = {}) => {
    const all = { ...parameters, report: '../report.json', 'output-file': '../out.txt' }
    const flags = Object.entries(all).map(([key, value]) => `--${key}=${value}`)
    const options = { env: { ...env, ...more } }
    const { code } = await (name === 'Action' ? box.action(all, options) : box.clr(['--profile=ci', ...flags], options))
    return { code, report: JSON.parse(box.read('../report.json')), sent: api.requests.at(-1)?.raw ?? '' }
  }
  return { box, run }
}

const ROWS = [
  [{ ...GATE, exclude: 'web' }, verdict('no'), 5, { sent: expect.not.stringContaining('DROPPED') }],
  [{ ...GATE, paths: 'none' }, verdict('no'), 0, { report: { outcome: 'skipped' }, sent: '' }],
  [{ ...GATE, 'pass-on': '*' }, verdict('no'), 0, { report: { answer: 'no' } }],
  [{ ...GATE, 'expect-strategy': 'default:no' }, { text: 'Hm' }, 5, { report: { answer: 'no' } }],
  [{ ...GATE, votes: '3' }, verdict('yes'), 0, { report: { votes: { pass: 2 } } }],
  [{ ...GATE, 'max-turns': '1' }, READ, 1, { report: { reason: expect.stringContaining('max-turns') } }],
  [{ ...GATE, timeout: '1' }, { fault: 'stall' }, 4, { report: { errorClass: 'process' } }],
  [{ ...GATE, 'retry-on-auth': '1', 'auth-delay': '0' }, { status: 403 }, 1, { report: { usage: { attempts: 2 } } }],
  [{ ...GATE, 'on-error': 'warn' }, { status: 402 }, 0, { report: { outcome: 'error' } }],
  [{ ...GATE, 'json-schema': SCHEMA }, verdict('no'), 5, { report: { structuredOutput: { answer: 'no' } } }],
  [{ ...GATE, 'claude-version': '2.1.358', 'max-sessions': '1' }, verdict('yes'), 0, { report: { outcome: 'pass' } }],
  [{ ...GATE, 'claude-bin': './gone' }, verdict('yes'), 1, { sent: '' }],
  [
    { ...GATE, 'add-dir': '../extra', subdir: 's' },
    verdict('yes'),
    0,
    { sent: expect.stringMatching(/-s\b[^]*extra/) },
  ],
  [{ 'message-file': 'q.md', expect: 'yes|no' }, verdict('no'), 5, { report: { question: 'From the base?' } }],
  [{ ...TASK, file: 'web/a.js' }, { text: 'Done' }, 0, { sent: expect.stringContaining('DROPPED') }],
  [{ checks: 'all' }, verdict('no'), 5, { report: { checks: [{ name: 'a', outcome: 'fail' }] } }],
]

test.each(['Action', 'CLI'].flatMap((name) => ROWS.map((row) => [name, ...row])))(
  'the %s takes %j',
  async (name, parameters, script, code, seen) => {
    const { run } = await entry(name, script)
    expect(await run(parameters)).toMatchObject({ code, ...seen })
  },
)

test.each(['Action', 'CLI'])('the %s shapes its output, and carries a conversation to a new HOME', async (name) => {
  const { box, run } = await entry(name, { text: '```sh\nls\n```' })
  await run({ ...TASK, 'session-dir': '../talk', 'summary-fields': 'outcome', 'strip-fences': 'true' })
  expect(box.read('../out.txt')).toBe('outcome: pass\n---\nls\n')
  const next = { message: 'Again', 'session-dir': '../talk', 'output-format': 'stream-json' }
  expect((await run(next, { HOME: box.folder('other') })).sent).toMatch(/Do it[^]*Again/)
  expect(JSON.parse(box.read('../out.txt').trim().split('\n').at(-1)).type).toBe('result')
})
