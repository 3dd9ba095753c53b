import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import which from 'which'
import { parse, stringify } from 'yaml'
import { verdict } from '../support/api.js'
import { Box } from '../support/box.js'
import { federated } from '../support/federation.js'
import { Project } from '../support/repos.js'
import { runWorkflow } from './act.js'
import { blocksOf, documented } from './documents.js'

/** A pull request checked out at depth 1, and a way to run a workflow on it with act and the real Claude Code. */
async function pullRequest(script, base = {}, change = { 'db/migrations/1.sql': 'DROP TABLE users;\n' }) {
  const box = new Box()
  const api = await box.real(script)
  const project = new Project(box, { 'README.md': 'start\n', ...base })
  const { GITHUB_EVENT_PATH: event } = project.pullRequest(change)
  // The step that sets up the sandbox must not change this machine, which has what it installs.
  fs.writeFileSync(`${box.bin}/sudo`, '#!/bin/sh\necho "sudo $*"\n', { mode: 0o755 })
  const act = (workflow: string, options = {}) => runWorkflow(box, workflow, { event, ...options })
  return { box, api, project, act }
}

async function writtenByInit(...flags: string[]) {
  const box = new Box()
  await box.clr(['init', ...flags])
  return box.read('.github/workflows/clr.yml')
}

const README = documented('migrations', /README/)
const bySaying = ({ prompt }) => verdict(/Say: (\w+)/.exec(prompt)[1])

test('the steps run on Node 24, as on GitHub', () => {
  expect(process.version).toMatch(/^v24\./)
})

test.each([
  ['pass', verdict('yes'), 0, '✅ Passed'],
  ['fail', verdict('no', 'It drops a table.'), 1, 'It drops a table.'],
  ['invalid', { text: 'Perhaps.' }, 1, 'No valid answer'],
])('the README’s workflow ends in %s', async (outcome, script, code, summary) => {
  const { act, api } = await pullRequest(script)
  expect(await act(README)).toMatchObject({ code, outputs: { outcome }, summary: expect.stringContaining(summary) })
  expect(api.requests[0].texts[0]).toContain('+DROP TABLE users;')
})

test('a re-run gets the stored "no" from the Actions cache, although the API would now say "yes"', async () => {
  const { act, api } = await pullRequest([verdict('no'), verdict('yes')])
  expect(await act(README)).toMatchObject({ code: 1, outputs: { answer: 'no', cached: 'false' } })
  expect(await act(README)).toMatchObject({ code: 1, outputs: { answer: 'no', cached: 'true', 'total-cost-usd': '0' } })
  expect(api.requests).toHaveLength(1)
})

test.each([
  ['yes', 'db/**', { plan: 'success', check: 'success', clr: 'success' }, ['yes', 'yes']],
  ['no', 'db/**', { plan: 'success', check: 'failure', clr: 'failure' }, ['no', 'yes']],
  ['no', 'none/**', { plan: 'success', clr: 'success' }, []],
  ['no', '[broken', { plan: 'failure', clr: 'failure' }, []],
])('the matrix with a check that says %s on %s', async (word, paths, jobs, answers) => {
  const check = (answer) => `---\npaths: ${paths}\n---\nSay: ${answer}`
  const { act } = await pullRequest(bySaying, { '.clr/checks/one.md': check('yes'), '.clr/checks/two.md': check(word) })
  const run = await act(documented('matrix'))
  expect(Object.fromEntries(Object.entries(run.jobs).filter(([, result]) => result !== 'skipped'))).toEqual(jobs)
  expect(run.log.match(/(?<=set-output:: answer=)\w+/g)?.sort() ?? []).toEqual(answers)
})

test('the workflow and the check that init writes work as they are', async () => {
  const starter = new Box()
  await starter.clr(['init'])
  const { act } = await pullRequest(verdict('yes'), {
    '.clr/checks/no-leftovers.md': starter.read('.clr/checks/no-leftovers.md'),
  })
  expect(await act(starter.read('.github/workflows/clr.yml'))).toMatchObject({ code: 0, outputs: { outcome: 'pass' } })
})

const write = { tool: { name: 'Write', input: { file_path: 'FIXED.md', content: 'fixed' } } }
const gateway = (api) => [
  '-j',
  'gateway',
  '--var',
  `GATEWAY_URL=${api.url}`,
  '-s',
  'GATEWAY_TOKEN=made-up-gateway-token',
]

test.each([
  ['migrations', verdict('no'), {}, 1, 'The comment was not posted'],
  ['classify', verdict('adds'), {}, 0, 'answer=adds'],
  ['classify', verdict('breaks'), {}, 1, 'Describe the upgrade in UPGRADING.md'],
  ['tidy', [write, { text: 'Done.' }], { name: 'workflow_dispatch' }, 0, '?? FIXED.md'],
  ['trial', verdict('no'), {}, 0, 'outcome=fail'],
  ['documented', verdict('no'), {}, 1, 'outcome=fail'],
  ['with-a-key', verdict('yes'), {}, 0, 'outcome=pass'],
  ['forks', verdict('yes'), { key: '', more: ['--actor', 'dependabot[bot]'] }, 0, 'on-error is warn'],
  ['forks-target', verdict('no'), { name: 'pull_request_target' }, 1, 'outcome=fail'],
  ['providers', verdict('yes'), { key: '', more: gateway }, 0, 'outcome=pass'],
])('the %s recipe works word for word', async (name, script, { more, ...options }, code, logged) => {
  const { act, api } = await pullRequest(script, { '.clr/checks/one.md': 'Is it?' })
  const run = await act(documented(name, /docs/), {
    ...options,
    more: typeof more === 'function' ? more(api) : more,
  })
  expect(run).toMatchObject({ code, log: expect.stringContaining(logged) })
})

test('the sandboxed recipe runs the change’s tests, which find no key', async () => {
  const npmTest = { tool: { name: 'Bash', input: { command: 'npm test' } } }
  const change = { 'package.json': JSON.stringify({ scripts: { test: 'echo "key=[$ANTHROPIC_API_KEY]"' } }) }
  const { act, api } = await pullRequest([npmTest, verdict('yes')], {}, change)
  expect(await act(documented('sandboxed'))).toMatchObject({ code: 0, outputs: { outcome: 'pass' } })
  expect(api.requests.at(-1).raw).toContain('key=[]')
})

test.each([
  ['the keyless recipe', async () => documented('keyless')],
  ['the workflow of init --keyless', () => writtenByInit('--keyless')],
])('%s signs in with the job’s identity', async (_, workflow) => {
  const { act, box } = await pullRequest({}, { '.clr/checks/one.md': 'Is it?' })
  fs.rmSync(`${box.bin}/claude`)
  const service = await federated(box, verdict('yes'))
  const ids = ['FEDERATION_RULE_ID=fdrl_1', 'ORGANIZATION_ID=org-1', 'SERVICE_ACCOUNT_ID=svac_1']
  const more = [
    ...ids.flatMap((id) => ['--var', `ANTHROPIC_${id}`]),
    ...Object.entries(service.env).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
    ...['-s', `CLR_SEAL_KEY=${'made-up-'.repeat(4)}`],
  ]
  expect(await act(await workflow(), { key: '', more })).toMatchObject({ code: 0, outputs: { outcome: 'pass' } })
  expect(service.exchanges).toMatchObject([{ federation_rule_id: 'fdrl_1' }])
})

test('the rollout recipe keeps reports, and its jq command counts them', async () => {
  const checks = { '.clr/checks/one.md': 'Say: yes', '.clr/checks/two.md': '---\nadvisory: true\n---\nSay: no' }
  const { act, box } = await pullRequest(bySaying, checks)
  // The steps that upload need GitHub, so one that copies stands in for them.
  const workflow = parse(documented('rollout'))
  const [checkout, gate, artifact, scanning] = workflow.jobs.clr.steps
  const copy = { run: `cp ${artifact.with.path} ${scanning.with.sarif_file} ${box.folder('kept/reports')}` }
  for (const tool of ['cp', 'find', 'cat', 'jq']) {
    if (!fs.existsSync(`${box.bin}/${tool}`)) fs.symlinkSync(which.sync(tool), `${box.bin}/${tool}`)
  }
  workflow.jobs.clr.steps = [checkout, gate, copy]
  expect((await act(stringify(workflow))).code).toBe(0)

  const count = blocksOf('sh').find(({ text }) => text.includes('jq --slurp')).text
  const { stdout } = await box.sh(`{ ${count} } | jq --slurp`, { cwd: box.folder('kept') })
  expect(JSON.parse(stdout)).toMatchObject([
    { check: 'one', judged: 1, blocked: 0, overridden: 0, errors: 0 },
    { check: 'two', judged: 1, blocked: 1, overridden: 0, errors: 0 },
  ])
})
