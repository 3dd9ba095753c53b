import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import { Box, GATE } from '../support/box.js'
import { Project } from '../support/repos.js'

const ZEROS = '0'.repeat(40)

/** main and feature have both moved on since they parted, and feature has merged main once. */
function forked() {
  const box = new Box()
  const calls = box.fake("answer('yes')")
  const project = new Project(box)
  project.branch('feature')
  const first = project.commit({ 'one.txt': 'one\n' })
  project.branch('main')
  const stale = project.commit({ 'main-early.txt': 'early\n' })
  project.commit({ 'main-merged.txt': 'merged\n' })
  project.branch('feature')
  project.git(project.author, 'merge', 'main', '-m', 'catch up')
  const beforeLast = project.push()
  project.commit({ 'two.txt': 'two\n' })
  project.branch('main')
  project.commit({ 'main-late.txt': 'late\n' })
  const commits = project.merge()
  const judged = async (env, inputs = {}) => {
    const { outputs } = await box.action({ message: 'Is it?', expect: 'yes|no', ...inputs }, { env })
    return outputs.outcome === 'pass'
      ? calls()
          .at(-1)
          .stdin.match(/(?<=^diff --git a\/)\S+/gm)
      : outputs.reason
  }
  return { box, project, calls, judged, first, stale, beforeLast, ...commits, commits }
}

const pushed = (project, before, after, more = {}) =>
  project.event('push', { before, after, ref: 'refs/heads/feature', repository: { default_branch: 'main' }, ...more })

describe.each([1, 2, 0])('at depth %d', (depth) => {
  test.each(['merge', 'head'])('a pull request with its %s checked out is only its own change', async (which) => {
    const { box, project, judged, commits, stale } = forked()
    project.checkout(commits[which], { depth })
    const state = () => [
      fs.readFileSync(`${box.work}/.git/index`),
      project.git(box.work, 'for-each-ref'),
      fs.readdirSync(box.work),
    ]
    const before = state()
    expect(await judged(project.pullRequestEvent({ ...commits, base: stale }))).toEqual(['one.txt', 'two.txt'])
    expect(state()).toEqual(before)
    expect(box.exists('.git/shallow') && depth === 0).toBe(false)
  })

  test('pull_request_target fetches the head as data', async () => {
    const { box, project, judged, commits, calls } = forked()
    project.checkout(commits.base, { depth })
    expect(await judged(project.pullRequestEvent(commits, {}, 'pull_request_target'))).toEqual(['one.txt', 'two.txt'])
    expect(box.exists('two.txt')).toBe(false)
    expect(calls()[0].stdin).toContain('The files on disk are from another commit')
  })

  test('a merge group is its head against its base', async () => {
    const { project, judged, merge, base } = forked()
    project.checkout(merge, { depth })
    expect(await judged(project.event('merge_group', { merge_group: { base_sha: base, head_sha: merge } }))).toEqual([
      'one.txt',
      'two.txt',
    ])
  })

  test('a push to a branch is all that main lacks, whatever was pushed before', async () => {
    const { project, judged, head, beforeLast } = forked()
    project.checkout(head, { depth })
    expect(await judged(pushed(project, beforeLast, head))).toEqual(['one.txt', 'two.txt'])
    expect(await judged(pushed(project, ZEROS, head))).toEqual(['one.txt', 'two.txt'])
  })

  test('a force push after a rebase leaves main’s commits out', async () => {
    const { project, judged, head } = forked()
    project.git(project.author, 'rebase', 'main')
    const after = project.push()
    project.checkout(after, { depth })
    expect(await judged(pushed(project, head, after, { forced: true }))).toEqual(['one.txt', 'two.txt'])
  })

  test('a force push to main shows what it took away, and a first push shows everything', async () => {
    const { project, judged, base, stale } = forked()
    project.checkout(stale, { depth })
    const main = { ref: 'refs/heads/main' }
    expect(await judged(pushed(project, base, stale, { ...main, forced: true }))).toEqual([
      'main-late.txt',
      'main-merged.txt',
    ])
    expect(await judged(pushed(project, ZEROS, stale, main))).toEqual(['README.md', 'main-early.txt'])
  })

  test('a ref runs from the merge base to the working tree, and ranges are taken as given', async () => {
    const { box, project, judged, head, beforeLast } = forked()
    project.checkout(head, { depth })
    box.write('new.txt', 'new\n')
    box.write('.git/info/exclude', 'ignored.txt\n')
    box.write('ignored.txt', 'ignored\n')
    expect(await judged({}, { diff: 'HEAD~1..HEAD' })).toEqual(['two.txt'])
    for (const diff of ['main', 'origin/main'])
      expect(await judged({}, { diff })).toEqual(['new.txt', 'one.txt', 'two.txt'])
    expect(await judged({}, { diff: `${beforeLast}..${head}` })).toEqual(['two.txt'])
    expect(await judged({}, { diff: 'main...HEAD' })).toEqual(['one.txt', 'two.txt'])
    expect(project.git(box.work, 'status', '--porcelain')).toBe('?? new.txt')
  })
})

test('a merge base far down is found, and a pull request’s merge fetches one commit only', async () => {
  const { box, project, judged } = forked()
  for (let index = 0; index < 40; index++) project.git(project.author, 'commit', '--allow-empty', '-m', 'more')
  project.push()
  const commits = project.merge()
  project.checkout(commits.merge)
  await judged(project.pullRequestEvent(commits))
  expect(project.git(box.work, 'cat-file', '--batch-all-objects', '--batch-check').match(/ commit /g)).toHaveLength(2)
  project.checkout(commits.head)
  expect(await judged(project.pullRequestEvent(commits))).toEqual(['one.txt', 'two.txt'])
})

test('a partial clone fetches the contents that it lacks', async () => {
  const { project, judged, base, stale } = forked()
  project.checkout(stale, { filter: true })
  expect(await judged(pushed(project, stale, base, { ref: 'refs/heads/main' }))).toEqual([
    'main-late.txt',
    'main-merged.txt',
  ])
})

test('another event has no diff, and the summary says so', async () => {
  const { box, project, calls, head } = forked()
  project.checkout(head)
  const env = project.event('workflow_dispatch', {})
  expect((await box.action({ message: 'Is it?', expect: 'yes|no' }, { env })).summary).toMatch(
    /^## ✅ Passed.*no change was judged/,
  )
  expect(calls()[0].stdin).toMatch(/^Request:\nIs it\?\n\nThe answer "yes" passes, and "no" blocks/)
  expect((await box.action({ message: 'Is it?', expect: 'yes|no', paths: '**' }, { env })).outputs.reason).toContain(
    'a workflow_dispatch event describes no change',
  )
})

test('no base, no checkout or a broken event is an error that says what to add', async () => {
  const { box, project, judged, commits, calls } = forked()
  const env = project.pullRequestEvent(commits)
  expect(await judged(env, { paths: 'none/**' })).toContain('after actions/checkout')
  project.checkout(commits.merge)
  project.git(box.work, 'remote', 'set-url', 'origin', `${box.root}/gone`)
  expect(await judged(env, { paths: 'none/**', 'on-error': 'warn' })).toContain('fetch-depth: 0')
  expect(await judged({}, { diff: 'no-such-branch' })).toContain('no-such-branch is not in this clone')
  expect(await judged(project.event('pull_request', {}))).toContain('has no commit in pull_request.base.sha')
  expect(calls()).toEqual([])
})

test('a dry run fetches nothing', async () => {
  const { box, project, commits } = forked()
  project.checkout(commits.merge)
  const run = await box.clr([...GATE, '--dry-run', '--paths', '**', 'Is it?'], {
    env: project.pullRequestEvent(commits),
  })
  expect(run).toMatchObject({ code: 0, stdout: expect.stringMatching(/^# A dry run fetches nothing/) })
  expect(box.read('.git/shallow').trim()).toBe(commits.merge)
})

test.each([1, 0])('at depth %d, neither a tag nor a branch that ends in its name can pose as main', async (depth) => {
  const { box, project, judged, head } = forked()
  project.git(project.author, 'push', 'origin', 'feature:refs/heads/a/refs/heads/main', 'feature:refs/tags/main')
  project.checkout(head, { depth })
  if (depth === 0) project.git(box.work, 'fetch', '--tags')
  for (const diff of ['main', 'origin/main']) expect(await judged({}, { diff })).toEqual(['one.txt', 'two.txt'])
})

test('a merge that the author made is not taken for GitHub’s', async () => {
  const { project, judged, commits } = forked()
  const other = project.commit({ 'extra.txt': 'extra\n' })
  const merge = project.git(
    project.author,
    'commit-tree',
    `${other}^{tree}`,
    '-p',
    other,
    '-p',
    commits.head,
    '-m',
    'merge',
  )
  project.git(project.author, 'push', 'origin', `${merge}:refs/heads/feature`)
  project.checkout(merge)
  expect(await judged(project.pullRequestEvent(commits))).toEqual(['one.txt', 'two.txt'])
})

test('under pull_request_target a ref, which would compare the base with itself, is refused', async () => {
  const { project, judged, commits } = forked()
  project.checkout(commits.base)
  expect(await judged(project.pullRequestEvent(commits, {}, 'pull_request_target'), { diff: 'origin/main' })).toContain(
    'Use diff: auto',
  )
})
