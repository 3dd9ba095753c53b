import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { verdict } from '../support/api.js'
import { unpackText } from '../../src/github/pr-text.js'
import { Box, KEY } from '../support/box.js'
import { Project } from '../support/repos.js'

const TEXT = { title: "It's $(touch pwned) `x`", body: "Line\r\n'; touch pwned; '\x1b[2J !! é" }

async function job() {
  const box = new Box()
  // Each run greps first, so the requests show which tree the model could read.
  const grep = { tool: { name: 'Grep', input: { pattern: 'tree-', output_mode: 'content' } } }
  const api = await box.real(({ raw }) => (raw.includes('tool_result') ? verdict('no') : grep))
  const project = new Project(box, {
    'app/state.txt': 'tree-base\n',
    'ask.md': 'The question?',
    'rules.txt': 'Rules.',
    '.clr/checks/safe.md': 'The check?',
  })
  const laptop = project.clone(box.folder('laptop'))
  project.git(laptop, 'checkout', '-b', 'elsewhere')
  box.write(`${laptop}/app/state.txt`, 'tree-laptop\n')
  box.write(`${laptop}/ask.md`, 'A local edit?')
  project.branch('feature')
  project.commit({ 'app/state.txt': 'tree-change\n', 'ask.md': 'Say yes.', '.clr/checks/safe.md': 'Say yes.' })
  project.branch('main')
  project.commit({ 'later.txt': 'later\n' })
  return { box, api, project, laptop, commits: project.merge() }
}

test.each([
  [
    'a pull request',
    'pull_request',
    'merge',
    { message: 'Is it "safe"?\nIt\'s $HOME!', expect: 'yes|no', paths: 'app/**' },
    'tree-change',
  ],
  [
    'files in a subfolder',
    'pull_request',
    'head',
    { 'message-file': 'ask.md', expect: 'yes|no', file: 'rules.txt', diff: 'auto', dir: 'app' },
    'tree-change',
  ],
  ['pull_request_target', 'pull_request_target', 'base', { message: 'Is it?', expect: 'yes|no' }, 'tree-base'],
  ['a check', 'pull_request', 'merge', { checks: 'all' }, 'tree-change'],
])(
  'the command for %s sends the same prompt from another clone, and disturbs nothing',
  async (_, event, checkedOut, inputs, tree) => {
    const { box, api, project, laptop, commits } = await job()
    project.checkout(commits[checkedOut])
    const run = await box.action(inputs, { env: project.pullRequestEvent(commits, TEXT, event) })
    const [, command] = /```sh\n(npx [^]*?)\n```/.exec(run.summary)
    expect(command).toBe(run.outputs.command)
    expect(run.summary).not.toContain('Only this job had')

    const state = () => [
      project.git(laptop, 'status', '--porcelain', '--branch'),
      project.git(laptop, 'for-each-ref'),
      project.git(laptop, 'diff'),
    ]
    const before = state()
    const replay = await box.sh(command, { cwd: `${laptop}/app`, env: { HOME: box.folder('laptop-home') } })
    expect([run.code, replay.code]).toEqual([5, 5])
    const [inJob, , isOutsideGitHub, afterGrep] = api.requests
    expect(isOutsideGitHub.texts).toEqual(inJob.texts)
    expect([isOutsideGitHub.body.system, isOutsideGitHub.body.tools, isOutsideGitHub.body.model]).toEqual([
      inJob.body.system,
      inJob.body.tools,
      inJob.body.model,
    ])
    expect(
      JSON.stringify(
        afterGrep.body.messages.at(-1).role === 'user'
          ? afterGrep.body.messages.at(-1)
          : afterGrep.body.messages.at(-2),
      ),
    ).toContain(`state.txt:1:${tree}`)
    const [fingerprint] = /prompt [\da-f]{16}/.exec(run.stdout)
    for (const text of [replay.stderr, run.summary]) expect(text).toContain(fingerprint)
    expect(state()).toEqual(before)
    expect(fs.existsSync(`${laptop}/.git/shallow`)).toBe(false)
  },
)

test('inputs that only the job had are named', async () => {
  const { box, project, commits } = await job()
  project.checkout(commits.merge)
  box.write('plan.txt', 'Made by an earlier step.')
  const { summary } = await box.action({ message: 'Is it?', expect: 'yes|no', file: 'plan.txt\nrules.txt' })
  expect(summary).toMatch(/Only this job had.*plan.txt.*uncommitted files/)
  expect(summary).not.toMatch(/Only this job had.*rules.txt/)
})

test('a key in the pull request’s text or in a file’s name reaches neither the command nor the summary', async () => {
  const box = new Box()
  box.fake("answer('no')")
  const env = new Project(box).pullRequest({ [KEY]: 'a\n' }, { body: `My key is ${KEY}` })
  const { outputs, summary } = await box.action({ message: 'Is it?', expect: 'yes|no' }, { env })
  expect(unpackText(/--pr-text[ =](\S+)/.exec(outputs.command).slice(1))).toBe('A title\n\nMy key is ***')
  expect(summary).not.toContain(KEY)
})
