import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { Box, CLI } from '../support/box.js'
import { Project } from '../support/repos.js'
import { open } from './subject.js'

const pathsOf = async (repository) => (await repository.change()).files.map(({ path }) => path)
const push = (ref, before, head) => ({ kind: 'push', ref, before, head, defaultBranch: 'main' })

test('a push is judged by files that it cannot have edited', async () => {
  const box = new Box()
  const project = new Project(box)
  project.branch('feature')
  const blocked = project.commit({ 'bad.sql': 'DROP\n' })
  const head = project.commit({ 'harmless.txt': 'a\n' })
  project.branch('main')
  const earlier = project.commit({ a: 'a\n' })
  const tip = project.commit({ b: 'b\n' })
  project.checkout(head)

  for (const ref of ['refs/heads/feature', 'refs/tags/main']) {
    const event = push(ref, blocked, head)
    const repository = open(box, box.work, { event })
    expect(await repository.base(event)).toBe(tip)
    expect(await pathsOf(repository)).toEqual(['bad.sql', 'harmless.txt'])
  }
  expect(await open(box, box.work).base(push('refs/heads/main', earlier, tip))).toBe(earlier)
  expect(await open(box, box.work).base(push('refs/heads/main', undefined, tip))).toBeUndefined()
})

test('a push to a branch with a history of its own is judged whole', async () => {
  const box = new Box()
  const project = new Project(box)
  project.git(project.author, 'checkout', '--orphan', 'pages')
  const before = project.commit({ 'README.md': null, 'a.html': 'a\n' })
  const head = project.commit({ 'b.html': 'b\n' })
  project.checkout(head)
  expect(await pathsOf(open(box, box.work, { event: push('refs/heads/pages', before, head) }))).toEqual([
    'a.html',
    'b.html',
  ])
})

test('a commit that is already merged is judged against its first parent', async () => {
  const box = new Box()
  const project = new Project(box)
  const root = project.git(project.author, 'rev-parse', 'HEAD')
  const plain = project.commit({ a: 'a\n' })
  project.branch('feature')
  project.commit({ b: 'b\n' })
  project.commit({ c: 'c\n' })
  const { merge } = project.merge()
  project.branch('main')
  project.git(project.author, 'merge', merge)
  project.push()

  const judged = (commit) => pathsOf(open(box, project.author, { commit }))
  expect(await judged(root)).toEqual(['README.md'])
  expect(await judged(plain)).toEqual(['a'])
  expect(await judged(merge)).toEqual(['b', 'c'])
  project.git(project.author, 'remote', 'remove', 'origin')
  expect(await judged(merge)).toEqual(['b', 'c'])
})

test('a hook judges all of a first push, even to a URL', () => {
  const box = new Box()
  box.fake("answer(stdin.includes('+DROP') ? 'no' : 'yes')")
  const project = new Project(box, { '.clr/checks/safe.md': 'Safe?', 'a.sql': 'DROP\n' })
  project.commit({ harmless: 'a\n' })
  project.git(project.author, 'remote', 'remove', 'origin')
  const hook = `#!/bin/sh\nread -r _ commit _\nnode ${CLI} check --commit $commit </dev/null\n`
  fs.chmodSync(box.write(`${project.author}/.git/hooks/pre-push`, hook), 0o755)
  expect(() => project.git(project.author, 'push', project.url, 'main:other')).toThrow(/safe: fail/)
})
