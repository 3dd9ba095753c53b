import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import which from 'which'
import { Box, ROOT } from '../support/box.js'
import { WORKFLOWS } from './documents.js'

test('actionlint accepts our own workflows, every documented one and the one that init writes', async () => {
  const box = new Box()
  await box.sh('git init -q && clr init')
  for (const name of ['action.yml', '.github', 'dist/action/index.js'])
    fs.cpSync(ROOT + name, `${box.work}/${name}`, { recursive: true })
  const texts = [box.read('.github/workflows/clr.yml'), ...WORKFLOWS.map(({ text }) => text)]
  // As a local action, its inputs and outputs are checked too.
  texts.forEach((text, index) =>
    box.write(`.github/workflows/documented-${index}.yml`, text.replaceAll('org/clr-action@v1', './')),
  )
  expect(texts.length).toBeGreaterThan(9)
  expect(await box.start(which.sync('actionlint'), [])).toMatchObject({ code: 0, stdout: '' })
})
