import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { verdict } from '../support/api.js'
import { Box, GATE } from '../support/box.js'
import { federated } from '../support/federation.js'
import { Project } from '../support/repos.js'
import { bash, boxWithShell, calling, results, use } from './commands.js'

const KEYLESS = { 'anthropic-api-key': '', 'federation-rule-id': 'fdrl_1', 'organization-id': 'org-1' }
const INPUTS = { ...KEYLESS, message: 'Is it?', expect: 'yes|no' }
const SEAL_KEY = 'made-up-seal-key-0123456789-0123456789'

test('eight checks at once sign in, and leave no token behind', async () => {
  const box = new Box()
  const service = await federated(box, verdict('yes'))
  const checks = Object.fromEntries([...'abcdefgh'].map((name) => [`.clr/checks/${name}.md`, `Is it ${name}?`]))
  const env = { ...new Project(box, checks).pullRequest({ 'a.txt': 'a' }), ...service.env }
  const ids = { 'service-account-id': 'svac_1', 'workspace-id': 'wrkspc_1', 'oidc-audience': 'https://a.invalid' }
  const run = await box.action({ ...KEYLESS, ...ids, checks: 'all' }, { env })
  expect(run).toMatchObject({ code: 0, outputs: { outcome: 'pass' } })
  const bearers = service.api.requests.map(({ headers }) => headers.authorization)
  expect(bearers).toEqual(Array(8).fill(expect.stringContaining('Bearer MADEUP-access-')))
  expect(service.exchanges[0]).toMatchObject({
    federation_rule_id: 'fdrl_1',
    organization_id: 'org-1',
    service_account_id: 'svac_1',
    workspace_id: 'wrkspc_1',
  })
  expect(service.audiences[0]).toBe('https://a.invalid')
  expect(run.stdout).toContain(`::add-mask::${service.issued[0]}`)
  const inHome = fs.readdirSync(box.home, { recursive: true }).map((name) => `${box.home}/${name}`)
  expect(inHome.filter((path) => fs.statSync(path).isFile() && box.read(path).includes('MADEUP'))).toEqual([])
})

test.each([
  ['is spent', 300],
  ['has expired', 2],
])('sessions go on after their first token %s', async (_, lifeSeconds) => {
  const box = new Box()
  const look = { ...use('Glob', { pattern: '*' }), delayMs: 1200 }
  const service = await federated(box, calling(look, look), { expiresIn: 1, lifeSeconds })
  expect((await box.action({ ...INPUTS, votes: '3' }, { env: service.env })).outputs).toMatchObject({
    reason: 'Scripted reason for yes.',
    attempts: '2',
  })
  expect(new Set(service.api.requests.map(({ headers }) => headers.authorization)).size).toBe(6)
})

test('no tool reads the token or the exchange, even when the temporary folder is in reach', async () => {
  const box = boxWithShell()
  const files = `${box.tmp}/clr-*/*/session-*/token ${box.tmp}/clr-*/*/session-*/cache/*`
  const search = use('Grep', { pattern: 'MADEUP', path: box.tmp, output_mode: 'content' })
  const service = await federated(box, calling(bash(`sed -n /MADEUP/p ${files}; echo looked`), search))
  const found = async (more) => {
    await box.action({ ...INPUTS, 'allowed-tools': 'Bash', 'add-dir': box.tmp, ...more }, { env: service.env })
    const [command, grep] = results(service.api.requests.at(-1))
    return [command.includes('looked'), /MADEUP-\w/.test(command), /MADEUP-\w/.test(grep)]
  }
  expect(await found({})).toEqual([true, false, false])
  expect(await found({ 'no-sandbox': 'true' })).toEqual([true, true, false])
})

test('a token is fetched only when there is something to ask', async () => {
  const box = new Box()
  const service = await federated(box, verdict('yes'))
  const env = { ...new Project(box).pullRequest({ 'a.txt': 'a' }), ...service.env }
  const run = async (more) => (await box.action({ ...INPUTS, 'cache-dir': '../kept', ...more }, { env })).outputs
  expect((await run({ paths: 'README.md' })).outcome).toBe('skipped')
  await run({ 'dry-run': 'true' })
  expect(service.issued).toEqual([])

  expect(await run({ 'seal-key': SEAL_KEY })).toMatchObject({ outcome: 'pass', cached: 'false' })
  const fetched = service.issued.length
  expect(await run({ 'seal-key': SEAL_KEY })).toMatchObject({ outcome: 'pass', cached: 'true' })
  expect(service.issued).toHaveLength(fetched)
  expect(await run({})).toMatchObject({ outcome: 'pass', cached: 'false' })
})

test.each([
  ['a missing permission', { env: {} }, 'Add "id-token: write"'],
  ['a token that GitHub refuses', { identityStatus: 403 }, 'Not for this job'],
  ['a refused exchange', { refuses: true }, 'exchanged (401). Check federation-rule-id'],
])('%s is an auth error that on-error does not waive', async (_, trouble, advice) => {
  const box = new Box()
  const service = Object.assign(await federated(box, verdict('yes')), trouble)
  const run = await box.action({ ...INPUTS, 'on-error': 'warn' }, { env: service.env })
  expect(run).toMatchObject({ code: 1, outputs: { 'error-class': 'auth', reason: expect.stringContaining(advice) } })
  expect(run.outputs.reason).not.toContain('ANTHROPIC_WORKSPACE_ID')
})

test.each([
  [{ identityStatus: 500 }, 'service', 0],
  [{ exchangeFailures: [503, 503] }, 'service', 0],
  [{ exchangeFailures: ['hang up', 'hang up'] }, 'service', 0],
  [{ exchangeFailures: [501, 501] }, 'service', 1],
  [{ exchangeFailures: [429, 429] }, 'transient', 1],
  [{ exchangeFailures: [400, 400] }, 'auth', 1],
])('%j is of class %s, and on-error: warn exits with %d', async (trouble, errorClass, code) => {
  const box = new Box()
  const service = Object.assign(await federated(box, verdict('yes')), trouble)
  const env = { ...service.env, CLAUDE_CODE_MAX_RETRIES: '0' }
  const run = await box.action({ ...INPUTS, 'on-error': 'warn', 'retry-override': '0' }, { env })
  expect(run).toMatchObject({ code, outputs: { 'error-class': errorClass } })
})

test.each([INPUTS, { ...KEYLESS, message: 'Say it.', 'output-format': 'text' }])(
  'an exchange that fails once and spends its token is repeated with a fresh one, given %j',
  async (inputs) => {
    const box = new Box()
    const service = await federated(box, inputs === INPUTS ? verdict('yes') : { text: 'Said.' })
    service.exchangeFailures = [503]
    const run = await box.action(inputs, { env: service.env })
    expect([run.code, run.outputs.attempts, service.exchanges.length]).toEqual([0, '1', 1])
  },
)

test.each([undefined, '', ' \r\n'])(
  'a token file that holds %j stops the CLI before Claude Code starts',
  async (text) => {
    const box = new Box()
    const calls = box.fake("answer('yes')")
    if (text !== undefined) box.write('token', text)
    const env = { ANTHROPIC_API_KEY: undefined, ANTHROPIC_IDENTITY_TOKEN_FILE: 'token' }
    const run = await box.clr([...GATE, 'Is it?', '--federation-rule-id=fdrl_1', '--organization-id=org-1'], { env })
    expect([run.code, calls()]).toEqual([1, []])
    expect(run.stderr).toContain('error (auth): ANTHROPIC_IDENTITY_TOKEN_FILE names token')
  },
)

test('a fork is handled as it is with no key', async () => {
  const box = new Box()
  box.fake("answer('yes')")
  const project = new Project(box)
  project.branch('feature')
  project.commit({ 'a.txt': 'a' })
  const commits = project.merge()
  project.checkout(commits.merge)
  const env = project.pullRequestEvent(commits, { head: { sha: commits.head, repo: { full_name: 'fork/app' } } })
  const strict = await box.action(INPUTS, { env })
  expect([strict.code, strict.outputs.reason]).toEqual([1, expect.stringContaining('from a fork')])
  expect((await box.action({ ...INPUTS, 'on-error': 'warn' }, { env })).code).toBe(0)
})

test('a key wins over a rule, with a warning', async () => {
  const box = new Box()
  box.fake("answer('yes')")
  const run = await box.action({ ...INPUTS, 'anthropic-api-key': 'made-up-key' })
  expect([run.code, run.stdout]).toEqual([0, expect.stringContaining('::warning::federation-rule-id is not used')])
})

test('the CLI signs in with a token file, and says what is missing without one', async () => {
  const box = new Box()
  const service = await federated(box, verdict('yes'))
  delete box.env.ANTHROPIC_API_KEY
  const rule = [...GATE, 'Is it?', '--federation-rule-id=fdrl_1']
  expect((await box.clr(rule)).stderr).toContain('federation-rule-id needs organization-id')
  const args = [...rule, '--organization-id=org-1', '--votes=3']
  expect((await box.clr(args)).stderr).toContain('Set ANTHROPIC_IDENTITY_TOKEN_FILE')
  await fetch(`${box.env.ANTHROPIC_BASE_URL}/identity`)
  const env = { ANTHROPIC_IDENTITY_TOKEN_FILE: box.write('../token', service.issued[0]) }
  expect((await box.clr(args, { env })).code).toBe(0)
})
