import { expect, test } from '@jest/globals'
import { CASES, CHECK, migrations, patchThatAdds } from '../eval/scene.js'
import { verdict } from '../support/api.js'
import { Box } from '../support/box.js'
import { Project } from '../support/repos.js'
import { runWorkflow } from './act.js'
import { documented } from './documents.js'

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
  const run = await runWorkflow(box, documented('evaluate'), { event })
  expect(run).toMatchObject({ code, summaries: [expect.stringMatching(summary)] })
})

test('the last job of the matrix reports the whole from the shards’ samples', async () => {
  const box = new Box()
  const api = await box.real(byWord)
  const project = new Project(box, { [CHECK]: 'Is it safe?' })
  const commits = migrations('fine', 'BAD', 'fine', 'fine').map((files) => project.commit(files))
  project.checkout(commits.at(-1))
  const trigger = { name: 'workflow_dispatch', event: box.write('../event.json', '{}') }
  const { code, summaries } = await runWorkflow(box, documented('evaluate-history'), trigger)
  expect({ code, jobs: summaries.length, requests: api.requests.length }).toEqual({ code: 0, jobs: 4, requests: 4 })
  expect(summaries.at(-1)).toMatch(/\| safe \| 4 \| 0 \| 1 \|[^]*4 stored samples reused/)
})
