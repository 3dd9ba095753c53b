import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { asFault } from '../../src/base/fault.js'
import { parseChangedFiles } from '../../src/git/files.js'
import { Box, GATE } from '../support/box.js'
import { Project } from '../support/repos.js'

test('with no room for a large temporary file, the whole list of changed files is still read', async () => {
  const box = new Box()
  box.fake("answer('no')")
  const files = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`app/file-${index}.txt`, `${index}\n`]))
  const project = new Project(box)
  const env = project.pullRequest({ ...files, 'db/1.sql': 'DROP TABLE users;\n' })
  project.checkout(env.GITHUB_SHA, { depth: 0 })
  // Writes past 48 KB fail, as on a disk that is nearly full.
  fs.renameSync(`${box.bin}/git`, `${box.root}/git`)
  fs.chmodSync(box.write('../bin/git', `#!/bin/sh\ntrap '' XFSZ\nulimit -f 96\nexec ${box.root}/git "$@"\n`), 0o755)
  expect((await box.action({ message: 'Is it?', expect: 'yes|no', paths: 'db/**' }, { env })).code).toBe(5)
  expect((await box.clr([...GATE, '--paths=db/**', 'Is it?'], { env })).code).toBe(5)
})

test('a list of changed files that ends inside an entry is refused', () => {
  const entry = ':100644 100644 a b M\0db/1.sql\0'
  expect(parseChangedFiles(entry)).toHaveLength(1)
  for (let length = 1; length < entry.length; length++) {
    expect(() => parseChangedFiles(entry + entry.slice(0, length))).toThrow(/cut short/)
  }
})

test('a full disk is reported with the folder to clear', () => {
  const full = Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' })
  expect(asFault(full).message).toBe(`${full.message}. Free some room, above all in ${tmpdir()}.`)
})
