// Renders real job summaries, for scripted answers, to PNG files. The first is the README's. Needs Chromium on PATH.
import MarkdownIt from 'markdown-it'
import fs from 'node:fs'
import { resolve } from 'node:path'
import { verdict } from '../__tests__/support/api.js'
import { Box, ROOT } from '../__tests__/support/box.js'
import { chromium } from '../__tests__/support/chromium.js'
import { Project } from '../__tests__/support/repos.js'

const FILE = 'db/migrations/0042_rename_email.sql'
const BLOCK = verdict(
  'no',
  'The previous release still reads `users.email`, so renaming it breaks sign-in until the rollout ends.',
  [
    { path: FILE, line: 1, message: 'Add `email_address` and write to both. Drop `email` in a later release.' },
    { path: FILE, line: 2, message: 'This locks `users` while it builds. Use `CREATE INDEX CONCURRENTLY`.' },
  ],
)
const PASS = verdict('yes', 'Nothing in this change is at odds with the rule.')
const GATE = {
  message: 'Can these migrations run while the previous release is still live?',
  expect: 'yes|no',
  paths: 'db/migrations/**',
}
const NAMES = [
  'migrations',
  'auth',
  'secrets',
  'api-docs',
  'logging',
  'tests',
  'licences',
  'flags',
  'mobile',
  'terraform',
]

function everyKindOfResult({ raw }) {
  if (raw.includes('still live') || raw.includes('logging rule')) return BLOCK
  if (raw.includes('auth rule')) return { status: 400 }
  return raw.includes('flags rule') ? { text: 'Perhaps.' } : PASS
}

const box = new Box()
const api = await box.real({})
const checks = NAMES.map((name, at) => [
  `.clr/checks/${name}.md`,
  `---\npaths: ${at < 8 ? '**' : name}\nadvisory: ${name === 'logging'}\n---\n${at ? `Does it keep the ${name} rule?` : GATE.message}`,
])
const env = new Project(box, Object.fromEntries(checks)).pullRequest({
  [FILE]: 'ALTER TABLE users RENAME email TO email_address;\nCREATE INDEX ON users (email_address);\n',
  'src/user.ts': '\n',
})
const scenes = {
  summary: [GATE, BLOCK, 470],
  pass: [GATE, PASS, 300],
  error: [GATE, { status: 401 }, 300],
  suite: [{ checks: 'all', 'override-by': 'write' }, everyKindOfResult, 2000],
}

const css = fs.readFileSync(`${ROOT}node_modules/github-markdown-css/github-markdown-light.css`, 'utf8')
const [folder] = process.argv.slice(2)
for (const [name, [inputs, script, height]] of Object.entries(scenes).slice(0, folder ? undefined : 1)) {
  api.script = script
  const { summary } = await box.action(inputs, { env })
  const html = new MarkdownIt({ html: true, linkify: true }).render(summary)
  const page = box.write(
    '../page.html',
    `<meta charset="utf-8"><style>${css}</style><body class="markdown-body" style="margin:24px">${html}`,
  )
  const shot = [
    `--screenshot=${resolve(folder ?? `${ROOT}docs`, `${name}.png`)}`,
    `--window-size=900,${height}`,
    '--hide-scrollbars',
  ]
  await chromium(box, page, shot)
}
await box.close()
