import { expect, test } from '@jest/globals'
import { Box } from '../support/box.js'
import { Project } from '../support/repos.js'
import { annotationsIn } from '../support/runner.js'
import { CASES, CHECK, patchThatAdds } from './scene.js'

const HOSTILE = '<img src=x> @someone\n::error::forged'

function reworded() {
  const box = new Box()
  const calls = box.fake(`answer(/^\\+BAD/m.test(stdin) ? 'no' : 'yes', { reason: ${JSON.stringify(HOSTILE)} })`)
  const project = new Project(box, { [CHECK]: 'Old wording?', [CASES]: '- { patch: gone.patch, should: pass }' })
  const old = project.commit({ 'db/1.sql': 'BAD\n' })
  const open = (should) =>
    project.pullRequest({
      [CHECK]: 'New wording?',
      [CASES]: `- { patch: a.patch, should: pass }\n- { commit: ${old}, should: ${should} }`,
      '.clr/cases/a.patch': patchThatAdds('a.sql', 'fine'),
    })
  return { box, calls, project, old, open }
}

test('a pull request’s own wording meets its own cases, and the outcome is not a gate’s pass', async () => {
  const { box, calls, open } = reworded()
  const { code, outputs, summary } = await box.action({ eval: 'true' }, { env: open('block') })
  expect({ code, ...outputs }).toMatchObject({ code: 0, outcome: 'skipped', answer: '', 'total-cost-usd': '0.5' })
  expect(summary).toMatch(/no verdict on the current change[^]*\| safe \| 2 \| 0 \| 1 \| 0 \|/)
  expect(calls().map(({ stdin }) => /New wording/.test(stdin) && !/A title/.test(stdin))).toEqual([true, true])
})

test('a wrong label fails the step, and the model’s text stays text', async () => {
  const { box, open } = reworded()
  const { code, outputs, summary, stdout } = await box.action({ eval: 'true', last: '1' }, { env: open('pass') })
  expect({ code, ...outputs }).toMatchObject({ code: 5, outcome: 'fail' })
  expect(annotationsIn(stdout)).toMatchObject([{ name: 'error', message: expect.stringContaining('1 of 2 labelled') }])
  expect(summary).toContain('&lt;img src=x&gt;')
  expect(summary).not.toMatch(/<img|@someone/)
})

test('with the base checked out, the old wording is not evaluated in place of the new', async () => {
  const { box, calls, project, old, open } = reworded()
  const env = { ...open('block'), GITHUB_EVENT_NAME: 'pull_request_target', GITHUB_SHA: old }
  project.checkout(old)
  const { code, outputs } = await box.action({ eval: 'true' }, { env })
  expect({ code, ...outputs }).toMatchObject({ code: 1, reason: expect.stringContaining('is not checked out') })
  expect(calls()).toEqual([])
})
