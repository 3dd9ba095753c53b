import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import which from 'which'
import { CASES, CHECK, migrations, patchThatAdds } from '../eval/scene.js'
import { verdict } from '../support/api.js'
import { Box, KEY, ROOT } from '../support/box.js'
import { Project } from '../support/repos.js'
import { documented } from './documents.js'

/** Runs a documented workflow with act. */
async function act(box: Box, workflow: string, eventName: string, eventFile: string) {
  const action = box.folder('action')
  for (const name of ['action.yml', 'dist/action']) fs.cpSync(ROOT + name, `${action}/${name}`, { recursive: true })
  const args = [
    ...[eventName, '--json', '-W', box.write('../workflow.yml', documented(workflow)), '-e', eventFile],
    ...['-P', 'ubuntu-latest=-self-hosted', '--action-offline-mode', '--container-daemon-socket', '-'],
    ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...['--local-repository', `org/clr-action@v1=${action}`],
    ...['-s', `ANTHROPIC_API_KEY=${KEY}`, '-s', 'GITHUB_TOKEN=made-up-github-token'],
    ...['--env', 'GITHUB_API_URL=http://127.0.0.1:9', '--env', 'GITHUB_REPOSITORY=org/app'],
  ]
  const env = { ANTHROPIC_API_KEY: undefined, ACT_DISABLE_VERSION_CHECK: '1' }
  const { code, stdout, stderr } = await box.start(which.sync('act'), args, { env })
  const lines = (stdout + stderr).split('\n').filter((line) => line.startsWith('{'))
  const summaries = lines.map((line) => JSON.parse(line)).filter(({ command }) => command === 'summary')
  return { code, summaries: summaries.map(({ content }) => content) }
}

const byWord = ({ prompt }) => verdict(/^\+BAD/m.test(prompt) && !prompt.includes('Lax') ? 'no' : 'yes')

test.each([
  ['Is it really safe?', 0, /\| safe \| 1 \| 0 \| 1 \|[^]*0 verdicts changed/],
  ['Lax: is it safe?', 1, /1 verdict changed[^]*passed, miss, blocked at/],
])('a pull request that rewords a check as %j runs its cases', async (wording, code, summary) => {
  const box = new Box()
  await box.real(byWord)
  const project = new Project(box, {
    [CHECK]: 'Is it safe?',
    [CASES]: '- { patch: bad.patch, should: block }',
    '.clr/cases/bad.patch': patchThatAdds('db/1.sql', 'BAD'),
  })
  const { GITHUB_EVENT_PATH: event } = project.pullRequest({ [CHECK]: wording })
  const run = await act(box, 'evaluate', 'pull_request', event)
  expect(run).toEqual({ code, summaries: [expect.stringMatching(summary)] })
})

test('the last job of the matrix reports the whole from the shards’ samples', async () => {
  const box = new Box()
  const api = await box.real(byWord)
  const project = new Project(box, { [CHECK]: 'Is it safe?' })
  const commits = migrations('fine', 'BAD', 'fine', 'fine').map((files) => project.commit(files))
  project.checkout(commits.at(-1))
  const { code, summaries } = await act(box, 'evaluate-history', 'workflow_dispatch', box.write('../event.json', '{}'))
  expect({ code, jobs: summaries.length, requests: api.requests.length }).toEqual({ code: 0, jobs: 4, requests: 4 })
  expect(summaries.at(-1)).toMatch(/\| safe \| 4 \| 0 \| 1 \|[^]*4 stored samples reused/)
})
