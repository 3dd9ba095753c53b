import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { Box, CLI, KEY } from '../support/box.js'

async function talker() {
  const box = new Box()
  const api = await box.real({ text: 'Noted.' })
  /** Says a word, and returns all the words that the model then saw. */
  const say = async (word, flags: string[] = [], options = {}) => {
    const { code, stderr } = await box.clr(['--no-skip-permissions', ...flags, `word-${word}`], options)
    expect([code, stderr]).toEqual([0, expect.anything()])
    return [
      ...api.requests
        .at(-1)
        .texts.join()
        .matchAll(/word-(\w+)/g),
    ]
      .map(([, seen]) => seen)
      .join(' ')
  }
  return { box, api, say }
}

test.each([
  ['dots and other characters', (box) => ({ cwd: box.folder('a.b_c d/é😀') })],
  ['a long path', (box) => ({ cwd: box.folder(`${'long'.repeat(40)}/${'path'.repeat(40)}`) })],
  ['CLAUDE_CONFIG_DIR', (box) => ({ env: { CLAUDE_CONFIG_DIR: box.folder('config') } })],
])('the last conversation is continued, with %s', async (_, place) => {
  const { box, say } = await talker()
  await say('one', [], place(box))
  expect(await say('two', [], place(box))).toBe('one two')
})

test('a folder reached through a link has the same conversation', async () => {
  const { box, say } = await talker()
  fs.symlinkSync(box.work, `${box.root}/link`)
  await say('one')
  expect(await say('two', ['--dir', '../link'])).toBe('one two')
})

test('new-session, no-persist and subdir each keep a conversation apart', async () => {
  const { say } = await talker()
  await say('unsaved', ['--no-persist'])
  expect(await say('one')).toBe('one')
  expect(await say('aside', ['--subdir', 'a'])).toBe('aside')
  expect(await say('more', ['--subdir', 'a'])).toBe('aside more')
  expect(await say('fresh', ['--new-session'])).toBe('fresh')
})

test.each(['local', 'ci'])(
  'session-dir holds the conversation in the %s profile, whatever HOME is',
  async (profile) => {
    const { box, say } = await talker()
    const inside = (folder) => ['--profile', profile, '--session-dir', folder]
    await say('own')
    expect(await say('one', inside('../kept'))).toBe('one')
    expect(await say('two', inside('../kept'))).toBe('one two')
    fs.renameSync(`${box.root}/kept`, `${box.root}/carried`)
    expect(
      await say('three', inside('../carried'), { env: { HOME: box.folder('new-home') }, cwd: box.folder('new-work') }),
    ).toBe('one two three')
    expect(await say('other', inside('../another'))).toBe('other')
    expect(await say('again')).toBe('own again')
  },
)

test('session-dir leaves the login working, and holds no credential', async () => {
  const { box, api, say } = await talker()
  const token = `sk-ant-oat01-${'madeup'.repeat(8)}`
  const login = { claudeAiOauth: { accessToken: token, expiresAt: Date.now() + 864e5, scopes: ['user:inference'] } }
  box.write(`${box.home}/.claude/.credentials.json`, JSON.stringify(login))
  await say('one', ['--session-dir', 'kept'], { env: { ANTHROPIC_API_KEY: undefined } })
  expect(api.requests[0].headers.authorization).toBe(`Bearer ${token}`)

  api.script = [{}, { tool: { name: 'Bash', input: { command: 'printenv' } } }, { text: 'Noted.' }]
  expect(
    await say('two', ['--session-dir', 'kept', '--allowed-tools', 'Bash'], { env: { SHELL: `${box.bin}/bash` } }),
  ).toBe('one two')
  const kept = fs.readdirSync(`${box.work}/kept`).map((name) => box.read(`kept/${name}`))
  expect(kept).toEqual([expect.stringContaining('ANTHROPIC_API_KEY=***')])
  for (const secret of [KEY, token]) expect(kept[0]).not.toContain(secret)
})

test('a continued run reports its own cost and uses its own system prompt', async () => {
  const { box, api, say } = await talker()
  const costs = []
  for (const word of ['one', 'two', 'three']) {
    await say(word, ['--system-prompt', `Prompt ${word}`, '--report', 'r.json'])
    costs.push(JSON.parse(box.read('r.json')).usage.costUsd)
  }
  expect(costs).toEqual([0.0008, 0.0008, 0.0008])
  expect(api.requests.at(-1).body.system.at(-1).text).toBe('Prompt three')
})

;(process.platform === 'linux' ? test : test.skip)(
  'interactive mode hands over the terminal and relays the exit code',
  async () => {
    const box = new Box()
    box.fake("/* no-read */ console.log('tty', process.stdin.isTTY, process.stdout.isTTY); process.exitCode = 4")
    box.write('start.sh', `node '${CLI}' --interactive 'Fix bug'`)
    expect(await box.sh('script -qec "sh start.sh" /dev/null')).toMatchObject({
      code: 4,
      stdout: expect.stringContaining('tty true true'),
    })
  },
)

test('interactive mode resumes a print-mode conversation by name, since -c would not find it', async () => {
  const { box, say } = await talker()
  await say('one')
  expect((await box.clr(['--dry-run'])).stdout).toMatch(/--chrome --resume \S+\.jsonl\n$/)
})

;(process.platform === 'linux' ? test : test.skip)(
  'an interactive run is never reported as a gate’s pass',
  async () => {
    const box = new Box()
    box.fake('/* no-read */')
    const run = await box.sh(`script -qec "'${CLI}' --expect yes --report r.json" /dev/null`, {
      env: { SHELL: `${box.bin}/sh` },
    })
    expect(run).toMatchObject({ code: 0, stdout: '' })
    expect(JSON.parse(box.read('r.json')).outcome).toBe('skipped')
  },
)
