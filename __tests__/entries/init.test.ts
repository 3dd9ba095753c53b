import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { parse } from 'yaml'
import { Box, ROOT } from '../support/box.js'

const STARTERS = `${ROOT}src/starters`
const NAMES = fs.readdirSync(`${STARTERS}/checks`).map((file) => file.replace('.md', ''))
const workflowOf = (box: Box, name = 'clr') => parse(box.read(`.github/workflows/${name}.yml`))

test('the workflow runs on every event that changes the merge, comments, and takes overrides', async () => {
  const box = new Box()
  await box.clr(['init'])
  const { on, permissions, jobs } = workflowOf(box)
  expect(on).toEqual({ pull_request: { types: ['opened', 'synchronize', 'reopened', 'edited'] }, merge_group: null })
  expect(permissions).toEqual({ contents: 'read', 'pull-requests': 'write' })
  expect(jobs.clr.steps[1].with).toMatchObject({ checks: 'all', comment: true, 'override-by': 'write' })
  expect(workflowOf(box, 'clr-override').jobs.rerun.steps[0].env.GATE).toBe('clr.yml')
})

test('--keyless writes a workflow with no key, and says so when one is in the way', async () => {
  const box = new Box()
  expect((await box.clr(['init', '--keyless'])).stdout).toMatch(/federation rule[^]*CLR_SEAL_KEY[^]*required/)
  const { permissions, jobs } = workflowOf(box)
  expect(permissions['id-token']).toBe('write')
  expect(Object.keys(jobs.clr.steps[1].with)).toEqual(expect.arrayContaining(['federation-rule-id', 'organization-id']))
  expect(box.read('.github/workflows/clr.yml')).not.toMatch(/api.key/i)
  expect((await box.clr(['init', '--keyless'])).stdout).toContain('delete .github/workflows/clr.yml')
  expect((await box.clr(['--keyless', 'Hello'])).stderr).toContain('--keyless is for clr init')
})

test('--list describes each ready check, and writes nothing', async () => {
  const box = new Box()
  const { code, stdout } = await box.clr(['init', '--list'])
  expect([code, stdout.match(/^[a-z-]+(?= {2,}[A-Z])/gm)]).toEqual([0, NAMES])
  expect(fs.readdirSync(box.work)).toEqual([])
})

test('ready checks are copied byte for byte with their cases, and nothing is overwritten', async () => {
  const box = new Box()
  box.write('.clr/checks/weakened-tests.md', 'mine')
  const { stdout } = await box.clr(['init', ...NAMES, 'Migration-Safety'])
  expect(stdout).toContain('Kept .clr/checks/weakened-tests.md')
  expect(stdout).toMatch(new RegExp(`model-labelled[^]*clr eval ${NAMES.join(' ')}\n`))
  const files = fs.readdirSync(STARTERS, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.'))
  const differing = files.filter((name) => box.read(`.clr/${name}`) !== box.read(`${STARTERS}/${name}`))
  expect(differing).toEqual(['checks/weakened-tests.md'])
  expect(box.read('.clr/cases/.gitattributes')).toBe('*.patch -text\n')
  expect(box.exists('.clr/checks/no-leftovers.md')).toBe(false)
})

test.each([
  ['migration-safty', 'Did you mean migration-safety?'],
  ['migrations', 'Did you mean migration-safety?'],
  ['missing-authorization', 'Did you mean missing-authorisation?'],
  ['../index', 'clr init --list'],
])('the name %s is an error, and nothing is written', async (name, advice) => {
  const box = new Box()
  const run = await box.clr(['init', 'weakened-tests', name])
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining(advice)])
  expect(fs.readdirSync(box.work)).toEqual([])
})

test('the npm package carries the ready checks', async () => {
  const box = new Box()
  const source = box.folder('package')
  for (const name of ['package.json', 'dist/cli']) fs.cpSync(ROOT + name, `${source}/${name}`, { recursive: true })
  box.write('package.json', '{}')
  await box.sh(`npm install --silent ./$(npm pack --silent ${source}) && node_modules/.bin/clr init migration-safety`)
  expect(fs.readdirSync(`${box.work}/.clr/cases/migration-safety`)).toEqual(
    fs.readdirSync(`${STARTERS}/cases/migration-safety`),
  )
})
