import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { toolNames, toolRules } from '../../src/options/kinds.js'
import { resolveOptions } from '../../src/options/resolve.js'
import { BUILT_IN_TOOLS } from '../../src/options/tool-names.js'
import { verdict } from '../support/api.js'
import { Box, GATE, REAL_CLAUDE } from '../support/box.js'

const LISTS = ['tools', 'allowed-tools', 'disallowed-tools']
const read = (name, text) => resolveOptions([{ label: String, texts: { [name]: [text] } }], 'local').options[name]

test('names in lower case offer and deny the real Claude Code’s tools', async () => {
  const box = new Box()
  const api = await box.real(verdict('yes'))
  const lists = ['--tools', 'read,grep,glob', '--allowed-tools', 'edit', '--disallowed-tools', 'glob']
  expect((await box.clr([...GATE, ...lists, 'Is it?'])).code).toBe(0)
  const offered = api.requests[0].body.tools.map(({ name }) => name)
  expect(offered.sort()).toEqual(['Edit', 'Grep', 'Read', 'StructuredOutput'])
})

test('every tool that the real Claude Code lists is known', async () => {
  const box = new Box()
  await box.api({ text: 'Hello.' })
  const { stdout } = await box.start(REAL_CLAUDE, ['-p', '--output-format=stream-json', '--verbose', 'Hello?'])
  const events = stdout.trim().split('\n')
  const { tools } = events.map((line) => JSON.parse(line)).find(({ subtype }) => subtype === 'init')
  expect(tools).toContain('Read')
  expect(tools.filter((name) => !BUILT_IN_TOOLS.includes(name))).toEqual([])
})

test.each(LISTS)('%s takes a name in any letter case, and refuses a mistyped one', (list) => {
  const anyCase = fc
    .constantFrom(...BUILT_IN_TOOLS)
    .chain((name) => fc.tuple(fc.constant(name), fc.mixedCase(fc.constant(name))))
  fc.assert(
    fc.property(anyCase, ([name, typed]) => {
      expect(read(list, typed)).toEqual([name])
    }),
    { seed: 1, numRuns: 30 },
  )
  expect(read(list, 'mcp__db__Query')).toEqual(['mcp__db__Query'])
  expect(() => read(list, 'Read,Gerp')).toThrow(/invalid value "Gerp".*Did you mean Grep\?/)
  expect(() => read(list, 'Shell')).toThrow(/invalid value "Shell"/)
})

test.each([
  ['bash(npm test, Lint)', 'Bash(npm test, Lint)'],
  ['MCP__my-db__*', 'mcp__my-db__*'],
  ['Web*', 'Web*'],
  ['*', '*'],
  ['multiedit', 'MultiEdit'],
  ['web*', undefined],
  ['Bsah(ls)', undefined],
])('the rule %s is read as %s', (typed, rule) => {
  expect(toolRules.parse(typed)).toBe(rule)
})

test.each(['Bash(ls)', '*', 'Web*', 'MultiEdit'])('%s would offer no tool, so it is not a name', (typed) => {
  expect(toolNames.parse(typed)).toBeUndefined()
})
