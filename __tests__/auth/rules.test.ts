import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { holdsCredential } from '../../src/auth/sandbox/git-config.js'
import { ownSecrets, secretVariableOf } from '../../src/auth/secret-inputs.js'
import { complaintIn } from '../../src/claude/events/commands.js'
import { SECRET_INPUTS } from '../../src/options/inputs.js'
import { PARAMETERS } from '../../src/options/table.js'

test('the variable of every secret input counts as a secret, and that of no parameter', () => {
  const names = [...Object.keys(SECRET_INPUTS), ...PARAMETERS.keys()]
  const env = Object.fromEntries(names.map((name) => [secretVariableOf(name), name]))
  expect(ownSecrets(env)).toEqual(Object.keys(SECRET_INPUTS))
})

test.each([
  ['url = https://example.invalid/org/app', false],
  ['url = git@example.invalid:org/app', false],
  ['url = https://org@example.invalid:8443/app', false],
  ['helper = "!f() { echo password=$TOKEN; }; f"', false],
  ['helper = "!f() { echo password=abc; }; f"', true],
  [`url = https://${'a'.repeat(40)}@example.invalid/app`, true],
  ['extraHeader = PRIVATE-TOKEN: abc', true],
])('%s holds a credential: %s', (line, holds) => {
  expect(holdsCredential(line)).toBe(holds)
})

test('any password in a URL is a credential', () => {
  const part = fc.string({ minLength: 1 }).map(encodeURIComponent)
  fc.assert(fc.property(part, part, (user, password) => holdsCredential(`[url "https://${user}:${password}@a/"]`)))
})

test('a command that ran is never taken for one that did not, whatever it prints after its first line', () => {
  const output = fc.array(fc.constantFrom('bwrap: a', 'sandbox', 'E2BIG', '\n', ' ')).map((words) => words.join(''))
  fc.assert(fc.property(output, (text) => complaintIn(`Exit code 1\n> test\n${text}`, true) === undefined))
})
