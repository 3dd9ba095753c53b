import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { Box, GATE } from '../support/box.js'
import { Project } from '../support/repos.js'

function laptop(files) {
  const box = new Box()
  const calls = box.fake("answer('yes')")
  const project = new Project(box, files)
  const git = (...args) => project.git(box.work, ...args)
  const prompt = async (diff = 'main') => {
    const { code, stderr } = await box.clr([...GATE, '--diff', diff, 'Is it?'])
    return code === 0 ? calls().at(-1).stdin : stderr
  }
  return { box, project, git, prompt }
}

test('attributes do not rewrite an edit', async () => {
  const { box, project, prompt } = laptop({ '.gitattributes': '*.sh ident\n*.js working-tree-encoding=UTF-16LE\n' })
  project.clone()
  box.write('a.sh', 'echo "$Id: "; PAYLOAD; echo " $"\n')
  box.write('b.js', 'PAYLOAD()\n')
  expect((await prompt()).match(/PAYLOAD/g)).toHaveLength(2)
})

test('a file that git keeps encrypted stays so', async () => {
  const { box, project, git, prompt } = laptop({ '.gitattributes': '*.env filter=git-crypt\n' })
  project.clone()
  git('config', 'filter.git-crypt.clean', 'sed s/SECRET/cipher/')
  box.write('prod.env', 'SECRET\n')
  expect(await prompt()).toContain('+cipher\n')
})

test('edits outside a sparse checkout and deletions of "unchanged" files show, and other clones do not', async () => {
  const { box, project, git, prompt } = laptop({ 'in/a': 'a\n', 'in/gone': 'g\n', 'out/b': 'b\n', 'out/absent': 'c\n' })
  project.clone()
  git('sparse-checkout', 'set', 'in')
  git('update-index', '--assume-unchanged', 'in/gone')
  git('init', 'scratch')
  fs.rmSync(`${box.work}/in/gone`)
  for (const name of ['out/b', 'out/new', 'scratch/f']) box.write(name, 'edited\n')
  expect((await prompt()).match(/(?<=^diff --git a\/)\S+/gm)).toEqual(['in/gone', 'out/b', 'out/new'])
})

test('a shallow clone with a commit of its own finds its base, and can still pull', async () => {
  const { box, project, git, prompt } = laptop({ a: 'a\n' })
  project.branch('feature')
  project.commit({ b: 'b\n' })
  project.git(box.root, 'clone', '--depth=1', '-b', 'feature', project.url, box.work)
  const later = [project.commit({ c: 'c\n' }), project.commit({ d: 'd\n' })]
  expect(await prompt(later.join('..'))).toContain('+d\n')
  git('pull', '--ff-only')
  git('commit', '--allow-empty', '-m', 'local')
  expect((await prompt()).match(/(?<=^diff --git a\/)\S+/gm)).toEqual(['b', 'c', 'd'])
})
