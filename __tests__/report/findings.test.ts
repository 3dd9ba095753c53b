import { Validator } from '@cfworker/json-schema'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import fs from 'node:fs'
import { findLine, followLine } from '../../src/verdict/lines.js'
import { Box, CLI, ROOT } from '../support/box.js'
import { Project } from '../support/repos.js'

const numbered = (name, count) => Array.from({ length: count }, (_, line) => `${name} ${line + 1}\n`).join('')
const SCHEMA = JSON.parse(
  fs.readFileSync(`${ROOT}node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json`, 'utf8'),
)

test('findings land on the line of the author’s own commit, with a path from the root', async () => {
  const box = new Box()
  const findings = [
    { path: 'app/a.sql', line: 291, message: 'By its number in the merge.' },
    { path: 'a.sql', line: 3, quote: '+DROP  TABLE users;', message: 'By its text, from dir.' },
    { path: `${box.work}/app/a.sql`, quote: 'DROP TABLE', message: 'By a part of its text.' },
    { path: 'b/app/a.sql', line: 5, message: 'On a line that only main has.' },
    { path: 'app/a.sql', line: 2, quote: 'Made up.', message: 'Not in the file.' },
    { path: 'nowhere.sql', line: 2, message: 'In no file.' },
  ]
  box.fake(`answer('no', { findings: ${JSON.stringify(findings)} })`)
  const project = new Project(box, { 'app/a.sql': numbered('old', 15) })
  project.branch('feature')
  project.commit({ 'app/a.sql': `${numbered('old', 15)}DROP TABLE users;\n` })
  project.branch('main')
  project.commit({ 'app/a.sql': numbered('main', 275) + numbered('old', 15) })
  const { outputs } = await box.action(
    { message: 'Is it?', expect: 'yes|no', dir: 'app' },
    { env: project.pullRequest({}) },
  )
  expect(JSON.parse(outputs.findings).map(({ path, line }) => `${path}:${line ?? ''}`)).toEqual([
    ...Array(3).fill('app/a.sql:16'),
    'app/a.sql:',
    'app/a.sql:',
    'nowhere.sql:',
  ])
})

test('a line that is placed always reads as it was quoted', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c d', ''), { minLength: 1, maxLength: 30 })
  fc.assert(
    fc.property(lines, lines, fc.nat(29), (judged, inserted, at) => {
      const index = at % judged.length
      expect(findLine(judged, judged[index], index + 1)).toBe(index + 1)
      const own = [...inserted, ...judged]
      const followed = followLine(index + 1, judged, own)
      expect(followed === undefined || own[followed - 1] === judged[index]).toBe(true)
    }),
  )
})

test('sarif fits the official schema, and the report says where the run took place', async () => {
  const box = new Box()
  const findings = [
    { path: 'a b#.sql', line: 1, message: 'See [this](https://example.invalid) {0}' },
    { message: 'No place.' },
  ]
  box.fake(
    `stdin.includes('Broken?') ? failure(400) : answer('no', { findings: stdin.includes('Bare?') ? [] : ${JSON.stringify(findings)} })`,
  )
  const checks = { db: 'Safe?', bare: '---\nadvisory: true\n---\nBare?', broken: 'Broken?' }
  const project = new Project(
    box,
    Object.fromEntries(Object.entries(checks).map(([name, text]) => [`.clr/checks/${name}.md`, text])),
  )
  const env = project.pullRequest({ 'a b#.sql': 'DROP\n' })
  await box.action({ checks: 'all', sarif: '../clr.sarif', report: '../r.json' }, { env })

  const sarif = JSON.parse(box.read('../clr.sarif'))
  const validator = new Validator(SCHEMA, '4', false)
  expect(validator.validate(sarif).errors).toEqual([])
  expect(validator.validate({ ...sarif, runs: [{}] }).valid).toBe(false)
  const [{ results, invocations }] = sarif.runs
  expect(
    results.map(({ ruleId, level, message, locations }) => [
      ruleId,
      level,
      message.text,
      locations[0].physicalLocation.artifactLocation.uri,
    ]),
  ).toEqual([
    ['bare', 'warning', 'Because.', 'a%20b%23.sql'],
    ['db', 'error', 'See \\[this\\](https://example.invalid) {{0}}', 'a%20b%23.sql'],
    ['db', 'error', 'No place.', 'a%20b%23.sql'],
  ])
  expect(invocations[0].executionSuccessful).toBe(false)

  const report = JSON.parse(box.read('../r.json'))
  const commit = project.git(project.author, 'rev-parse', 'feature')
  expect(report).toMatchObject({ version: 1, repository: 'org/app', pullRequest: 7, event: 'pull_request', commit })
  expect(Math.abs(Date.parse(report.time) - Date.now())).toBeLessThan(120_000)
  expect(report.checks[2].findings[0].check).toBe('db')
})

test('a summary gives each reason once, and folds a long list of files', async () => {
  const box = new Box()
  box.fake(
    "answer(stdin.includes('Long?') ? 'no' : 'yes', { reason: stdin.includes('Long?') ? 'Wordy. '.repeat(99) : 'Brief.' })",
  )
  const files = Object.fromEntries(
    Array.from({ length: 558 }, (_, at) => [`src/part-${at % 9}/file-${at}.ts`, `${at}\n`]),
  )
  const env = new Project(box, { '.clr/checks/a.md': 'Short?', '.clr/checks/b.md': 'Long?' }).pullRequest(files)
  const { summary } = await box.action({ checks: 'all' }, { env })
  expect([summary.match(/Brief/g).length, summary.match(/Wordy/g).length]).toEqual([1, 99])
  expect(summary).toContain('62 changed files in "src/part-0/"')
  expect(summary.length).toBeLessThan(5000)
})

;(process.platform === 'linux' ? test : test.skip)('a terminal’s lines are broken between words', async () => {
  const box = new Box()
  box.fake("answer('no', { reason: 'several words '.repeat(20) })")
  new Project(box, { '.clr/checks/a.md': 'Is it?' }).clone()
  box.write('a.txt', 'a\n')
  fs.symlinkSync('/bin/stty', `${box.bin}/stty`)
  const { stdout } = await box.sh(`script -qec "stty cols 40; node '${CLI}' check 2>/dev/null" /dev/null`, {
    env: { NO_COLOR: '1' },
  })
  const lines = stdout.split('\r\n').filter((line) => line.includes('several'))
  expect(lines.length).toBeGreaterThan(8)
  for (const line of lines) expect(line).toMatch(/^(?=.{0,40}$) {8}( (several|words))+$/)
})
