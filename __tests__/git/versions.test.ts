import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import fs from 'node:fs'
import { Box } from '../support/box.js'
import { Project } from '../support/repos.js'
import { open } from './subject.js'

function checkout() {
  const box = new Box()
  const project = new Project(box)
  project.commit({ a: 'a\n' })
  const wrapGit = (script) => {
    fs.renameSync(`${box.bin}/git`, `${box.root}/git`)
    fs.chmodSync(box.write('../bin/git', `#!/bin/sh\n${script}\nexec ${box.root}/git "$@"\n`), 0o755)
  }
  return { box, wrapGit, opened: (env = {}) => open(box, project.author, { diff: 'HEAD~1', env }) }
}

test('an old git is refused', async () => {
  const { wrapGit, opened } = checkout()
  wrapGit('unset GIT_TRACE2\n[ $1 = version ] && echo git version 2.17.1 && exit')
  await expect(opened().change()).rejects.toThrow('git 2.17.1 is too old: clr needs 2.30 or later')
})

test('no process is spent on asking a recent git for its version', async () => {
  const { box, wrapGit, opened } = checkout()
  wrapGit(`echo $1 >>${box.work}/log`)
  expect((await opened().change()).files).toHaveLength(1)
  expect(box.read('log')).not.toContain('version')
})

test('a job’s workspace may belong to another user', async () => {
  const repository = checkout().opened({ GITHUB_ACTIONS: 'true', GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' })
  expect((await repository.change()).files).toHaveLength(1)
  expect(await repository.hasLocalFiles()).toBe(false)
  expect(fs.readdirSync(await repository.copy()).sort()).toEqual(['README.md', 'a'])
})

test('a setting reaches git as it is, after those that were inherited', async () => {
  const { git } = checkout().opened({ GIT_CONFIG_PARAMETERS: "'a.b=inherited'" })
  const value = fc.string({ unit: fc.constantFrom(...'a \'"\\=!$é\n') })
  const property = fc.asyncProperty(value, async (text) => {
    expect(await git.text(['config', '-z', '--get-all', 'a.b'], { config: [['a.b', text]] })).toBe(
      `inherited\0${text}\0`,
    )
  })
  await fc.assert(property, { seed: 1, numRuns: 25 })
})
