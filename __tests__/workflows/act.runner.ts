import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import which from 'which'
import { verdict } from '../support/api.js'
import { Box, KEY, ROOT } from '../support/box.js'
import { Project } from '../support/repos.js'
import { documented } from './documents.js'

/** A pull request checked out at depth 1, and a way to run a workflow on it with act and the real Claude Code. */
async function pullRequest(script, base = {}, change = { 'db/migrations/1.sql': 'DROP TABLE users;\n' }) {
  const box = new Box()
  const api = await box.real(script)
  const project = new Project(box, { 'README.md': 'start\n', ...base })
  const { GITHUB_EVENT_PATH: event } = project.pullRequest(change)
  const action = box.folder('action')
  for (const name of ['action.yml', 'dist/action']) fs.cpSync(ROOT + name, `${action}/${name}`, { recursive: true })

  const act = async (workflow: string, { name = 'pull_request', key = KEY, more = [] } = {}) => {
    const args = [
      ...[
        name,
        '--json',
        '-W',
        box.write('../workflow.yml', workflow),
        '-e',
        event,
        '-P',
        'ubuntu-latest=-self-hosted',
        '--action-offline-mode',
      ],
      ...['--container-daemon-socket', '-', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
      ...[
        '--local-repository',
        `org/clr-action@v1=${action}`,
        '-s',
        `ANTHROPIC_API_KEY=${key}`,
        '-s',
        'GITHUB_TOKEN=made-up-github-token',
      ],
      ...['--env', 'GITHUB_API_URL=http://127.0.0.1:9', '--env', 'GITHUB_REPOSITORY=org/app', ...more],
    ]
    const env = { ANTHROPIC_API_KEY: undefined, ACT_DISABLE_VERSION_CHECK: '1' }
    const { code, stdout, stderr } = await box.start(which.sync('act'), args, { env })
    const events = (stdout + stderr)
      .split('\n')
      .filter((line) => line.startsWith('{'))
      .map((line) => JSON.parse(line))
    const commands = (kind) => events.filter(({ command }) => command === kind)
    return {
      code,
      log: events.map(({ msg }) => msg).join('\n'),
      outputs: Object.fromEntries(commands('set-output').map(({ name, arg }) => [name, arg])),
      summary: commands('summary')
        .map(({ content }) => content)
        .join(),
      jobs: Object.fromEntries(
        events.filter(({ jobResult }) => jobResult).map(({ jobID, jobResult }) => [jobID, jobResult]),
      ),
    }
  }
  return { box, api, project, act }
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
  ['trial', verdict('no'), {}, 0, 'answer=no'],
  ['forks', verdict('yes'), { key: '', more: ['--actor', 'dependabot[bot]'] }, 0, 'on-error is warn'],
  ['forks-target', verdict('no'), { name: 'pull_request_target' }, 1, 'outcome=fail'],
  ['providers', verdict('yes'), { key: '', more: gateway }, 0, 'outcome=pass'],
])('the %s recipe works word for word', async (name, script, { more, ...options }, code, logged) => {
  const { act, api } = await pullRequest(script, { '.clr/checks/one.md': 'Is it?' })
  const run = await act(documented(name, /recipes/), {
    ...options,
    more: typeof more === 'function' ? more(api) : more,
  })
  expect(run).toMatchObject({ code, log: expect.stringContaining(logged) })
})
