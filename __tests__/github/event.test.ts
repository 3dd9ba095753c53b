import { expect, test } from '@jest/globals'
import { concernsPullRequest, isTagPush, readEvent } from '../../src/github/event.js'
import { Box } from '../support/box.js'

const COMMIT = 'a1'.repeat(20)
const ZEROS = '0'.repeat(40)

function envOf(name: string, payload: object) {
  const text = `\ufeff${JSON.stringify({ repository: { id: 1 }, ...payload })}`
  return { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: new Box().write('event.json', text) }
}

const run = (more) => ({ head_branch: 'topic', pull_requests: [], ...more })
const into = (id: number) => run({ pull_requests: [{ number: 7, base: { repo: { id } } }] })

test.each([
  [true, 'issue_comment', { issue: { pull_request: { url: 'a' } } }],
  [false, 'issue_comment', { issue: { number: 1 } }],
  [true, 'workflow_run', { workflow_run: run({ event: 'pull_request' }) }],
  [true, 'workflow_run', { workflow_run: run({ event: 'pull_request_target' }) }],
  [true, 'workflow_run', { workflow_run: run({ event: 'merge_group' }) }],
  [true, 'workflow_run', { workflow_run: run({ event: 'issue_comment' }) }],
  [true, 'workflow_run', { workflow_run: { ...into(1), event: 'push' } }],
  [false, 'workflow_run', { workflow_run: { ...into(2), event: 'push' } }],
  [false, 'workflow_run', { workflow_run: run({ event: 'schedule' }) }],
  [true, 'check_suite', { check_suite: into(1) }],
  [true, 'check_suite', { check_suite: run({ head_branch: null }) }],
  [true, 'check_suite', { check_suite: run({ head_branch: 'gh-readonly-queue/main/pr-7-a' }) }],
  [false, 'check_suite', { check_suite: run({}) }],
  [true, 'check_run', { check_run: { check_suite: into(1) } }],
  [true, 'check_run', { check_run: { pull_requests: [{ number: 7 }] } }],
  [true, 'workflow_run', { workflow_run: { head_branch: 'work' }, repository: { default_branch: 'main' } }],
  [false, 'workflow_run', { workflow_run: { head_branch: 'main' }, repository: { default_branch: 'main' } }],
  [true, 'deployment_status', { workflow_run: run({ event: 'pull_request' }) }],
  [true, 'repository_dispatch', { client_payload: { pull_request: { number: 7 } } }],
  [false, 'pull_request', { pull_request: { number: 7 } }],
  [false, 'schedule', {}],
])('concernsPullRequest is %s for %s %j', (expected, name, payload) => {
  expect(concernsPullRequest(envOf(name, payload))).toBe(expected)
})

test('outside GitHub there is no event', () => {
  expect([concernsPullRequest({}), readEvent({})]).toEqual([false, undefined])
})

test('a tag is told from a branch', () => {
  const push = (ref) => readEvent(envOf('push', { ref, before: ZEROS, after: COMMIT }))
  expect([isTagPush(push('refs/tags/v1')), isTagPush(push('refs/heads/tags/v1'))]).toEqual([true, false])
})

test('a push that deletes a branch says so, and how to leave it out', () => {
  const env = envOf('push', { ref: 'refs/heads/old', before: COMMIT, after: ZEROS, deleted: true })
  expect(() => readEvent(env)).toThrow(/deleted refs\/heads\/old.*!github\.event\.deleted/)
})

test('an event file that is missing is named', () => {
  const env = { GITHUB_EVENT_NAME: 'issue_comment', GITHUB_EVENT_PATH: `${new Box().work}/none.json` }
  expect(() => concernsPullRequest(env)).toThrow(/none\.json.*GITHUB_EVENT_PATH/)
})
