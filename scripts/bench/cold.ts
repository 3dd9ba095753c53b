import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { verdict } from '../../__tests__/support/api.js'
import { Box } from '../../__tests__/support/box.js'
import pin from '../../src/claude/install/pin.json' with { type: 'json' }
import { ratio, sideBySide } from './measure.js'

/** A first run on an empty machine. It downloads Claude Code from your npm registry several times. */
export async function cold() {
  const box = new Box()
  await box.api(verdict('yes'))
  const setting = (name) => execFileSync('npm', ['config', 'get', name], { encoding: 'utf8' }).trim()
  const settings = ['registry', 'cafile', 'https-proxy']
    .map((name) => [name, setting(name)])
    .filter(([, value]) => value !== 'null')
  box.write(
    `${box.home}/.npmrc`,
    [...settings.map((pair) => pair.join('=')), 'audit=false', 'update-notifier=false'].join('\n'),
  )
  box.env.npm_config_offline = undefined

  const empty = (...folders) =>
    folders.forEach((folder) => fs.rmSync(`${box.root}/${folder}`, { recursive: true, force: true }))
  const step = () =>
    box.action({ message: 'Is it safe?', expect: 'yes|no' }, { env: { RUNNER_TOOL_CACHE: `${box.root}/tools` } })
  const ms = await sideBySide(5, {
    npm: () => (
      empty('home/.npm', 'npm'),
      box.start('npm', ['install', '--prefix', box.folder('npm'), `@anthropic-ai/claude-code@${pin.version}`])
    ),
    first: () => (empty('home/.npm', 'tools'), step()),
    warm: step,
  })
  ratio('A first step, against a cold `npm install` plus a warm step', ms.first, ms.npm + ms.warm, 1.2)
}
