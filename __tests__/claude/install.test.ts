import { expect, test } from '@jest/globals'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { createServer } from 'node:http'
import { launcher } from '../../src/claude/process/shim.js'
import { Box, GATE, ROOT } from '../support/box.js'

const json = (path) => JSON.parse(fs.readFileSync(ROOT + path, 'utf8'))
const pin = json('src/claude/install/pin.json')
const PLATFORM = `${process.platform}-${process.arch}`
const PACKAGE = `@anthropic-ai/claude-code-${PLATFORM}`

/** An npm registry on loopback whose platform package holds a fake `claude` and an install script. */
async function withRegistry({ stall = false, resets = 0 } = {}) {
  const box = new Box()
  box.fake("answer('yes')")
  fs.renameSync(`${box.bin}/claude`, `${box.folder('package')}/claude`)
  box.write(
    '../package/package.json',
    JSON.stringify({ name: PACKAGE, version: '9.9.9', scripts: { postinstall: `touch ${box.root}/script-ran` } }),
  )
  await box.sh('tar czf package.tgz package', { cwd: box.root })
  const tarball = fs.readFileSync(`${box.root}/package.tgz`)
  const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`
  const requests: string[] = []
  const downloads = () => requests.filter((path) => path.endsWith('.tgz')).length
  const server = createServer((request, response) => {
    requests.push(decodeURIComponent(request.url))
    const version = (number) => [
      number,
      { name: PACKAGE, version: number, dist: { integrity, tarball: `${url}/package.tgz` } },
    ]
    const listing = {
      name: PACKAGE,
      'dist-tags': { latest: '9.9.9' },
      versions: Object.fromEntries(['9.9.9', pin.version].map(version)),
    }
    if (stall) return
    if (!request.url.endsWith('.tgz')) return response.end(JSON.stringify(listing))
    if (downloads() > resets) return response.end(tarball)
    response.writeHead(200, { 'content-length': tarball.length })
    response.write(tarball.subarray(0, 100), () => setTimeout(() => response.socket?.resetAndDestroy(), 100))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const url = `http://127.0.0.1:${server.address().port}`
  box.cleanups.push(() => server.close().closeAllConnections())
  box.write(`${box.home}/.npmrc`, `registry=${url}\nfetch-retries=0\n`)
  // Were npm to read these, it would find no registry.
  box.write('package.json', '{ "workspaces": ["**"] }')
  box.write('.npmrc', '@anthropic-ai:registry=http://127.0.0.1:9\n')
  Object.assign(box.env, {
    npm_config_offline: undefined,
    // npm reads its global npmrc from etc/ in this folder.
    PREFIX: box.folder('global'),
    RUNNER_TOOL_CACHE: `${box.work}/tools`,
  })
  const installed = () =>
    fs
      .readdirSync(`${box.work}/tools`, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => name)
  return { box, url, requests, downloads, installed }
}

test('two installs at once leave one executable, which later runs use without npm', async () => {
  const { box, requests, installed } = await withRegistry()
  const run = () => box.clr([...GATE, '--no-cache', '--claude-version', '9.9.9', 'Is it?'])
  expect((await Promise.all([run(), run()])).map(({ code }) => code)).toEqual([0, 0])
  expect(installed()).toEqual(['claude'])
  expect([...new Set(requests)]).toEqual([`/${PACKAGE}`, '/package.tgz'])
  expect(box.exists('../script-ran')).toBe(false)
  requests.length = 0
  expect((await run()).code).toBe(0)
  expect(requests).toEqual([])
})

test('the pinned version is refused if it does not match our checksum, whatever the registry says', async () => {
  const { box, installed } = await withRegistry()
  const { outputs } = await box.action({ message: 'Is it?', 'on-error': 'warn' })
  expect(outputs).toMatchObject({
    'exit-code': '1',
    'error-class': 'runner',
    reason: expect.stringContaining('does not match its checksum'),
  })
  expect(installed()).toEqual([])
})

test('the machine’s global npmrc chooses the registry, and a checkout around the temporary folder does not', async () => {
  const { box, url, downloads } = await withRegistry()
  box.write(`${box.home}/.npmrc`, 'registry=http://127.0.0.1:9\nfetch-retries=0\n')
  box.write('../global/etc/npmrc', `@anthropic-ai:registry=${url}\n`)
  const env = { TMPDIR: box.folder('work/tmp') }
  expect((await box.clr([...GATE, '--claude-version', 'latest', 'Is it?'], { env })).code).toBe(0)
  expect(downloads()).toBe(1)
})

test('a download that is reset halfway is tried again', async () => {
  const { box, downloads, installed } = await withRegistry({ resets: 1 })
  box.env.npm_config_loglevel = 'silent'
  expect((await box.clr([...GATE, '--claude-version', '9.9.9', 'Is it?'])).code).toBe(0)
  expect([downloads(), installed()]).toEqual([2, ['claude']])
})

test('after three resets the install fails, and a retry that was asked for starts another', async () => {
  const { box, downloads, installed } = await withRegistry({ resets: 6 })
  const run = (...flags) => box.clr([...GATE, '--claude-version', '9.9.9', ...flags, 'Is it?'])
  expect(await run()).toMatchObject({ code: 1, stderr: expect.stringContaining('the connection broke 3 times') })
  expect([downloads(), installed()]).toEqual([3, []])
  expect((await run('--retry-on-runner', '1', '--runner-delay', '0')).code).toBe(0)
  expect(downloads()).toBe(7)
})

test('the deadline ends an install that stalls', async () => {
  const { box, installed } = await withRegistry({ stall: true })
  expect((await box.clr([...GATE, '--timeout', '2', 'Is it?'])).code).toBe(4)
  expect(installed()).toEqual([])
})

test('claude-bin beats claude-version, which beats PATH unless PATH has that version', async () => {
  const { box, requests } = await withRegistry()
  box.fake("answer('no')")
  const run = async (...flags) => (await box.clr([...GATE, '--no-cache', ...flags, 'Is it?'])).code
  expect(await run('--claude-version', '2.1.358')).toBe(5)
  expect(await run('--claude-version', '9.9.9', '--claude-bin', `${box.bin}/claude`)).toBe(5)
  expect(requests).toEqual([])
  expect(await run('--claude-version', 'latest')).toBe(0)
})

test('with no credential the Action stops before installing', async () => {
  const { box, requests } = await withRegistry()
  const { outputs } = await box.action({ message: 'Is it?', 'anthropic-api-key': '', 'on-error': 'warn' })
  expect(outputs).toMatchObject({
    'exit-code': '1',
    'error-class': 'auth',
    reason: expect.stringContaining('anthropic-api-key'),
  })
  expect(requests).toEqual([])
})

test('the pin is the version and the checksums that the tests run', () => {
  expect(json('package.json').devDependencies['@anthropic-ai/claude-code']).toBe(pin.version)
  const { packages } = json('package-lock.json')
  expect(Object.keys(pin.integrity)).toHaveLength(8)
  for (const [platform, integrity] of Object.entries(pin.integrity)) {
    expect(packages[`node_modules/@anthropic-ai/claude-code-${platform}`]).toMatchObject({
      version: pin.version,
      integrity,
    })
  }
})

test('npm’s .cmd shim is read, not run', () => {
  const box = new Box()
  const shim = (line) =>
    launcher(box.write('claude.cmd', `@ECHO off\r\nSET dp0=%~dp0\r\nIF EXIST "%dp0%\\node.exe" (\r\n)\r\n${line}\r\n`))
  expect(shim('"%dp0%\\node_modules\\a b\\claude.exe"   %*')).toEqual([`${box.work}/node_modules/a b/claude.exe`])
  expect(shim('title %COMSPEC% & "%_prog%"  "%dp0%\\..\\pkg\\cli.js" %*')).toEqual([
    process.execPath,
    `${box.root}/pkg/cli.js`,
  ])
  expect(() => shim('claude %*')).toThrow(/not an npm shim/)
})
