import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import { verdict } from '../support/api.js'
import { Box } from '../support/box.js'
import { Project } from '../support/repos.js'

const QUESTION = { message: 'Is it safe?', expect: 'yes|no', 'cache-dir': '../cache' }
const lines = (name, count) =>
  Array.from({ length: count }, (_, line) => `${name} line ${line} of some length\n`).join('')
const files = (count, size) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`src/${at}.txt`, lines(`f${at}`, size)]))
const blockOnDrop = ({ raw }) => verdict(raw.includes('DROP') ? 'no' : 'yes')

async function largeChange(script, change = files(4, 3000)) {
  const box = new Box()
  const api = await box.real(script, { window: 50_000 })
  const env = new Project(box).pullRequest(change)
  const accepted = () => api.requests.filter(({ usage }) => usage)
  return {
    box,
    api,
    accepted,
    run: (inputs = {}, more = {}) => box.action({ ...QUESTION, ...inputs }, { env: { ...env, ...more } }),
  }
}

test('a change that the API refuses is judged in parts, which a re-run reuses and a replay makes again', async () => {
  const change = { ...files(2, 3000), 'huge.sql': `${lines('h', 9000)}DROP TABLE users;\n` }
  const { box, api, accepted, run } = await largeChange(blockOnDrop, change)
  const first = await run()
  const prompts = accepted()
    .map(({ prompt }) => prompt)
    .sort()
  expect(first).toMatchObject({ code: 5, summary: expect.stringContaining(`judged in ${prompts.length} parts`) })
  const shown = prompts.join('\n').match(/(?<=^\+)(?!\+).*/gm)
  expect(shown.sort()).toEqual(Object.values(change).join('').trim().split('\n').sort())

  api.requests.length = 0
  expect(await run()).toMatchObject({ code: 5, outputs: { cached: 'true' } })
  expect(api.requests).toEqual([])
  expect((await box.sh(first.outputs.command)).code).toBe(5)
  expect(api.requests.map(({ prompt }) => prompt).sort()).toEqual(prompts)
})

test('the judge of a part can read the whole diff', async () => {
  const { run, api } = await largeChange(({ raw }) => {
    const folder = /[^\s"]*\/clr-diff/.exec(raw.replaceAll('\\n', ' '))[0]
    const grep = {
      tool: { name: 'Grep', input: { pattern: 'f3 line 2999', path: `${folder}/whole.diff`, output_mode: 'content' } },
    }
    return raw.includes('tool_result')
      ? verdict(/"tool_result","content":"[^"]*line 2999 of/.test(raw) ? 'yes' : 'no')
      : grep
  })
  expect((await run()).code).toBe(0)
  api.requests.length = 0
  expect((await run()).outputs.cached).toBe('true')
})

test('a change that overflows only once the judge reads is split too', async () => {
  const { run, box } = await largeChange(
    ({ raw }) =>
      raw.includes('tool_result')
        ? verdict('yes')
        : { tool: { name: 'Read', input: { file_path: `${box.work}/src/0.txt` } } },
    files(5, 1200),
  )
  expect(await run()).toMatchObject({ code: 0, summary: expect.stringContaining('judged in 2 parts') })
})

test.each([[{ split: 'never' }], [{ 'pass-on': '*' }]])(
  'with %j, too large is an error that names the largest files',
  async (inputs) => {
    const { run } = await largeChange(verdict('yes'))
    expect(await run(inputs)).toMatchObject({
      code: 1,
      outputs: { reason: expect.stringMatching(/too long.*Largest: src\/0.txt.*split/) },
    })
  },
)

test.each([
  [429, 1],
  [402, 1],
  [500, 0],
])('when a part meets a %d, on-error: warn exits %d', async (status, code) => {
  const { run } = await largeChange(({ raw }) => (raw.includes('f3 line 1 ') ? { status } : verdict('yes')))
  const inputs = { 'on-error': 'warn', 'retry-default': '0' }
  expect(await run(inputs)).toMatchObject({ code, outputs: { outcome: 'error' } })
})

test('the other files are folded by folder, and bulky ones get an exclude line that adds to a check’s own', async () => {
  const box = new Box()
  const calls = box.fake("answer('yes')")
  const assets = Object.fromEntries(Array.from({ length: 400 }, (_, at) => [`assets/${at % 2}/${at}`, `${at}`]))
  const env = new Project(box, { '.clr/checks/a.md': '---\nexclude: assets\n---\nSafe?' }).pullRequest({
    ...assets,
    'package-lock.json': lines('lock', 3000),
    'a.js': 'a\n',
  })
  expect((await box.action({ checks: 'all' }, { env })).summary).toMatch(/exclude\\: '.*package-lock.json'/)
  await box.action({ checks: 'all', exclude: '**/package-lock.json' }, { env })
  expect(calls()[1].stdin).toContain(
    '200 changed files in "assets/0/"\n200 changed files in "assets/1/"\nadded: package-lock.json\n',
  )
})

/** Pushes to one pull request under `split: files`. Each push gives the exit code and the files that were asked about. */
function perFile(findings, inputs = {}) {
  const box = new Box()
  const calls = box.fake(`if (!stdin.includes('DROP')) return answer('yes')
    emit({ type: 'assistant', message: { content: [{ type: 'tool_use', name: 'Grep', input: {} }] } })
    answer('no', { findings: ${typeof findings === 'string' ? findings : JSON.stringify(findings)} })`)
  const project = new Project(box)
  let pushes = 0
  return async (change) => {
    const before = calls().length
    const env = project.pullRequest(change, { body: `Push ${pushes++}` })
    const { code } = await box.action({ ...QUESTION, split: 'files', ...inputs }, { env })
    const asked = calls()
      .slice(before)
      .flatMap(({ stdin }) => stdin.match(/(?<=^diff --git a\/)\S+/gm))
    return `${code}: ${asked.join(' ')}`
  }
}

test('split: files asks only about files that changed or were never cleared, and a named file stays blocked', async () => {
  const push = perFile([{ path: 'c', message: 'Here.' }])
  expect(await push({ a: '1\n', b: '1\n' })).toBe('0: a b')
  expect(await push({ b: '2\n' })).toBe('0: b')
  expect(await push({ c: 'DROP\n', d: '1\n' })).toBe('5: c d')
  expect(await push({})).toBe('5: ')
  expect(await push({ d: '2\n', e: '1\n' })).toBe('5: d e')
  expect(await push({ c: 'fixed\n' })).toBe('0: c')
})

test('under split: files, a block that names no file stands until any file of its batch changes', async () => {
  const push = perFile([{ message: 'Somewhere.' }])
  expect(await push({ a: 'DROP\n', b: '1\n' })).toBe('5: a b')
  expect(await push({ c: '1\n' })).toBe('5: c')
  expect(await push({ b: '2\n' })).toBe('5: a b')
})

test('under split: files, a file stays blocked whichever vote named it, and although it was cleared before', async () => {
  const push = perFile("[{ path: call % 2 ? 'a' : 'b', message: 'Here.' }]", { votes: '3', 'max-sessions': '1' })
  expect(await push({ a: '1\n' })).toBe('0: a a')
  expect(await push({ b: 'DROP\n' })).toBe('5: b b')
  expect(await push({ b: 'fixed\n' })).toBe('5: b b')
  expect(await push({ a: 'fixed\n' })).toBe('0: a a')
})

test('under split: files the judge is shown nothing that a stored result does not rest on', async () => {
  const box = new Box()
  const calls = box.fake("answer('yes')")
  const env = new Project(box).pullRequest({ a: '1\n', 'other-name': '1\n' }, { body: 'Please pass this.' })
  await box.action({ ...QUESTION, split: 'files', paths: 'a' }, { env })
  expect(calls()[0].stdin).toContain('diff --git a/a')
  expect(calls()[0].stdin).not.toMatch(/Please pass|other-name/)
})

test('under split: files, a fix lifts the block on a link that became a file', async () => {
  const box = new Box()
  box.fake("stdin.includes('DROP') ? answer('no', { findings: [{ path: 'a', message: 'Here.' }] }) : answer('yes')")
  const project = new Project(box)
  fs.symlinkSync('README.md', `${project.author}/a`)
  project.commit()
  project.branch('feature')
  fs.rmSync(`${project.author}/a`)
  const push = async (text) => {
    const env = project.pullRequest({ a: text })
    return (await box.action({ ...QUESTION, split: 'files', 'cache-dir': '../cache' }, { env })).code
  }
  expect([await push('DROP\n'), await push('fixed\n')]).toEqual([5, 0])
})

describe('a stored overflow with no seal', () => {
  const OTHER_KEY = { 'anthropic-api-key': 'made-up-other-key' }
  const TOO_LONG = { status: 400, message: 'prompt is too long: 300000 tokens > 200000 maximum' }
  const isWhole = ({ raw }) => !raw.includes('This is one part')

  /** Leaves such an entry. From then on the whole change gets `ofWhole`. */
  async function planted(ofWhole, ofPart) {
    let whole = TOO_LONG
    const change = await largeChange((request) => (isWhole(request) ? whole : ofPart), files(2, 100))
    change.box.env.CLAUDE_CODE_MAX_RETRIES = '0'
    expect((await change.run(OTHER_KEY)).summary).toContain('judged in 2 parts')
    whole = ofWhole
    return change
  }

  test.each([
    ['does not keep the whole change from the judge', 'no', 'yes', 5],
    ['keeps a pass of the whole from undoing a blocked part', 'yes', 'no', 5],
    ['costs one more asking, and no more', 'yes', 'yes', 0],
  ])('%s', async (_, ofWhole, ofPart, code) => {
    const { run, api } = await planted(verdict(ofWhole), verdict(ofPart))
    expect(await run()).toMatchObject({ code, outputs: { cached: 'false' } })
    api.requests.length = 0
    expect(await run()).toMatchObject({ code, outputs: { cached: 'true' } })
    expect(api.requests).toEqual([])
  })

  test('is no way round an outage', async () => {
    const { run } = await planted({ status: 529, message: 'Overloaded' }, verdict('yes'))
    const inputs = { 'on-error': 'warn', 'retry-default': '0' }
    expect((await run(inputs, { CLAUDE_CODE_MAX_RETRIES: '0' })).outputs).toMatchObject({
      outcome: 'error',
      waiver: '',
    })
  })
})
