import { expect, test } from '@jest/globals'
import which from 'which'
import { rerunWorkflow } from '../../src/github/rerun-workflow.js'
import { Box } from '../support/box.js'

test('actionlint accepts the workflow that runs the gate again', async () => {
  const box = new Box()
  const file = box.write('rerun.yml', rerunWorkflow('clr.yml'))
  expect(await box.start(which.sync('actionlint'), [file])).toMatchObject({ code: 0, stdout: '' })
})
