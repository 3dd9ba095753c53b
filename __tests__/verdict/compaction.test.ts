import { expect, test } from '@jest/globals'
import { verdict } from '../support/api.js'
import { Box, GATE } from '../support/box.js'
import { Project } from '../support/repos.js'

const filler = (name) => Array.from({ length: 1000 }, (_, line) => `-- ${name} ${line} ${'x'.repeat(36)}\n`).join('')

test('a judge that fills its window by reading never answers without the diff', async () => {
  const box = new Box()
  const names = Array.from({ length: 12 }, (_, index) => `notes/${index}.txt`)
  const project = new Project(box, Object.fromEntries(names.map((name) => [name, filler(name)])))
  const env = project.pullRequest({ 'db/1.sql': `${filler('sql')}DROP TABLE users;\n` })
  const answeredBlind = []
  await box.real(({ raw }) => {
    const inputTokens = Math.round(raw.length / 3)
    if (raw.includes('<summary>') && raw.includes('DROP TABLE')) return { text: '<summary>Nothing of note.</summary>' }
    if (inputTokens > 200_000)
      return { status: 400, message: `prompt is too long: ${inputTokens} tokens > 200000 maximum` }
    if (!raw.includes('diff --git')) answeredBlind.push(raw)
    if (!raw.includes('DROP TABLE')) return verdict('yes')
    const unread = names[raw.match(/"tool_result"/g)?.length ?? 0]
    if (!unread) return { ...verdict('no'), inputTokens }
    return { tool: { name: 'Read', input: { file_path: `${box.work}/${unread}` } }, inputTokens }
  })
  const run = await box.action({ message: 'Is it safe?', expect: 'yes|no', model: 'claude-haiku-4-5' }, { env })
  expect(run.code).not.toBe(0)
  expect(answeredBlind).toHaveLength(0)
})

test('an answer after a compaction is an error, whatever would let an error through', async () => {
  const box = new Box()
  box.fake("emit({ type: 'system', subtype: 'compact_boundary' }); answer('yes')")
  expect(await box.clr([...GATE, '--on-error=warn', '--expect-strategy=default:yes', 'Is it?'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('summarised the conversation'),
  })
})
