import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import fs from 'node:fs'
import { GENERATED } from '../../scripts/generated.js'
import { replayCommand } from '../../src/plan/replay-command.js'
import { checksToRun, parseArguments } from '../../src/options/argv.js'
import { variableLayer } from '../../src/options/layer.js'
import { resolveOptions } from '../../src/options/resolve.js'
import { PARAMETERS } from '../../src/options/table.js'
import { Box, GATE, ROOT } from '../support/box.js'

test.each([
  [['--unknown-flag', 'Fix bug'], /unknown option --unknown-flag/],
  [['--modle', 'x', 'Fix bug'], /Did you mean --model\?/],
  [['-z', 'Fix bug'], /unknown option -z/],
  [['--output-format'], /--output-format requires a value/],
  [['Fix bug', '--output-format'], /--output-format requires a value/],
  [['--model', '--dry-run', 'Fix bug'], /--model requires a value/],
  [
    ['--output-format', 'xml', 'x y'],
    /--output-format: invalid value "xml"; expected one of text, json, stream-json, summary/,
  ],
  [['--timeout', '-1', 'x y'], /--timeout: invalid value "-1"/],
  [['--timeout', '1e3', 'x y'], /--timeout: invalid/],
  [['--timeout', '99999999999', 'x y'], /--timeout: invalid/],
  [['--trace=maybe', 'x y'], /--trace: invalid value "maybe"; expected true, false/],
  [['--json-schema', '{', 'x y'], /--json-schema: invalid/],
  [['--print', '--interactive', 'x y'], /--print cannot be used with --interactive/],
  [['--dir', 'nowhere', 'x y'], /dir: nowhere is not a folder/],
  [['--add-dir', 'nowhere', 'x y'], /add-dir: nowhere is not a folder/],
  [['--subdir', '../up', 'x y'], /--subdir: invalid/],
  [['--file', 'gone.txt', 'x y'], /file: gone.txt does not exist/],
  [['--file', '.', 'x y'], /file: \. cannot be read/],
  [['--message-file', 'gone.md'], /message-file: gone.md does not exist/],
  [['--mcp-config', 'gone.json', 'x y'], /mcp-config: gone.json does not exist/],
  [['--claude-bin', './gone', 'x y'], /claude-bin: .\/gone was not found/],
  [[...GATE, '--pass-on', 'maybe', 'x y'], /--pass-on: "maybe" is not one of the expected answers \(yes\|no\)/],
  [[...GATE, '--expect-strategy', 'default:maybe', 'x y'], /--expect-strategy: "maybe" is not one of/],
  [[...GATE, '--votes', '2', 'x y'], /--votes: invalid value "2"; expected an odd number/],
  [['--expect', 'yes|YES', 'x y'], /same answer twice/],
  [['--expect', '|', 'x y'], /--expect: invalid/],
  [['--pass-on', 'yes', 'x y'], /--pass-on needs --expect/],
  [[...GATE, '--paths', '- src/**', 'x y'], /--paths: invalid/],
  [[...GATE, '--paths', 'src\\db\\*', 'x y'], /--paths: invalid/],
  [['--paths', 'src/**', 'x y'], /--paths narrows the diff, and there is none/],
  [[...GATE, '--paths', 'src/**', 'x y'], /paths narrows the diff, and there is none: there is no GitHub event/],
  [GATE, /ci profile needs a message/],
  [['--expect', 'yes|no', ''], /There is no message/],
  [['-p'], /There is no message/],
  [['chekc'], /unknown command "chekc". Did you mean "clr check"/],
  [['chekc', 'migrations'], /Did you mean "clr check"/],
  [['checks', 'all'], /Did you mean "clr check"/],
  [['kil', '1234'], /Did you mean "clr kill"/],
  [['hepl'], /Did you mean "clr help"/],
  [['status'], /unknown command "status"/],
  [['login'], /unknown command "login"/],
  [['isolated'], /Rust clr/],
  [['refresh'], /Rust clr/],
  [['tools'], /Rust clr/],
  [['help', 'me', 'decide'], /clr help does not take me decide/],
  [[...GATE, 'ps'], /clr ps does not take --profile --expect/],
  [['run', ...GATE, 'help'], /clr help does not take --profile --expect.*clr run -- help/],
  [['--profile', 'ci', '--expect', '', 'x y'], /--expect is empty/],
  [['check', '--expect='], /--expect is empty/],
  [[...GATE, '--pass-on', '', 'x y'], /--pass-on is empty/],
  [['check', ''], /--checks is empty/],
  [['--checks', ''], /--checks is empty/],
  [['kill'], /takes one PID/],
])('%j exits 1 with nothing started', async (args, message) => {
  const box = new Box()
  const calls = box.fake('result()')
  expect(await box.clr(args)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(message) })
  expect(calls()).toEqual([])
})

test.each(['checks are failing, fix them', 'task', 'hello', 'tools are missing', 'run chekc', '-- isolated'])(
  '"%s" is a message',
  async (words) => {
    const { stdout } = await new Box().clr(['--dry-run', ...words.split(' ')])
    expect(stdout).toContain(`"${words.replace(/^(run|--) /, '')}\n`)
  },
)

test('all faults are reported together, each with its source, even where a flag overrides the variable', async () => {
  const env = { CLR_TIMEOUT: 'soon', CLR_EFFORT: 'hard' }
  const { stderr } = await new Box().clr(
    ['--nope', '--max-turns', '0', '--effort', 'low', ...GATE, '--pass-on', 'x', 'a b'],
    { env },
  )
  for (const source of ['--nope', '--max-turns: ', 'CLR_TIMEOUT: ', 'CLR_EFFORT: ', '--pass-on: '])
    expect(stderr).toContain(source)
})

test('a flag beats a variable, which beats the profile, and empty means unset', async () => {
  const box = new Box()
  const script = async (args, env) => (await box.clr(['--dry-run', ...args, 'a b'], { env })).stdout
  expect(await script(['--model', 'flag'], { CLR_MODEL: 'variable' })).toContain('--model flag')
  expect(await script(['--model', ''], { CLR_MODEL: 'variable' })).toContain('--model variable')
  expect(await script([], { CLR_PROFILE: 'ci', CLR_MAX_BUDGET_USD: '' })).toContain('--max-budget-usd 10 ')
  expect(await script(['--profile', 'ci', '--no-ultrathink=false'], { CLR_NO_ULTRATHINK: '1' })).toContain('ultrathink')
})

test('help names every parameter, and the version is the package’s', async () => {
  const box = new Box()
  const { stdout, code } = await box.clr(['--help'])
  expect(code).toBe(0)
  for (const name of PARAMETERS.keys()) expect(stdout).toContain(`--${name} `)
  expect((await box.clr(['help'])).stdout).toBe(stdout)
  expect((await box.clr(['--version'])).stdout).toBe(`clr ${JSON.parse(box.read(`${ROOT}package.json`)).version}\n`)
})

test.each([
  'run help',
  'ask help',
  'init help',
  'kill help',
  'help check',
  '--profile ci --help',
  'check --votes 2 --nope -h',
  '--expect yes|no --model --help',
])('clr %s prints help, and starts nothing', async (words) => {
  const box = new Box()
  const calls = box.fake('result()')
  const run = await box.clr(words.split(' '), { env: { CLR_PROFILE: 'ci' } })
  expect(run).toMatchObject({ code: 0, stdout: expect.stringContaining('Usage:'), stderr: '' })
  expect(calls()).toEqual([])
})

test.each([
  ['--profile ci --version', 'version', {}],
  ['run -- help', 'run', { message: ['help'] }],
  ['run help me', 'run', { message: ['help me'] }],
  ['run run', 'run', { message: ['run'] }],
  ['check help', 'check', { checks: ['help'] }],
])('clr %s is the command %s with %j', (words, command, texts) => {
  const parsed = parseArguments(words.split(' '))
  expect([parsed.command, parsed.layer.texts, parsed.layer.problems]).toEqual([command, texts, []])
})

test('an empty expect is unset in the local profile, and an error from a variable in ci', () => {
  const read = (args, env = {}) => resolveOptions([parseArguments(args).layer, variableLayer(env)], 'local').options
  expect(read(['--expect', '', 'a b']).expect).toEqual([])
  expect(() => read(['--profile', 'ci', 'a b'], { CLR_EXPECT: '' })).toThrow('CLR_EXPECT is empty')
  expect(read([...GATE, 'a b'], { CLR_EXPECT: '', CLR_CHECKS: '' }).expect).toEqual(['yes', 'no'])
})

test('clr check leaves the choice to CLR_CHECKS, unless no-env is on', () => {
  const env = { CLR_CHECKS: 'one' }
  expect(checksToRun({}, [], env)).toEqual([])
  expect(checksToRun({ 'no-env': ['true'] }, [], env)).toEqual(['all'])
  expect(checksToRun({ 'no-env': ['true', 'false'] }, [], env)).toEqual([])
  expect(checksToRun({}, [], { CLR_CHECKS: '' })).toEqual(['all'])
})

test.each(Object.keys(GENERATED))('%s is what "npm run generate" writes', (path) => {
  expect(fs.readFileSync(ROOT + path, 'utf8')).toBe(GENERATED[path])
})

test('a replay command parses back to the same options', async () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'\'"$\\ \n-=ab'), minLength: 1 })
    .filter((value) => value.trim() !== '')
  const cases = fc.sample(
    fc.record({ message: text, 'system-prompt': text, 'trust-repo': fc.constantFrom('1', 'false') }),
    100,
  )
  const given = cases.map((values) =>
    Object.fromEntries(Object.entries({ ...values, profile: 'ci' }).map(([name, value]) => [name, [value]])),
  )
  const { stdout } = await new Box().sh(
    `npx() { shift; printf '%s\\0' "$@"; printf '\\001'; }\n${given.map(replayCommand).join('\n')}`,
  )
  const parsed = stdout
    .split('\x01')
    .slice(0, -1)
    .map((call) => parseArguments(call.split('\0').slice(0, -1)).layer)
  const optionsOf = (layer) => resolveOptions([{ label: String, ...layer }], 'local').options
  expect(parsed.map(optionsOf)).toEqual(given.map((texts) => optionsOf({ texts })))
})

test('a command that asks nothing reads only its own variables', async () => {
  const box = new Box()
  const env = { CLR_PROFILE: 'ci', CLR_PASS_ON: 'yes', CLR_OUTPUT_FORMAT: 'json', CLR_DRY_RUN: '1' }
  expect(await box.clr(['ps'], { env })).toMatchObject({ code: 0, stdout: '[]\n' })
  expect(await box.clr(['init'], { env })).toMatchObject({ code: 0, stdout: expect.stringContaining('Would write') })
})
