import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { verdict } from '../support/api.js'
import { Box, ROOT } from '../support/box.js'
import { Project } from '../support/repos.js'

test.each(['a tarball', 'a git URL'])('installed from %s, outside the checkout, clr runs a gate', async (source) => {
  const box = new Box()
  await box.real([verdict('yes'), verdict('no')])
  const project = new Project(box)
  for (const name of ['package.json', 'dist']) fs.cpSync(ROOT + name, `${project.author}/${name}`, { recursive: true })
  project.commit()
  box.write('package.json', '{}')
  const spec = source === 'a git URL' ? `git+${project.url}` : `./$(npm pack --silent ${project.author})`
  expect(await box.sh(`npm install --silent ${spec}`)).toMatchObject({ code: 0 })
  expect(fs.readdirSync(`${box.work}/node_modules`).filter((name) => !name.startsWith('.'))).toEqual(['clr-action'])

  const gate = (question) => box.sh(`node_modules/.bin/clr --profile ci --expect 'yes|no' '${question}'`)
  expect([(await gate('One?')).code, (await gate('Two?')).code]).toEqual([0, 5])
})
