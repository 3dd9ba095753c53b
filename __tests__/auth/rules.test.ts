import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { settingsHoldCredential } from '../../src/auth/credential-files.js'
import { gitVariablesWithoutCredentials } from '../../src/auth/sandbox/git-variables.js'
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

test.each([
  ['<server><password>abc</password></server>', true],
  ['<server><password>${env.GITHUB_TOKEN}</password></server>', false],
  ['<name>Private-Token</name>\r\n<value>abc</value>', true],
  ['<add key="ClearTextPassword" value="abc" />', true],
  ['<add key="feed" value="https://example.invalid/" />', false],
  ['signingKey = abc', true],
  ['org.gradle.daemon=false', false],
  ['npmAuthToken: "abc"', true],
  ['npmAuthToken: "${NPM_TOKEN}"', false],
  ['index-url = https://user:abc@example.invalid/', true],
])('the settings %j hold a credential: %s', (text, holds) => {
  expect(settingsHoldCredential(text)).toBe(holds)
})

test('GIT_CONFIG_PARAMETERS loses its header and keeps its other settings, however they are quoted', () => {
  const text = fc.array(fc.constantFrom('a', ' ', "'", '\\', '=', '\n')).map((letters) => letters.join(''))
  const setting = (key, value) => `'${key}'='${value.replaceAll("'", "'\\''")}'`
  fc.assert(
    fc.property(text, text, (plain, header) => {
      const kept = setting('a.b', plain)
      const env = { GIT_CONFIG_PARAMETERS: `${kept} ${setting('http.extraHeader', header)} ${kept}` }
      expect(gitVariablesWithoutCredentials(env, () => false)).toEqual({ GIT_CONFIG_PARAMETERS: `${kept} ${kept}` })
    }),
  )
})

test('a command that ran is never taken for one that did not, whatever it prints after its first line', () => {
  const output = fc.array(fc.constantFrom('bwrap: a', 'sandbox', 'E2BIG', '\n', ' ')).map((words) => words.join(''))
  fc.assert(fc.property(output, (text) => complaintIn(`Exit code 1\n> test\n${text}`, true) === undefined))
})
