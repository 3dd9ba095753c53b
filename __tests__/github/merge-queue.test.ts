import { expect, test } from '@jest/globals'
import { readEvent } from '../../src/github/event.js'
import { queuedPullRequest } from '../../src/github/merge-queue.js'
import { Box } from '../support/box.js'
import { BASE, HEAD, startGitHub, TOKENS } from '../support/github.js'

const commit = (number: number) => String(number).padStart(40, 'e')
const FOUND = { number: 7, head: HEAD, title: 'A title', body: 'A body' }

/** Pull request 7, queued behind 120 others. */
async function setUp() {
  const box = new Box()
  const github = await startGitHub(box)
  for (let place = 1; place <= 120; place++)
    github.enqueue({ base: commit(place - 1), head: commit(place) }, { number: 100 + place, title: 'Another' })
  const payload = github.enqueue({ base: commit(120), head: commit(121) })
  const path = box.write('event.json', JSON.stringify(payload))
  return { github, event: readEvent({ GITHUB_EVENT_NAME: 'merge_group', GITHUB_EVENT_PATH: path }) }
}

test.each([false, true])('the entry is found by its commit (queue forbidden: %s)', async (queueForbidden) => {
  const { github, event } = await setUp()
  github.queueForbidden = queueForbidden
  expect(await queuedPullRequest(github.client(), event)).toEqual(FOUND)
  github.queue.at(-1).head = commit(999)
  await expect(queuedPullRequest(github.client(), event)).rejects.toThrow(`no entry for ${event.head}`)
})

test('a change that holds other entries too is no one pull request’s', async () => {
  const { github, event } = await setUp()
  await expect(queuedPullRequest(github.client(), { ...event, base: BASE })).rejects.toThrow('more than one')
})

test('a token that may not read pull requests is told what it needs', async () => {
  const { github, event } = await setUp()
  await expect(queuedPullRequest(github.client(TOKENS.contentsOnly), event)).rejects.toThrow(
    'The queued pull request could not be read: Resource not accessible by integration. ' +
      'Grant the job "contents: read" and "pull-requests: read".',
  )
})
