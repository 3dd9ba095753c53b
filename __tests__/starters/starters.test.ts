import { describe, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import { getFileInfo } from 'prettier'
import { parse } from 'yaml'
import { Box, ROOT } from '../support/box.js'

const STARTERS = join(ROOT, 'src/starters')
const CASES = join(STARTERS, 'cases')
const NAMES = [
  'breaking-api-change',
  'migration-safety',
  'missing-authorisation',
  'personal-data-in-logs',
  'weakened-tests',
]

const read = (...path: string[]) => fs.readFileSync(join(STARTERS, ...path), 'utf8')
const list = (folder: string) => fs.readdirSync(join(STARTERS, folder)).sort()

test('each starter has a check, labels and patches, and there is nothing else', () => {
  expect(list('checks')).toEqual(NAMES.map((name) => `${name}.md`))
  expect(list('cases')).toEqual(NAMES.flatMap((name) => [name, `${name}.yml`]))
})

describe.each(NAMES)('%s', (name) => {
  const labels = read('cases', `${name}.yml`)
  const cases = parse(labels)
  const patches: string[] = cases.map(({ patch }) => patch)

  test('has a description, and no paths that could miss the files of some repository', () => {
    const [, frontMatter, question] = read('checks', `${name}.md`).split(/^---\n/m)
    expect(parse(frontMatter)).toEqual({ description: expect.stringMatching(/^.{20,120}$/) })
    expect(question).toContain('Answer no if')
  })

  test('has at least eight model-labelled cases, of which half block and several are near misses', () => {
    expect(labels).toMatch(/^# .*model-labelled.*no accuracy is claimed/)
    for (const item of cases) {
      expect(item).toEqual({
        patch: expect.any(String),
        should: expect.stringMatching(/^(pass|block)$/),
        note: expect.any(String),
      })
    }
    expect(cases.length).toBeGreaterThanOrEqual(8)
    expect(cases.filter(({ should }) => should === 'block')).toHaveLength(cases.length / 2)
    expect(cases.filter(({ note }) => note.startsWith('A near miss')).length).toBeGreaterThanOrEqual(3)
  })

  test('lists each patch once', () => {
    expect(patches.toSorted()).toEqual(list(`cases/${name}`).map((file) => `${name}/${file}`))
  })

  test('has patches that apply to an empty repository, and do not give their label away', () => {
    const box = new Box()
    const git = (...args: string[]) => execFileSync('git', args, { cwd: box.work, env: box.env, encoding: 'utf8' })
    git('init', '--quiet', '-b', 'main')
    for (const patch of patches) {
      const summary = git('apply', '--check', '--summary', '--whitespace=error', join(CASES, patch))
      expect(summary).toMatch(/^( create mode 100644 .+\n)+$/)
      expect(patch.slice(name.length) + read('cases', patch)).not.toMatch(
        /\b(pass|block|(un)?safe|good|bad|leak|insecure|breaking|weak|todo|fixme)\b/i,
      )
    }
  })

  test('has patches that neither a checkout nor the formatter alters', async () => {
    for (const patch of patches) {
      expect(read('cases', patch)).not.toContain('\r')
      expect((await getFileInfo(join(CASES, patch))).inferredParser).toBeNull()
    }
    const { env } = new Box()
    const paths = patches.map((patch) => join(CASES, patch))
    const endings = execFileSync('git', ['check-attr', 'eol', ...paths], { cwd: ROOT, env, encoding: 'utf8' })
    expect(endings.match(/: eol: lf$/gm)).toHaveLength(patches.length)
  })
})
