import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import { Box } from '../support/box.js'

const BARE = 'env -u CLAUDECODE claude --dangerously-skip-permissions --chrome'

async function dryRun(args: string[], env = {}, box = new Box()) {
  const { code, stdout, stderr } = await box.clr(['--dry-run', ...args], { env })
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  return stdout
}

function withConversation() {
  const box = new Box()
  box.write(`${box.home}/.claude/projects/${box.work.replace(/[^a-z0-9]/gi, '-')}/earlier.jsonl`, '{}\n')
  return box
}

describe('the local profile’s command', () => {
  test.each([{}, { CI: 'true' }])('has all its defaults at once, with %j', async (env) => {
    expect(await dryRun(['Fix bug'], env)).toBe(
      'export CLAUDE_CODE_MAX_OUTPUT_TOKENS=200000\n' +
        'env -u CLAUDECODE claude --dangerously-skip-permissions --effort max --print --output-format json "Fix bug\n\nultrathink"\n',
    )
  })

  test.each([[[]], [['']], [['--', '']], [['run']], [['ask', '', '']], [['--expect', 'yes|no']]])(
    'is interactive and bare for %j',
    async (args) => {
      expect((await dryRun(args)).trimEnd().split('\n').at(-1)).toBe(BARE)
    },
  )

  test.each([
    ['a message selects print mode', ['Fix bug'], ['--print'], ['--chrome']],
    [
      'interactive keeps the message',
      ['--interactive', 'Fix bug'],
      ['--chrome', '"Fix bug'],
      ['--print', '--effort', '--output-format'],
    ],
    ['words are joined', ['Fix', '', 'the', 'bug'], ['"Fix the bug\n'], []],
    ['the model is shown', ['test', '--model', 'sonnet'], ['--model sonnet', 'CLAUDE_CODE_MAX_OUTPUT_TOKENS='], []],
    [
      'model and max-tokens are apart',
      ['x y', '--model=opus', '--max-tokens', '1000'],
      ['--model opus', 'TOKENS=1000\n'],
      [],
    ],
    [
      'a system prompt',
      ['--system-prompt', 'Be concise.', 'Fix bug'],
      ["--system-prompt 'Be concise.'", '"Fix bug'],
      [],
    ],
    [
      'an appended one',
      ['--append-system-prompt', 'Always JSON.', 'Fix bug'],
      ["--append-system-prompt 'Always JSON.'"],
      [],
    ],
    [
      'both, replacement first',
      ['--append-system-prompt', 'B', '--system-prompt', 'A', 'x y'],
      ['--system-prompt A --append-system-prompt B'],
      [],
    ],
    ['no-ultrathink', ['--no-ultrathink', 'Fix the auth bug'], ['"Fix the auth bug"'], ['ultrathink']],
    ['ultrathink only once', ['Fix it, ultrathink'], ['"Fix it, ultrathink"'], []],
    ['no-skip-permissions', ['--no-skip-permissions', 'x y'], [], ['--dangerously-skip-permissions']],
    ['no-effort-max', ['--no-effort-max', 'x y'], [], ['--effort']],
    ['an explicit effort wins', ['--no-effort-max', '--effort', 'LOW', 'x y'], ['--effort low'], []],
    ['no-chrome', ['--no-chrome'], [], ['--chrome']],
    ['keep-claudecode', ['--keep-claudecode'], ['\nclaude --dangerously'], ['env -u']],
    ['no-persist', ['--no-persist', 'x y'], ['--no-session-persistence'], []],
    ['verbose', ['--verbose', 'x y'], ['--verbose'], []],
    ['verbosity 0', ['--verbosity', '0', 'Fix bug'], ['claude --dangerously'], []],
    ['trace, which yields to the dry run', ['--trace', 'Fix bug'], ['claude --dangerously'], []],
    ['max-sessions, which is not waited for', ['--max-sessions', '5', 'task'], ['"task'], ['--max-sessions']],
    ['json', ['--output-format', 'json', 'Fix bug'], ['--output-format json'], []],
    ['text', ['--output-format', 'text', 'Fix bug'], ['--output-format text'], []],
    ['stream-json', ['--output-format', 'stream-json', 'Fix bug'], ['--output-format stream-json', '--verbose'], []],
    ['summary', ['--output-format', 'summary', 'Fix bug'], ['--output-format json'], ['summary']],
    ['the raw style', ['--output-style', 'raw', 'Fix bug'], ['--print'], ['--output-format']],
    ['expect is clr’s own', ['--expect', 'yes|no', 'Fix bug'], [], ['expect', 'yes']],
    [
      'lists cannot swallow it',
      ['--allowed-tools', 'Edit, Bash(npm test)', '--add-dir', '.', 'x y'],
      ["--allowed-tools=Edit '--allowed-tools=Bash(npm test)'", ' --add-dir=/'],
      [],
    ],
    ['a message may start with a dash', ['--no-ultrathink', '--', '--help me'], [' -- "--help me"'], []],
    ['so may a list of points', ['--no-ultrathink', '- one\n- two'], [' -- "- one\n- two"'], []],
    ['a message is never Claude Code’s own command', ['--no-ultrathink', 'update'], ['"update "'], []],
  ])('%s', async (_, args, present, absent) => {
    const script = await dryRun(args)
    for (const text of present) expect(script).toContain(text)
    for (const text of absent) expect(script).not.toContain(text)
  })

  test.each(['json', 'summary'])('takes CLR_OUTPUT_FORMAT=%s', async (format) => {
    expect(await dryRun(['--output-style', 'raw', 'Fix bug'], { CLR_OUTPUT_FORMAT: format })).toContain(
      '--output-format json',
    )
  })

  test('is the same with -p, and under ask', async () => {
    const box = new Box()
    const plain = await dryRun(['Fix bug'], {}, box)
    expect(await dryRun(['-p', 'Fix bug'], {}, box)).toBe(plain)
    expect(await dryRun(['ask', '--print', 'Fix bug'], {}, box)).toBe(plain)
  })

  test('continues only where there is an earlier conversation, and not with new-session', async () => {
    const box = withConversation()
    expect(await dryRun([], {}, box)).toMatch(new RegExp(`${BARE} -c\n$`))
    expect(await dryRun(['Fix bug'], {}, box)).toContain(' -c "Fix bug')
    expect(await dryRun(['--new-session', 'Fix bug'], {}, box)).not.toContain(' -c')
  })

  test('takes dir and session-dir independently', async () => {
    const box = withConversation()
    const transcript = box.write('kept/one.jsonl', '{}\n')
    const script = await dryRun(['--dir', box.folder('other'), '--session-dir', 'kept', 'Fix bug'], {}, box)
    expect(script).toContain(`\ncd ${box.root}/other\n`)
    expect(script).toContain(`--resume ${transcript}`)
  })
})

test('a dry run starts, writes and installs nothing', async () => {
  const box = new Box()
  const calls = box.fake('result()')
  await dryRun(
    [
      '--output-file',
      'out',
      '--report',
      'report',
      '--subdir',
      'a',
      '--session-dir',
      's',
      '--claude-version',
      '2.0.0',
      'task',
    ],
    {},
    box,
  )
  expect(calls()).toEqual([])
  expect(['out', 'report', '-a', 's', `${box.home}/.cache`].filter((name) => box.exists(name))).toEqual([])
})

test.each([[['--trace']], [['--verbosity', '4']], [['--trace', '--verbosity', '0']]])(
  '%j prints the command, then runs it',
  async (flags) => {
    const box = new Box()
    const calls = box.fake('result()')
    const { stderr, stdout } = await box.clr([...flags, 'Fix bug'])
    expect(stderr).toBe(await dryRun(['Fix bug'], {}, box))
    expect(stdout).toContain('hello')
    expect(calls()).toHaveLength(1)
  },
)

test('the trace comes before the attempt, and a missing claude is told at any verbosity', async () => {
  const { code, stderr } = await new Box().clr(['--trace', '--verbosity', '0', 'Fix bug'])
  expect(stderr).toMatch(/claude --dangerously-skip-permissions[^]*not found.*install/)
  expect(code).toBe(1)
})

test('verbosity leaves Claude Code’s output alone', async () => {
  const box = new Box()
  box.fake('result()')
  expect((await box.clr(['--verbosity', '0', 'Fix bug'])).stdout).toBe(
    (await box.clr(['--verbosity', '5', 'Fix bug'])).stdout,
  )
})

test.each([[[]], [['--profile=ci']]])('a run with %j leaves no probe of Claude Code’s behind', async (flags) => {
  const box = new Box()
  await box.real({ text: 'Hello.' })
  expect((await box.clr([...flags, '--no-skip-permissions', 'Say hello.'])).code).toBe(0)
  expect(fs.readdirSync(box.tmp, { recursive: true }).join()).not.toContain('fswatch-probe')
})
