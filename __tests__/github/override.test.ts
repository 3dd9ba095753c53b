import { expect, test } from '@jest/globals'
import { Fault } from '../../src/base/fault.js'
import { findOverrides } from '../../src/github/override/find.js'
import { Box } from '../support/box.js'
import { BASE, HEAD, startGitHub, TOKENS } from '../support/github.js'

const LINE = `clr-override migrations ${HEAD}: the table is empty`
const EVENT = { kind: 'pull_request', number: 7, base: BASE, baseBranch: 'main', head: HEAD }
const GROUP = { kind: 'merge_group', base: BASE, baseBranch: 'main', head: 'd4'.repeat(20) }

async function setUp() {
  const github = await startGitHub(new Box())
  const find = (overrideBy = ['write'], event = EVENT) => findOverrides(github.client(), event, overrideBy)
  return { github, find }
}

const times = (count: number, item) => Array.from({ length: count }, () => item)

test('an approving review by a second person lifts the checks that it names', async () => {
  const { github, find } = await setUp()
  const { url } = github.review(`Fine.\r\n${LINE}\r\nclr-override-error policy/no dead code ${HEAD}: an outage\r\n`)
  expect(await find()).toEqual({
    head: HEAD,
    pullRequest: 7,
    overrides: [
      { check: 'migrations', lifts: 'fail', by: 'reviewer', reason: 'the table is empty', url },
      { check: 'policy/no dead code', lifts: 'error', by: 'reviewer', reason: 'an outage', url },
    ],
    rejected: [],
  })
})

test('with no override line, one request is made', async () => {
  const { github, find } = await setUp()
  github.review('Looks good.')
  expect([(await find()).overrides, github.requests]).toEqual([[], ['POST /graphql']])
})

const unlinked = (name, email) => ({ authors: [{ name, email }] })

/** What makes the review differ, what happens after it, and the reason that is given. */
const REJECTED = {
  'an app': [{ type: 'Bot' }, null, 'not a person'],
  'a deleted account': [{ by: null }, null, 'not a person'],
  'the author': [{ by: 'author' }, null, 'is the author'],
  'a stranger': [{ by: 'stranger' }, null, 'does not have the write role'],
  'a triager': [{}, (github) => (github.roles.reviewer = 'triage'), 'does not have the write role'],
  'a comment': [{ state: 'COMMENTED' }, null, 'does not approve'],
  'a request for changes': [{ state: 'CHANGES_REQUESTED' }, null, 'does not approve'],
  'a dismissed review': [{ state: 'DISMISSED' }, null, 'The review was dismissed'],
  'an edited review': [{ edited: true }, null, 'was edited'],
  'a new base': [{}, (github) => github.changeBase(), 'base branch was changed'],
  'a base that GitHub changed': [{}, (github) => github.changeBase('AutomaticBaseChangeSucceededEvent'), 'base branch'],
  'a new base on the second page': [
    {},
    (github) => {
      github.timeline = times(100, { __typename: 'BaseRefChangedEvent', createdAt: '2020-01-01T00:00:00Z' })
      github.changeBase()
    },
    'base branch was changed',
  ],
  'a run against the old base': [{}, (github) => (github.pullRequest.baseBranch = 'next'), 'no longer has'],
  'a run of an old head': [{}, (github) => (github.pullRequest.head = BASE), 'moved on'],
  'a later request for changes, two pages on': [
    {},
    (github) => {
      for (let count = 0; count < 200; count++) github.review('Hm.', { by: 'stranger', state: 'COMMENTED' })
      github.review('No.', { state: 'CHANGES_REQUESTED' })
      github.review('Fine after all.')
    },
    'since requested changes',
  ],
  'a later review that was dismissed': [{}, (github) => github.review('No.', { state: 'DISMISSED' }), 'A later review'],
  'a commit’s author': [{}, (github) => github.commits.push({ authors: ['reviewer'] }), 'wrote, committed'],
  'a co-author': [{}, (github) => github.commits.push({ authors: ['author', 'Reviewer'] }), 'wrote, committed'],
  'a committer': [{}, (github) => github.commits.push({ committer: 'reviewer' }), 'wrote, committed'],
  'the author of commit 301': [
    {},
    (github) => github.commits.push(...times(300, {}), { authors: ['reviewer'] }),
    'wrote, committed',
  ],
  'one who pushed under another’s name': [
    {},
    (github) => github.pushes.push(...times(100, { by: 'author', after: HEAD }), { by: 'reviewer', after: HEAD }),
    'or pushed',
  ],
  'an unlinked mailbox': [{}, (github) => github.commits.push(unlinked('R', 'Reviewer@laptop')), 'no account'],
  'an unlinked private address': [{}, (github) => github.commits.push(unlinked('R', '1+reviewer@x')), 'no account'],
  'an unlinked name': [{ name: 'Re Viewer' }, (github) => github.commits.push(unlinked('re viewer', '')), 'no account'],
  'a list of commits that is cut short': [
    {},
    (github) => Object.assign(github, { commits: times(300, {}), commitLimit: 250 }),
    'did not list every commit',
  ],
  'over 100 co-authors': [{}, (github) => github.commits.push({ authors: times(101, 'author') }), 'did not list'],
}

test.each(Object.keys(REJECTED))('the block stays for %s', async (name) => {
  const [traits, afterwards, why] = REJECTED[name]
  const { github, find } = await setUp()
  const { url } = github.review(LINE, traits)
  afterwards?.(github)
  expect(await find()).toMatchObject({
    overrides: [],
    rejected: [{ check: 'migrations', why: expect.stringContaining(why), url }],
  })
})

test('what came before the review, or from others, does not cancel it', async () => {
  const { github, find } = await setUp()
  github.review('No.', { state: 'CHANGES_REQUESTED' })
  github.changeBase()
  github.review(LINE)
  github.review('A remark.', { state: 'COMMENTED' })
  github.review(LINE, { state: 'PENDING' })
  github.review('No.', { by: 'admin', state: 'CHANGES_REQUESTED' })
  github.commits.push(...times(300, {}), { ...unlinked('Other', 'o@laptop'), committer: { name: 'GitHub' } })
  github.pushes.push({ by: 'reviewer', after: BASE })
  expect(await find()).toMatchObject({ overrides: [{ by: 'reviewer' }], rejected: [] })
  github.pushes = undefined
  expect((await find()).overrides).toHaveLength(1)
})

test('the commit that is written decides', async () => {
  const { github, find } = await setUp()
  github.review(LINE.replace(HEAD, BASE))
  expect(await find()).toMatchObject({
    overrides: [],
    rejected: [{ by: 'reviewer', why: 'The line is for commit b2b2b2b, and a1a1a1a was judged.' }],
  })
})

test.each([
  [['write'], ['reviewer', 'maintainer', 'custom', 'admin']],
  [['Maintain'], ['maintainer', 'custom', 'admin']],
  [['admin'], ['admin']],
  [['@Reviewer', '@stranger'], ['reviewer']],
  [[], []],
])('override-by %j lets %j override', async (overrideBy, expected) => {
  const { github, find } = await setUp()
  github.roles.custom = { name: 'release manager', base: 'maintain' }
  for (const by of ['stranger', 'reviewer', 'maintainer', 'custom', 'admin']) github.review(LINE, { by })
  expect((await find(overrideBy)).overrides.map(({ by }) => by)).toEqual(expected)
})

test.each([[['read']], [['reviewer']], [['@org/team']], [['admin', '@reviewer']]])('%j is refused', async (value) => {
  await expect((await setUp()).find(value)).rejects.toThrow('override-by:')
})

test('a failure of any one request is a Fault', async () => {
  const { github, find } = await setUp()
  github.review(LINE)
  await find()
  const requestCount = github.requests.length
  expect(requestCount).toBe(6)
  for (let index = 0; index < requestCount; index++) {
    github.failures = [...times(index, undefined), 403]
    await expect(find()).rejects.toThrow(/^The overrides could not be read: status 403/)
  }
})

test('a missing token or permission is named', async () => {
  const { github } = await setUp()
  const findWith = (token) => findOverrides({ ...github.client(), token }, EVENT, ['write'])
  await expect(findWith(undefined)).rejects.toThrow('there is no github-token')
  await expect(findWith(TOKENS.contentsOnly)).rejects.toThrow('"pull-requests: read"')
  await expect(findWith('wrong')).rejects.toBeInstanceOf(Fault)
})

test('in the merge queue, the line names the pull request’s head, and no entry keeps the block', async () => {
  const { github, find } = await setUp()
  github.review(`${LINE}\nclr-override other ${GROUP.head}: the group’s commit`)
  await expect(find(['write'], GROUP)).rejects.toThrow('no entry')
  github.enqueue(GROUP)
  expect(await find(['write'], GROUP)).toMatchObject({
    head: HEAD,
    pullRequest: 7,
    overrides: [{ check: 'migrations' }],
    rejected: [{ check: 'other' }],
  })
})
