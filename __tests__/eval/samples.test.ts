import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { until } from '../support/box.js'
import { BY_WORD, CASES, migrations, scene, verdictsOf } from './scene.js'

const NO_KEY = { ANTHROPIC_API_KEY: undefined }

test('repeats are independent, and a judge with known faults gets its known figures', async () => {
  // Each change spells out its three answers.
  const { box, evaluate } = scene(migrations('yyy', 'yyn', 'nyn', 'nnn', 'yye', 'yne', 'eee'))
  box.fake(`
    const script = /^\\+([yne]{3})/m.exec(stdin)[1]
    const asked = fs.readFileSync(log, 'utf8').split('\\n').filter((line) => line.includes('+' + script)).length
    if (script[asked - 1] === 'e') failure(400); else answer(script[asked - 1] === 'y' ? 'yes' : 'no')`)
  const { code, check } = await evaluate(['--last=7', '--repeat=3', '--max-sessions=1'])
  expect(verdictsOf(check).reverse()).toEqual(['pass', 'pass', 'block', 'block', 'pass', 'error', 'error'])
  expect({ code, ...check }).toMatchObject({ code: 1, judged: 5, blocked: 2, flipped: 2, errors: 2, costUsd: 5.25 })
  expect(check.rates.flipped).toMatchObject({ count: 2, of: 5 })
})

test('a spent budget reports what it has, and the next run resumes', async () => {
  const { box, evaluate } = scene(migrations(...Array(7).fill('fine')))
  const calls = box.fake(BY_WORD)
  const first = await evaluate(['--last=7', '--max-budget-usd=0.5', '--max-sessions=1'])
  expect(first).toMatchObject({ code: 1, check: { judged: 2, errors: 5, costUsd: 0.5 } })
  expect(first.stdout).toContain('2 more not judged: The budget was spent')
  expect(await evaluate(['--last=7'])).toMatchObject({
    code: 0,
    check: { judged: 7, costUsd: 1.25, totalCostUsd: 1.75, costPerChangeUsd: 0.25 },
  })
  expect(calls()).toHaveLength(7)
})

test('a stop reports what it has', async () => {
  const { box } = scene(migrations('fine', 'fine', 'fine', 'BAD'))
  const calls = box.fake(`call === 0 ? answer('no') : hang()`)
  const running = box.clr(['eval', '--last=4', '--max-sessions=1', '--output-format=json'])
  await until(() => calls().length === 2 && running.seen.stderr.includes('1/4'))
  running.child.kill('SIGINT')
  const { code, stdout } = await running
  expect(code).toBe(130)
  expect(verdictsOf(JSON.parse(stdout).evaluation.checks[0])).toEqual(['block', 'error', 'error', 'error'])
})

test('the timeout ends only the case that hangs, and not the one that waited for it', async () => {
  const { box, evaluate } = scene(migrations('fine', 'HANG'))
  box.fake(`/HANG/.test(stdin) ? hang() : answer('yes')`)
  const { code, check } = await evaluate(['--last=2', '--max-sessions=1', '--timeout=3'])
  expect(code).toBe(1)
  expect(check.cases).toMatchObject([{ reason: expect.stringContaining('timed out after 3 s') }, { verdict: 'pass' }])
})

test('shards share the cases out, and a run with all their samples asks nothing', async () => {
  const { box, evaluate } = scene(migrations('fine', 'BAD', 'fine'))
  const calls = box.fake(BY_WORD)
  expect((await evaluate(['--last=3', '--shard=1/2'])).check.judged).toBe(2)
  expect((await evaluate(['--last=3', '--shard=2/2'])).check.judged).toBe(1)
  expect((await evaluate(['--last=3'])).check).toMatchObject({ judged: 3, blocked: 1, costUsd: 0 })
  expect(calls()).toHaveLength(3)
})

test('with no lasting credential a laptop seals with its own key, and a job asks for one', async () => {
  const { box, evaluate } = scene(migrations('fine', 'BAD'))
  const calls = box.fake(BY_WORD)
  await evaluate(['--last=2'], { env: NO_KEY })
  expect((await evaluate(['--last=2'], { env: NO_KEY })).check).toMatchObject({ judged: 2, costUsd: 0 })

  const key = `${box.home}/${process.platform === 'darwin' ? 'Library/Caches' : '.cache'}/clr-action/evaluation-key`
  expect(fs.statSync(key).mode & 0o077).toBe(0)
  fs.rmSync(key)
  await evaluate(['--last=2'], { env: NO_KEY })
  // Under another key the block is asked again too.
  expect(calls()).toHaveLength(4)

  const job = await evaluate(['--last=2'], { env: { ...NO_KEY, CI: 'true', CLAUDE_CODE_USE_VERTEX: '1' } })
  expect(job).toMatchObject({ code: 1, stderr: expect.stringContaining('Set seal-key') })
})

test.each([['--votes=3'], ['--split=files', '--votes=3']])(
  'a second run has the first one’s figures with %s',
  async (...flags) => {
    const { box, evaluate } = scene(migrations('fine', 'BAD'))
    box.fake(BY_WORD)
    const { check } = await evaluate(['--last=2', ...flags])
    expect(check).toMatchObject({ costUsd: 1, totalCostUsd: 1, costPerChangeUsd: 0.5 })
    expect(check.medianMs).toBeGreaterThan(0)
    const again = await evaluate(['--last=2', ...flags])
    const { medianMs, p95Ms } = check
    expect(again.check).toMatchObject({ costUsd: 0, totalCostUsd: 1, costPerChangeUsd: 0.5, medianMs, p95Ms })
    expect(again.stdout).toContain('The whole evaluation cost $1.00. This run spent $0.00')
  },
)

test.each(['yes', 'no'])('an invalid answer is an error, even with default:%s', async (answer) => {
  const { box, evaluate } = scene(migrations('fine'))
  box.fake(`answer('perhaps')`)
  const run = await evaluate(['--last=1', `--expect-strategy=default:${answer}`])
  expect(run).toMatchObject({ code: 1, check: { judged: 0, errors: 1 } })
})

test('a label leaves the message and its block in place, and a message about labels is withheld', async () => {
  const { box, commits, evaluate } = scene([{ 'db/alarming.sql': 'a\n' }, { 'db/2.sql': 'b\n', [CASES]: '' }])
  const calls = box.fake(`answer(/pull-request/.test(stdin) ? 'no' : 'yes')`)
  const { check, stdout } = await evaluate(['--last=2'])
  expect(check.cases).toMatchObject([
    { verdict: 'pass', messageWithheld: true },
    { verdict: 'block', messageWithheld: false },
  ])
  expect(stdout).toContain('safe was not shown the message of 1 commit')
  box.write(CASES, `- { commit: ${commits[0]}, should: pass }`)
  expect((await evaluate()).check.falseBlocks).toBe(1)
  expect(calls()).toHaveLength(2)
})

test('a sample is never the gate’s verdict, and no variable turns a gate into an evaluation', async () => {
  const { box, commits, evaluate } = scene(migrations('fine'))
  const calls = box.fake(`answer(call === 0 ? 'yes' : 'no')`)
  box.write(CASES, `- { range: ${commits[0]}~1..${commits[0]}, should: pass }`)
  expect((await evaluate()).code).toBe(0)
  expect((await box.clr(['check', `--commit=${commits[0]}`], { env: { CLR_EVAL: 'true' } })).code).toBe(5)
  expect(calls()[1].stdin).toBe(calls()[0].stdin)
})
