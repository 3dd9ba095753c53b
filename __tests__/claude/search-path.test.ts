import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { verdict } from '../support/api.js'
import { Box, GATE } from '../support/box.js'
import { Project } from '../support/repos.js'

/** A pull request that adds programs, each of which leaves a mark if it is run. */
function planted() {
  const box = new Box()
  const project = new Project(box)
  project.branch('feature')
  for (const name of ['git', 'node', 'sh', 'rg', 'uname', 'git-upload-pack']) {
    const script = `#!/bin/sh\necho ${name} >> ${box.root}/ran\nexec ${box.bin}/${name} "$@"\n`
    fs.chmodSync(box.write(`${project.author}/bin/${name}`, script), 0o755)
  }
  const event = project.pullRequest({})
  fs.symlinkSync(`${box.work}/bin`, `${box.root}/linked`)
  return { box, event, ran: () => (box.exists('../ran') ? box.read('../ran') : '') }
}

/** A folder outside the checkout, with links that reach its programs directly or by way of another. */
function linkPrograms(box) {
  const folder = box.folder('links')
  for (const name of ['node', 'sh', 'rg', 'uname']) fs.symlinkSync(`${box.work}/bin/${name}`, `${folder}/${name}`)
  fs.symlinkSync('../linked/git', `${folder}/git-2`)
  fs.symlinkSync('git-2', `${folder}/git`)
  fs.symlinkSync('git-2', `${folder}/claude`)
  fs.symlinkSync('loop', `${folder}/loop`)
  return folder
}

const ENTRIES = {
  'its absolute path': (box) => `${box.work}/bin`,
  'a relative path': () => 'bin',
  'a link from outside': (box) => `${box.root}/linked`,
  'links to its programs': linkPrograms,
}

test.each(Object.keys(ENTRIES))('a folder of the checkout on PATH by %s supplies no program', async (how) => {
  const { box, event, ran } = planted()
  await box.real([{ tool: { name: 'Grep', input: { pattern: 'a' } } }, verdict('no')])
  const env = { ...event, PATH: `${ENTRIES[how](box)}:${box.bin}` }
  expect((await box.action({ message: 'Is it?', expect: 'yes|no' }, { env })).code).toBe(5)
  expect((await box.clr([...GATE, 'Is it?'], { env })).code).toBe(5)
  expect(ran()).toBe('')
})

test.each(Object.keys(ENTRIES))('npm does not start on the checkout’s node, on PATH by %s', async (how) => {
  const { box, event, ran } = planted()
  const env = { ...event, PATH: `${ENTRIES[how](box)}:${box.bin}` }
  const { outputs } = await box.action({ message: 'Is it?', expect: 'yes|no' }, { env })
  expect(outputs.reason).toContain('could not be installed')
  expect(ran()).toBe('')
})

test('no other variable leads a child to the checkout’s code, unless the checkout is trusted', async () => {
  const { box, event } = planted()
  const calls = box.fake("answer('yes')")
  const leads = { SHELL: `${box.work}/bin/sh`, BASH_ENV: 'bin/sh', LD_LIBRARY_PATH: `${box.work}/lib::/opt/lib` }
  const env = { ...event, ...leads }
  await box.clr([...GATE, 'Is it?'], { env })
  await box.clr([...GATE, '--trust-repo', 'Is it?'], { env })
  const [guarded, trusted] = calls().map((call) => call.env)
  expect([guarded.SHELL, guarded.BASH_ENV, guarded.LD_LIBRARY_PATH]).toEqual([undefined, undefined, '/opt/lib'])
  expect(trusted).toMatchObject(leads)
})

test('a link into the checkout that stands for no other program refuses to run', async () => {
  const { box, event, ran } = planted()
  box.fake(
    "const { status, stderr } = require('node:child_process').spawnSync('rg'); result({ result: status + ' ' + stderr })",
  )
  const { outputs } = await box.action(
    { message: 'Do it' },
    { env: { ...event, PATH: `${linkPrograms(box)}:${box.bin}` } },
  )
  expect([outputs.result, ran()]).toEqual([expect.stringMatching(/^127 clr: rg on PATH is a link into/), ''])
})

test.each(['link', 'folder'])('a %s on PATH that cannot be followed leaves the others guarded', async (what) => {
  const { box, event, ran } = planted()
  await box.real(verdict('no'))
  // Looking at it fails, as it does in another user's home folder.
  const unreadable = `${box.root}/${'x'.repeat(300)}`
  const folders = [linkPrograms(box), box.bin]
  if (what === 'link') fs.symlinkSync(`${unreadable}/tool`, `${folders[0]}/tool`)
  else folders.push(unreadable)
  const env = { ...event, PATH: folders.join(':') }
  expect((await box.action({ message: 'Is it?', expect: 'yes|no' }, { env })).code).toBe(5)
  expect((await box.clr([...GATE, 'Is it?'], { env })).code).toBe(5)
  expect(ran()).toBe('')
})
