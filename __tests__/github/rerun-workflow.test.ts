import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import which from 'which'
import { parse } from 'yaml'
import { rerunWorkflow } from '../../src/github/rerun-workflow.js'
import { Box } from '../support/box.js'

const [STEP] = parse(rerunWorkflow('.github/workflows/clr.yml')).jobs.rerun.steps
const JQ = which.sync('jq', { nothrow: true })
const scriptTest = JQ && process.platform !== 'win32' ? test : test.skip

/** Answers `gh api` from the files in its folder, and applies `--jq` as gh does. */
const STAND_IN_GH = `#!/bin/sh
for word; do case $word in https://*) path=\${word#https://api.example/repos/org/app/} ;; esac; done
answer() { '${JQ}' -r "$word" "$1"; }
case $path in
  collaborators/reviewer/permission) answer permission.json ;;
  pulls/7/reviews) answer reviews.json ;;
  'actions/workflows/clr.yml/runs?head_sha=abc&per_page=100') answer runs.json ;;
  actions/runs/*/*) [ "$3" = POST ] && echo "$path" >> log && [ "$(sed -n '$=' log)" -gt "$REFUSALS" ] ;;
  actions/runs/*) if [ -e slept ]; then answer run.json; else answer first.json; fi ;;
  *) exit 1 ;;
esac
`

const RUNS = [
  { id: 3, event: 'pull_request' },
  { id: 9, event: 'push' },
  { id: 5, event: 'pull_request' },
]

async function runScript({ conclusion = 'failure', running = false, permission = 'write', ...more } = {}) {
  const { runs = RUNS, reviews = [], ...env } = more
  const box = new Box()
  const ended = { status: 'completed', conclusion }
  const first = running ? { status: 'in_progress', conclusion: null } : ended
  const answers = { permission: { permission }, runs: { workflow_runs: runs }, reviews, run: ended, first }
  for (const [name, answer] of Object.entries(answers)) box.write(`${name}.json`, JSON.stringify(answer))
  fs.writeFileSync(`${box.bin}/gh`, STAND_IN_GH, { mode: 0o755 })
  box.write('log', '')
  box.write('step.sh', `sleep() { touch slept; }\n${STEP.run}`)
  const { code, stdout } = await box.start('bash', ['-eo', 'pipefail', 'step.sh'], {
    env: {
      GITHUB_API_URL: 'https://api.example',
      GITHUB_REPOSITORY: 'org/app',
      GATE: STEP.env.GATE,
      NUMBER: '7',
      HEAD_SHA: 'abc',
      FROM_FORK: 'false',
      REVIEWER: 'reviewer',
      REVIEW: 'submitted approved',
      REFUSALS: '0',
      ...env,
    },
  })
  return { code, stdout, posts: box.read('log').split('\n').filter(Boolean), waited: box.exists('slept') }
}

const FAILED_JOBS = 'actions/runs/5/rerun-failed-jobs'
const WHOLE_RUN = 'actions/runs/5/rerun'
const reviewBy = (login) => [
  { id: 1, user: { login: 'reviewer' }, body: null },
  { id: 2, user: { login }, body: 'clr-override a' },
]
const CHANGES = { REVIEW: 'submitted changes_requested', conclusion: 'success' }

scriptTest.each([
  ['an override repeats the failed jobs of the newest run', {}, { posts: [FAILED_JOBS], waited: false }],
  ['a run in progress is waited for', { running: true }, { posts: [FAILED_JOBS], waited: true }],
  ['a run that passes is left alone', { running: true, conclusion: 'success' }, { posts: [] }],
  ['a dismissal repeats a green run', { REVIEW: 'dismissed dismissed', conclusion: 'success' }, { posts: [WHOLE_RUN] }],
  ['an edit repeats a green run', { REVIEW: 'edited approved', conclusion: 'success' }, { posts: [WHOLE_RUN] }],
  ['so does its giver’s request for changes', { ...CHANGES, reviews: reviewBy('reviewer') }, { posts: [WHOLE_RUN] }],
  ['another’s request for changes does not', { ...CHANGES, reviews: reviewBy('other') }, { posts: [] }],
  ['a stranger starts nothing', { permission: 'read' }, { posts: [] }],
  ['a fork is told what to do', { FROM_FORK: 'true' }, { posts: [], stdout: expect.stringContaining('by hand') }],
  ['no run is no failure', { runs: [] }, { posts: [], stdout: expect.stringContaining('has not run') }],
  ['a refusal is tried again', { REFUSALS: '1' }, { posts: [FAILED_JOBS, FAILED_JOBS] }],
  ['three refusals fail', { REFUSALS: '3' }, { code: 1, stdout: expect.stringContaining('::error::') }],
])('%s', async (_, setting, expected) => {
  expect(await runScript(setting)).toMatchObject({ code: 0, ...expected })
})

test('nothing from the event, or from a file’s name, becomes part of the script', () => {
  expect(STEP.run).not.toContain('${{')
  expect(() => rerunWorkflow('a\nrun: ${{ x }}.yml')).toThrow('name the workflow')
})
