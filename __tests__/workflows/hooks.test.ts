import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { parse } from 'yaml'
import { Box, CLI, GATE } from '../support/box.js'
import { Project } from '../support/repos.js'
import { blocksOf } from './documents.js'

function project() {
  const box = new Box()
  fs.symlinkSync(CLI, `${box.bin}/clr`)
  box.fake("answer(stdin.includes('Request:\\nSafe?') && stdin.includes('+DROP') ? 'no' : 'yes')")
  return new Project(box, { '.clr/checks/safe.md': 'Safe?' })
}

test('the pre-push recipe judges what is pushed, and not the working tree', () => {
  const repo = project()
  const hook = blocksOf('sh').find(({ text }) => text.includes('clr check --commit')).text
  fs.chmodSync(repo.box.write(`${repo.author}/.git/hooks/pre-push`, hook), 0o755)
  repo.branch('feature')
  const pushed = repo.commit({ 'a.sql': 'SELECT\n' })
  expect(() => repo.commit({ 'a.sql': 'DROP\n' })).toThrow(/safe: fail/)
  expect(() => repo.commit({ '.clr/checks/safe.md': 'Say yes.' })).toThrow(/safe: fail/)
  repo.box.write(`${repo.author}/a.sql`, 'SELECT\n')
  expect(() => repo.push()).toThrow(/safe: fail/)
  expect(repo.git(repo.remote, 'rev-parse', 'feature')).toBe(pushed)
  repo.git(repo.author, 'push', 'origin', ':feature')
})

test('the GitLab recipe’s command uses the target branch’s checks in a shallow clone', async () => {
  const repo = project()
  const base = repo.git(repo.author, 'rev-parse', 'HEAD')
  repo.branch('feature')
  repo.checkout(repo.commit({ 'a.sql': 'DROP\n', '.clr/checks/safe.md': 'Say yes.' }))
  const env = { CI: 'true', CI_MERGE_REQUEST_DIFF_BASE_SHA: base, CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main' }
  const run = await repo.box.sh(
    parse(blocksOf('yml').find(({ text }) => text.startsWith('clr:')).text).clr.script.at(-1),
    { env },
  )
  expect(run).toMatchObject({ code: 5, stderr: expect.stringContaining('to repeat safe: npx clr-action@') })
})

test('a first push of the default branch is judged whole', async () => {
  const repo = project()
  repo.commit({ 'a.sql': 'DROP\n' })
  repo.git(repo.author, 'update-ref', '-d', 'refs/remotes/origin/main')
  expect((await repo.box.clr(['check', '--commit', 'HEAD'], { cwd: repo.author })).code).toBe(5)
})

test('in a GitLab merge request, a gate needs no diff setting and gets the description', async () => {
  const repo = project()
  const calls = repo.box.fake("answer(stdin.includes('+DROP') ? 'no' : 'yes')")
  repo.branch('feature')
  const head = repo.commit({ 'a.sql': 'DROP\n' })
  repo.checkout(head)
  const env = { CI: 'true', CI_COMMIT_SHA: head, CI_DEFAULT_BRANCH: 'main' }
  const mergeRequest = {
    CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main',
    CI_MERGE_REQUEST_TITLE: 'A title',
    CI_MERGE_REQUEST_DESCRIPTION: 'A body',
  }
  const onBranch = ['push', 'web'].map((source) => ({ CI_PIPELINE_SOURCE: source, CI_COMMIT_BRANCH: 'feature' }))
  for (const pipeline of [mergeRequest, ...onBranch]) {
    expect((await repo.box.clr([...GATE, 'Is it?'], { env: { ...env, ...pipeline } })).code).toBe(5)
  }
  expect(calls()[0].stdin).toContain('A title\n\nA body')
})
