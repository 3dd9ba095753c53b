import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { doubleQuote, quote } from '../../src/claude/invocation/shell.js'
import { Box, GATE } from '../support/box.js'

const awkward = fc.string({ unit: fc.constantFrom(...'\'"`$\\!\n\t *?~#&;|<>(){}[]=-aé😀'), maxLength: 30 })

test.each(['sh', 'bash -H -o history'])('quoted words reach a program unchanged through %s', async (shell) => {
  const box = new Box()
  const words = fc.sample(awkward, 300)
  const lines = words.map((word) => `printf '%s\\0%s\\0' ${quote(word)} ${doubleQuote(word)}`)
  box.write('words.sh', `${shell === 'sh' ? '' : 'set -o history -H\n'}${lines.join('\n')}\n`)
  const { stdout } = await box.sh(`${shell} words.sh`)
  expect(stdout.split('\0').slice(0, -1)).toEqual(words.flatMap((word) => [word, word]))
})

test.each([
  ['a plain run', ['--allowed-tools', 'Bash(echo "a b")', '--', '-say "$HOME" `id` it\'s!done \\']],
  ['a gate', [...GATE, '--file', 'data.txt', '/usage $(id)']],
  ['a subdir', ['--subdir', 'a b', '--system-prompt-file', 'long.txt', 'two words']],
])('the dry run of %s, pasted into sh, runs what clr runs', async (_, args) => {
  const box = new Box()
  box.write('data.txt', 'line\r\n\0nul é\n\n')
  box.write('long.txt', `${'Be "brief". '.repeat(20_000)}\n`)
  const calls = box.fake(`
    const at = args.indexOf('--system-prompt-file')
    if (at > 0) fs.copyFileSync(args[at + 1], log + call)
    answer('yes')`)
  const env = { CLAUDECODE: '1', GITHUB_TOKEN: 'made-up-github-token' }
  await box.sh((await box.clr(['--dry-run', ...args], { env })).stdout, { env })
  await box.clr(args, { env })

  const [pasted, run] = calls().map(({ args, stdin, cwd, env }, call) => ({
    args: args.map((arg, at) => (args[at - 1] === '--system-prompt-file' ? box.read(`../calls.jsonl${call}`) : arg)),
    stdin,
    cwd,
    // The shell's own variables, and those that last only for clr's run.
    env: Object.entries(env)
      .filter(([name]) => !/^(PWD|OLDPWD|SHLVL|_|CLR_RUN_.*|CLAUDE_CODE_(DIAGNOSTICS_FILE|TMPDIR))$/.test(name))
      .sort(),
  }))
  expect(run.args.length).toBeGreaterThan(3)
  expect(pasted).toEqual(run)
})
