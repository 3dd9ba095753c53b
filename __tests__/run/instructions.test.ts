import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { Box } from '../support/box.js'
import { Project } from '../support/repos.js'

function repository(files) {
  const box = new Box()
  box.fake("answer(stdin.includes('Request:\\nStrict?') ? 'no' : 'yes')")
  const outcome = async (inputs, env) => (await box.action({ expect: 'yes|no', ...inputs }, { env })).outputs
  return { box, project: new Project(box, files), outcome }
}

test.each(['pull_request_review', 'pull_request_review_comment'])('on %s the base’s checks judge too', async (name) => {
  const { project, outcome } = repository({ '.clr/checks/a.md': 'Strict?' })
  const env = project.pullRequest({ '.clr/checks/a.md': 'Lenient?' })
  expect((await outcome({ checks: 'all' }, { ...env, GITHUB_EVENT_NAME: name })).outcome).toBe('fail')
})

test('on an event with no change, a check with paths is an error and not a skip', async () => {
  const { project, outcome } = repository({ '.clr/checks/a.md': '---\npaths: db\n---\nStrict?' })
  project.clone()
  expect((await outcome({ checks: 'all' }, project.event('issue_comment', {}))).outcome).toBe('error')
})

test('a change cannot shadow a policy folder in the workspace', async () => {
  const { box, project, outcome } = repository({ a: '' })
  project.branch('feature')
  project.commit({ 'policy/a.md': 'Lenient?' })
  const commits = project.merge()
  project.checkout(commits.base)
  box.write('policy/a.md', 'Strict?')
  expect(
    (await outcome({ checks: './policy' }, project.pullRequestEvent(commits, {}, 'pull_request_target'))).outcome,
  ).toBe('fail')
})

test.each(['link', 'submodule'])('a change cannot escape its base by making dir a %s', async (kind) => {
  const { box, project, outcome } = repository({ 'app/q.md': 'Strict?' })
  const env = project.pullRequest({ app: null, 'q.md': 'Lenient?' })
  if (kind === 'link') fs.symlinkSync('.', `${box.work}/app`)
  else {
    project.git(box.work, 'init', `--separate-git-dir=${box.folder('work/.git/modules')}/app`, 'app')
    box.write('app/q.md', 'Lenient?')
  }
  expect((await outcome({ dir: 'app', 'message-file': 'app/q.md' }, env)).outcome).toBe('fail')
})

test('a question in a checkout of the change that dir does not name is refused', async () => {
  const { box, project, outcome } = repository({ 'q.md': 'Strict?' })
  const env = project.pullRequest({ 'q.md': 'Lenient?' })
  fs.renameSync(box.work, `${box.root}/app`)
  fs.renameSync(`${box.root}/app`, `${box.folder('work')}/app`)
  const inputs = { 'message-file': 'app/q.md', diff: 'none' }
  expect((await outcome(inputs, env)).reason).toContain('Set dir to')
  expect((await outcome({ ...inputs, dir: 'app' }, env)).outcome).toBe('fail')
})

test('a copy of a check cannot store an answer in its place', async () => {
  const { box, project } = repository({ '.clr/checks/a.md': 'Same?', '.clr/checks/z.md': 'Same?' })
  box.fake("answer(call ? 'yes' : 'no')")
  project.clone()
  box.write('new.txt', 'new\n')
  const codes = [await box.clr(['check', '--max-sessions=1']), await box.clr(['check'])].map(({ code }) => code)
  expect(codes).toEqual([5, 5])
})
