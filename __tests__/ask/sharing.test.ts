import { expect, test } from '@jest/globals'
import { verdict } from '../support/api.js'
import { Box } from '../support/box.js'
import { Project } from '../support/repos.js'

const DIFF = { 'a.txt': 'a line of the change\n'.repeat(8000) }
const glob = { tool: { name: 'Glob', input: { pattern: '*' } } }

async function suite(count, script, change = DIFF) {
  const box = new Box()
  const api = await box.real(script, { bills: true })
  const checks = Array.from({ length: count }, (_, at) => [
    `.clr/checks/c${at}.md`,
    `---\nexpect: ${at % 2 ? 'no|yes' : 'yes|no'}\npass-on: yes\n---\nQuestion ${at}?`,
  ])
  const env = new Project(box, Object.fromEntries(checks)).pullRequest(change)
  const run = (inputs = {}, more = {}) => box.action({ checks: 'all', ...inputs }, { env: { ...env, ...more } })
  const readings = () =>
    api.requests.filter(({ usage }) => usage?.cache_creation_input_tokens + usage?.input_tokens > 30_000).length
  return { box, api, run, readings }
}

test('checks and votes pay for the diff once, also over several turns, and the outputs count the cache', async () => {
  const { run, readings, api } = await suite(2, ({ raw }) => ({
    ...(raw.includes('tool_result') ? verdict('yes') : glob),
    delayMs: 400,
  }))
  const { outputs, summary } = await run({ votes: '3' })
  expect([outputs.outcome, api.requests.length, readings()]).toEqual(['pass', 8, 1])
  const total = (field) => String(api.requests.reduce((sum, { usage }) => sum + usage[field], 0))
  expect(outputs).toMatchObject({
    'cache-read-input-tokens': total('cache_read_input_tokens'),
    'cache-creation-input-tokens': total('cache_creation_input_tokens'),
  })
  expect(summary).toContain(`${outputs['cache-read-input-tokens']} read from the prompt cache`)
})

test('when the first request fails, the others go on', async () => {
  const { run } = await suite(3, ({ prompt }) => (prompt.includes('Question 0') ? { status: 404 } : verdict('yes')))
  const { outputs } = await run({ model: 'claude-opus-5-6' })
  expect(Object.values(JSON.parse(outputs.results)).map(({ outcome }) => outcome)).toEqual(['error', 'pass', 'pass'])
})

test('when the first request stalls, the others go on', async () => {
  const { run } = await suite(2, (_, index) => ({ ...verdict('yes'), delayMs: index === 0 ? 60_000 : 0 }), {
    a: 'word '.repeat(4000),
  })
  const { outputs } = await run({ timeout: '14' })
  expect(
    Object.values(JSON.parse(outputs.results))
      .map(({ outcome }) => outcome)
      .sort(),
  ).toEqual(['error', 'pass'])
})

test('a small diff is not waited for', async () => {
  const { box, run } = await suite(2, {}, { a: 'a\n' })
  box.fake("while (fs.readFileSync(log, 'utf8').trim().split('\\n').length < 2) await sleep(20); answer('yes')")
  expect((await run({ timeout: '7' })).code).toBe(0)
})

const BEDROCK = {
  CLAUDE_CODE_USE_BEDROCK: '1',
  CLAUDE_CODE_SKIP_BEDROCK_AUTH: '1',
  AWS_REGION: 'us-east-1',
  AWS_EC2_METADATA_DISABLED: 'true',
}
const VERTEX = {
  CLAUDE_CODE_USE_VERTEX: '1',
  CLAUDE_CODE_SKIP_VERTEX_AUTH: '1',
  CLOUD_ML_REGION: 'global',
  ANTHROPIC_VERTEX_PROJECT_ID: 'p',
  METADATA_SERVER_DETECTION: 'none',
}

test.each([
  ['an OAuth token', { 'claude-code-oauth-token': 'made-up-oauth-token', 'anthropic-api-key': '' }, {}, 4],
  ['one-hour caching', {}, { ENABLE_PROMPT_CACHING_1H: '1' }, 4],
  ['Bedrock', { model: 'us.anthropic.claude-opus-5-6' }, { ...BEDROCK, ENABLE_PROMPT_CACHING_1H_BEDROCK: '1' }, 4],
  ['Vertex', { model: 'claude-opus-5-6' }, VERTEX, 4],
  ['DISABLE_PROMPT_CACHING', {}, { DISABLE_PROMPT_CACHING: '1' }, 0],
])('the cache marks are valid with %s', async (_, inputs, env, marks) => {
  const { api, run } = await suite(1, { status: 404 }, { a: 'a\n' })
  await run(
    { model: 'claude-opus-5-6', ...inputs },
    { ...env, ANTHROPIC_BEDROCK_BASE_URL: api.url, ANTHROPIC_VERTEX_BASE_URL: api.url },
  )
  const { raw } = api.requests.find(({ prompt }) => prompt.includes('Question 0'))
  expect(raw.match(/(?<="cache_control":)\{.*?\}/g) ?? []).toEqual(Array(marks).fill('{"type":"ephemeral"}'))
})

test('ten checks on a small budget all get their answer, within it', async () => {
  const { run } = await suite(10, verdict('yes'))
  const { outputs } = await run({ 'max-budget-usd': '1' })
  expect(outputs.outcome).toBe('pass')
  expect(Number(outputs['total-cost-usd'])).toBeLessThan(1)
})

test('a budget that runs out keeps each answer that was paid for, and starts nothing more', async () => {
  const { run, api } = await suite(6, verdict('yes'))
  const { outputs } = await run({ 'max-budget-usd': '0.5' }, { DISABLE_PROMPT_CACHING: '1' })
  const outcomes = Object.values(JSON.parse(outputs.results)).map(({ outcome }) => outcome)
  // Each costs about $0.18, so the third is the one that overshoots.
  expect(outcomes.sort()).toEqual(['error', 'error', 'error', 'pass', 'pass', 'pass'])
  expect(api.requests).toHaveLength(3)
})

test('one check may use most of the pool', async () => {
  const box = new Box()
  const turns = ({ raw }) => raw.match(/"tool_result"/g)?.length ?? 0
  await box.real((request) => {
    if (!request.prompt.includes('Deep?')) return verdict('yes')
    return { ...(turns(request) < 4 ? glob : verdict('yes')), inputTokens: 400_000 }
  })
  const checks = Object.fromEntries([...'abcdefg'].map((name) => [`.clr/checks/${name}.md`, `${name}?`]))
  const env = new Project(box, { ...checks, '.clr/checks/deep.md': 'Deep?' }).pullRequest({ a: 'a\n' })
  const { outputs } = await box.action({ checks: 'all' }, { env })
  expect([outputs.outcome, Math.round(outputs['total-cost-usd'])]).toEqual(['pass', 8])
})

test('judges that read without end overshoot by at most a request each', async () => {
  const box = new Box()
  const api = await box.real({ ...glob, inputTokens: 25_000, finishMs: 300 })
  const env = new Project(
    box,
    Object.fromEntries([...'abc'].map((name) => [`.clr/checks/${name}.md`, `${name}?`])),
  ).pullRequest({ a: 'a\n' })
  const { outputs } = await box.action({ checks: 'all', 'max-budget-usd': '1' }, { env })
  expect(outputs.reason).toContain('Raise max-budget-usd')
  // Ten requests of $0.10 spend the budget.
  expect(api.requests.length).toBeGreaterThanOrEqual(10)
  expect(api.requests.length).toBeLessThanOrEqual(13)
  expect(Number(outputs['total-cost-usd'])).toBeGreaterThanOrEqual(1)
})

test('a task’s reply is kept when it spends the last of the budget', async () => {
  const box = new Box()
  await box.real({ text: 'The whole reply.', inputTokens: 50_000 })
  expect(await box.clr(['--no-skip-permissions', '--max-budget-usd=0.1', 'Do it'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('The whole reply.'),
  })
})

test('a dry run gives the requests and their tokens', async () => {
  const { box, run } = await suite(2, {})
  box.fake("answer('yes')")
  await run()
  expect((await run({ 'dry-run': 'true', votes: '3' })).stdout).toMatch(
    /^# 4 requests and about 190,000 input tokens, of which the prompt cache can serve 130,000/m,
  )
})
