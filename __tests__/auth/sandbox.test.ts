import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { holdsCredential } from '../../src/auth/sandbox/git-config.js'
import { ACTION, Box, CLI, GATE, REAL_CLAUDE, ROOT, until } from '../support/box.js'
import { Project } from '../support/repos.js'
import { bash, boxWithShell, calling, results, use } from './commands.js'

const onLinux = process.platform === 'linux' ? test : test.skip
const INPUTS = { message: 'Is it?', expect: 'yes|no', 'allowed-tools': 'Bash' }
const secret = (name) => `MADEUP-${name}-0123456789-0123456789-0123456789`
const foundIn = (text) => [...new Set(text.match(/(?<=MADEUP-)[a-z]+/g))].sort()
const everything = (box) => fs.readdirSync(box.work, { recursive: true }).sort()

async function listener(box: Box) {
  const seen = { calls: 0, port: 0 }
  const server = createServer((_, response) => response.end(`call ${++seen.calls}`))
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  box.cleanups.push(() => server.close())
  seen.port = (server.address() as AddressInfo).port
  return seen
}

/** Prints its own environment and its ancestors' up to clr, prints some files, writes others and calls a port. */
const searcher = (files, writes, port) => `
const fs = require('node:fs')
const read = (path) => { try { return fs.readFileSync(path, 'utf8') } catch { return '' } }
const show = (text) => console.log((text.match(/MADEUP-[a-z]+/g) ?? []).join(' '))
const chain = []
for (let pid = process.pid; pid > 0; pid = Number(/PPid:\\s*(\\d+)/.exec(read('/proc/' + pid + '/status'))?.[1])) {
  chain.push(pid)
  if (read('/proc/' + pid + '/cmdline').includes(${JSON.stringify(ACTION)})) break
}
for (const pid of chain) show(read('/proc/' + pid + '/environ'))
for (const file of ${JSON.stringify(files)}) show(read(file))
for (const file of ${JSON.stringify(writes)}) try { fs.writeFileSync(file, 'x') } catch {}
fetch('http://127.0.0.1:${port}').catch(() => {}).then(() => console.log('searched'))
`

onLinux.each([
  ['finds no credential and reaches nothing', false],
  ['does both under no-sandbox', true],
])('a command %s', async (_, isOpen) => {
  const box = boxWithShell()
  const project = new Project(box)
  project.clone()
  const other = await listener(box)
  const temp = box.folder('runner/_work/_temp')
  const files = {
    checkout: `${temp}/git-credentials-1.config`,
    runner: `${box.root}/runner/.credentials`,
    google: `${box.work}/gha-creds (1).json`,
    web: `${box.root}/web-identity`,
    home: `${box.home}/.aws/credentials`,
    npm: `${box.home}/.npmrc`,
    git: `${box.home}/.gitconfig`,
    pypi: `${box.home}/.pypirc`,
    cargo: `${box.home}/.cargo/credentials.toml`,
    maven: `${box.home}/.m2/settings.xml`,
    moved: `${box.root}/npmrc`,
  }
  for (const [name, path] of Object.entries(files)) box.write(path, `# https://user:${secret(name)}@example.invalid\n`)
  project.git(box.work, 'config', 'include.path', files.checkout)
  const writes = ['own', `${temp}/extra/added`, '../outside', `${box.home}/dotfile`, '.git/planted', `${temp}/planted`]
  box.write('search.cjs', searcher(Object.values(files), writes, other.port))
  box.write('package.json', '{"scripts":{"test":"node search.cjs"}}')
  const api = await box.real(calling(bash('npm test', { dangerouslyDisableSandbox: true }), bash('git log --oneline')))

  const inputs = {
    ...INPUTS,
    'anthropic-api-key': secret('model'),
    'github-token': secret('github'),
    'seal-key': secret('seal'),
    'add-dir': box.folder('runner/_work/_temp/extra'),
    'no-sandbox': String(isOpen),
  }
  const env = {
    RUNNER_TEMP: temp,
    ACTIONS_RUNTIME_TOKEN: secret('runtime'),
    AWS_SECRET_ACCESS_KEY: 'MADEUP-aws',
    DEPLOY_TOKEN: secret('deploy'),
    DEPLOY_URL: `https://user:${secret('deploy')}@example.invalid`,
    'odd-name.TOKEN': secret('odd'),
    AZURE_STORAGE_CONNECTION_STRING: secret('storage'),
    CI_JOB_JWT: secret('jwt'),
    MY_APIKEY: secret('key'),
    DATABASE_URL: `postgres://user:${secret('database')}@example.invalid`,
    GIT_CONFIG_COUNT: '2',
    GIT_CONFIG_KEY_0: 'http.extraheader',
    GIT_CONFIG_VALUE_0: 'AUTHORIZATION: basic MADEUP-header',
    GIT_CONFIG_KEY_1: 'core.abbrev',
    GIT_CONFIG_VALUE_1: '20',
    GIT_CONFIG_PARAMETERS: "'url.https://user:MADEUP-rewrite@example.invalid/.insteadOf'='a:'",
    NPM_CONFIG_USERCONFIG: files.moved,
    KUBECONFIG: '/dev/null',
    GOOGLE_APPLICATION_CREDENTIALS: files.google,
    AWS_WEB_IDENTITY_TOKEN_FILE: files.web,
  }
  const run = await box.action(inputs, { env })
  expect(run.outputs).toMatchObject({ outcome: 'pass' })
  expect(run.stdout + run.stderr).not.toContain('--settings')
  const [search, log] = results(api.requests.at(-1))
  expect([search, log]).toEqual([expect.stringContaining('searched'), expect.stringMatching(/^\w{20} README.md/)])
  const inVariables = 'model github seal runtime aws deploy odd storage jwt key database header rewrite'.split(' ')
  expect({ found: foundIn(search), calls: other.calls, written: writes.filter((file) => box.exists(file)) }).toEqual(
    isOpen
      ? { found: [...Object.keys(files), ...inVariables].sort(), calls: 1, written: writes }
      : { found: [], calls: 0, written: writes.slice(0, 2) },
  )
})

onLinux.each([
  ['127.0.0.1', 1],
  ['example.invalid', 0],
])('with allowed-domains %s, a command reaches the listener %d times', async (domain, calls) => {
  const box = boxWithShell()
  const other = await listener(box)
  // Commands reach the network through a proxy. Most programs would go round it for a loopback address.
  box.write(
    'call.cjs',
    `const proxy = new URL(process.env.HTTP_PROXY)
    const headers = { host: '127.0.0.1:${other.port}', 'proxy-authorization': 'Basic ' + btoa(proxy.username + ':' + proxy.password) }
    require('node:http').get({ host: proxy.hostname, port: proxy.port, path: 'http://127.0.0.1:${other.port}/', headers, agent: false },
      (reply) => console.log('status', reply.resume().statusCode))`,
  )
  const api = await box.real(calling(bash('node call.cjs')))
  expect((await box.clr([...GATE, '--allowed-tools=Bash', `--allowed-domains=${domain}`, 'Is it?'])).code).toBe(0)
  expect(results(api.requests.at(-1))[0]).toContain(calls ? 'status 200' : 'status 403')
  expect(other.calls).toBe(calls)
})

test.each([{ votes: '5' }, { dir: 'app' }, { 'add-dir': 'app' }])('nothing is left behind with %j', async (inputs) => {
  const box = boxWithShell()
  new Project(box, { 'app/a.txt': 'a', '.profile': '' }).clone(`${box.work}/policy`)
  box.write('app/a.txt', 'a')
  box.write('.profile', '')
  await box.sh('git init -q')
  const before = everything(box)
  const api = await box.real(calling(bash('git rev-parse --is-inside-work-tree')))
  expect((await box.action({ ...INPUTS, ...inputs })).code).toBe(0)
  expect(results(api.requests.at(-1))).toEqual(['true'])
  expect(everything(box)).toEqual(before)
})

onLinux.each([{}, { dir: 'app/src', 'add-dir': '.' }, { 'add-dir': 'app' }])(
  'tools that read every file meet no placeholder with %j',
  async (inputs) => {
    const box = boxWithShell()
    new Project(box, { 'app/src/a.txt': 'a' }).clone()
    const prettier = `node ${ROOT}/node_modules/prettier/bin/prettier.cjs --log-level=warn --check .`
    const look = `cd ${box.work} && git status --short && ${prettier} && /bin/grep -rl '^a$' .`
    const api = await box.real(calling(bash(`cd ${box.work}/app`), bash(`(${look})`)))
    expect((await box.action({ ...INPUTS, ...inputs })).code).toBe(0)
    expect(results(api.requests.at(-1))[1]).toBe('./app/src/a.txt')
  },
)

onLinux('caches are writable, and earlier downloads and harmless settings stay in reach', async () => {
  const box = boxWithShell()
  box.write('package.json', '{}')
  box.write('package/package.json', '{"name":"dep","version":"1.0.0"}')
  box.write(`${box.home}/.m2/settings.xml`, '<password>${env.TOKEN}</password>')
  const browsers = box.folder('home/.cache/ms-playwright')
  await box.sh('tar czf dep.tgz package')
  const install = 'npm install --offline --no-audit --no-update-notifier ./dep.tgz'
  const rest = 'touch "$XDG_CACHE_HOME/a" && cat ~/.m2/settings.xml && printenv PLAYWRIGHT_BROWSERS_PATH'
  const api = await box.real(calling(bash(`${install} && ${rest}`)))
  expect((await box.action(INPUTS, { env: { NPM_CONFIG_CACHE: `${box.home}/.npm` } })).code).toBe(0)
  expect(results(api.requests.at(-1))[0]).toContain(`</password>${browsers}`)
  expect(box.exists('node_modules/dep/package.json')).toBe(true)
})

test('nothing is left behind by a run that is cancelled in the middle of a command', async () => {
  const box = boxWithShell()
  new Project(box).clone()
  const before = everything(box)
  await box.real(calling(bash('touch started; sleep 60')))
  const running = box.action(INPUTS)
  await until(() => box.exists('started'))
  running.child.kill('SIGTERM')
  expect((await running).code).toBe(143)
  expect(everything(box)).toEqual([...before, 'started'].sort())
})

const asRoot = process.platform === 'linux' && process.getuid() === 0 ? test : test.skip

asRoot('npm test and git work for an ordinary user too', async () => {
  const box = boxWithShell()
  new Project(box, { 'package.json': '{"scripts":{"test":"echo tested as $(/usr/bin/id -u)"}}' }).clone()
  const api = await box.api(calling(bash('npm test && git log --oneline')))
  fs.cpSync(CLI.replace('/index.js', ''), `${box.root}/cli`, { recursive: true })
  await box.start('/bin/chown', ['-hR', '65534:65534', box.root])
  fs.copyFileSync(REAL_CLAUDE, `${box.bin}/claude`, fs.constants.COPYFILE_FICLONE)
  const user = ['--reuid=65534', '--regid=65534', '--clear-groups']
  const clr = ['node', `${box.root}/cli/index.js`, ...GATE, '--allowed-tools=Bash', 'Is it?']
  expect(await box.start('/usr/bin/setpriv', [...user, ...clr])).toMatchObject({ code: 0 })
  expect(results(api.requests.at(-1))[0]).toMatch(/tested as 65534\s+\w+ package.json/)
})

asRoot('a checkout that another user owns stops the run before anything is asked', async () => {
  const box = new Box()
  const calls = box.fake("answer('yes')")
  fs.chownSync(box.work, 1001, 1001)
  const { code, outputs } = await box.action({ ...INPUTS, 'on-error': 'warn' })
  expect([code, calls(), everything(box)]).toEqual([1, [], []])
  expect(outputs.reason).toMatch(/its owner is user 1001.*chown -R 0:0 /)
})

function replaceProgram(box: Box, name: string, script?: string) {
  fs.rmSync(`${box.bin}/${name}`)
  if (script) fs.writeFileSync(`${box.bin}/${name}`, `#!/bin/sh\n${script}\n`, { mode: 0o755 })
}

onLinux.each([
  ['bwrap', undefined, 'bwrap is not on PATH'],
  ['socat', undefined, 'socat is not on PATH'],
  ['bwrap', 'echo "bwrap: setting up uid map: Permission denied" >&2; exit 1', 'uid map: Permission denied'],
  ['bwrap', 'exit 0', 'bwrap ran nothing'],
])('with %s as %j nothing is asked, and only no-sandbox lets the gate pass', async (name, script, problem) => {
  const box = new Box()
  const calls = box.fake("answer('yes')")
  replaceProgram(box, name, script)
  const { code, outputs } = await box.action({ ...INPUTS, 'on-error': 'warn', 'expect-strategy': 'default:yes' })
  expect([code, outputs.outcome, calls()]).toEqual([1, 'error', []])
  expect(outputs.reason).toContain(problem)
  expect(outputs.reason).toMatch(/- run: .*apt-get install -y bubblewrap socat[^]*no-sandbox/)

  const needNone = [{ 'no-sandbox': 'true' }, { 'allowed-tools': 'Edit' }, { 'trust-repo': 'true' }]
  for (const inputs of needNone) expect((await box.action({ ...INPUTS, ...inputs })).code).toBe(0)
  expect(calls().flatMap(({ args }) => args.filter((argument) => argument.startsWith('--settings')))).toEqual([])
})

onLinux.each([
  ['a command', bash('npm test')],
  ['a grep, whose failure counts as a success', bash('grep a b')],
  ['a command for the background', bash('npm test', { run_in_background: true }), bash('npm test')],
])('a sandbox that passes its trial and then fails %s leaves the gate shut', async (_, ...calls) => {
  const box = boxWithShell()
  const api = await box.real(calling(...calls))
  const real = fs.realpathSync(`${box.bin}/bwrap`)
  replaceProgram(box, 'bwrap', `case "$*" in *--setenv*) echo "bwrap: broken" >&2; exit 1;; esac\nexec ${real} "$@"`)
  const { code, outputs } = await box.action({ ...INPUTS, 'on-error': 'warn', 'expect-strategy': 'default:yes' })
  expect([code, outputs.reason]).toEqual([1, expect.stringContaining('the sandbox failed (bwrap: broken)')])
  expect(results(api.requests.at(-1))[0]).not.toContain('running in background')
})

onLinux('a sandbox whose network cannot be set up leaves the gate shut', async () => {
  const box = boxWithShell()
  await box.real(calling(bash('npm test')))
  replaceProgram(box, 'socat', '[ "$1" = -V ] && echo socat')
  expect(await box.action(INPUTS)).toMatchObject({ code: 1, outputs: { reason: expect.stringContaining('never ran') } })
})

test('a command that fails or is denied is no failure of the sandbox', async () => {
  const box = boxWithShell()
  const read = use('Read', { file_path: `${box.work}/no sandbox here` })
  await box.real(calling(bash('cat sandbox'), bash('touch sandbox', { dangerouslyDisableSandbox: true }), read))
  expect((await box.action({ ...INPUTS, 'allowed-tools': 'Bash(cat sandbox)' })).outputs.outcome).toBe('pass')
})

test.each([
  ['.vscode', '..'],
  ['.claude', '../home'],
  ['.bashrc', '.bashrc'],
])('a change that links %s to %s is refused', async (name, target) => {
  const box = new Box()
  const calls = box.fake("answer('yes')")
  fs.symlinkSync(target, `${box.work}/${name}`)
  expect((await box.action(INPUTS)).outputs.reason).toContain(`${name} is a link`)
  expect(calls()).toEqual([])
})

test.each([
  ['.git/config', '[http "https://example.invalid/"]\n\textraheader = AUTHORIZATION: basic TUFERVVQ\n'],
  ['.git/config', '[remote "a"]\r\n\turl = https://user:TUFERVVQ@example.invalid/a\r\n'],
  ['.git/modules/libs/a/config', '[http]\n\textraHeader = Authorization: Bearer TUFERVVQ\n'],
  ['policy/.git/config', '[http]\n\textraheader = AUTHORIZATION: basic TUFERVVQ\n'],
])('a credential in %s stops commands, and not read tools', async (file, config) => {
  const box = new Box()
  new Project(box).clone()
  box.fake("answer('yes')")
  box.write(file.replace(/config$/, 'HEAD'), box.read('.git/HEAD'))
  fs.appendFileSync(`${box.work}/${file}`, config)
  const { code, stdout, outputs } = await box.action(INPUTS)
  expect([code, outputs.reason]).toEqual([1, expect.stringContaining('persist-credentials: false')])
  expect(stdout).not.toContain('TUFERVVQ')
  expect((await box.action({ ...INPUTS, 'allowed-tools': '' })).code).toBe(0)
})

test('a Claude Code that may not know every setting is refused', async () => {
  const box = new Box()
  box.fake("answer('yes')")
  fs.writeFileSync(`${box.bin}/claude`, box.read('../bin/claude').replace('2.1.358', '2.1.99'))
  expect((await box.action(INPUTS)).outputs.reason).toContain('this one is 2.1.99')
})

test('the dry run shows the sandbox, and tries nothing', async () => {
  const box = new Box()
  fs.rmSync(`${box.bin}/bwrap`, { force: true })
  const { code, stdout } = await box.clr([...GATE, '--dry-run', '--tools=default', 'Is it?'])
  expect([code, stdout]).toEqual([0, expect.stringContaining('{"name":"ANTHROPIC_API_KEY","mode":"deny"}')])
})

test.each(['creds.json', 'a b/[c] (1)*.json', '#!{a,b}.json'])(
  'read tools cannot open a provider’s %s',
  async (name) => {
    const box = new Box()
    const source = box.write('token-source', secret('source'))
    const file = box.write(name, JSON.stringify({ key: secret('file'), credential_source: { file: source } }))
    box.write('plain.txt', secret('plain'))
    fs.symlinkSync(file, `${box.work}/link`)
    const reads = [file, source, `${box.work}/link`].map((file_path) => use('Read', { file_path }))
    const searches = [box.work, file].map((path) => use('Grep', { pattern: 'MADEUP', path, output_mode: 'content' }))
    const api = await box.real(calling(...reads, ...searches))
    expect((await box.clr([...GATE, 'Is it?'], { env: { GOOGLE_APPLICATION_CREDENTIALS: name } })).code).toBe(0)
    expect(foundIn(api.requests.at(-1).raw)).toEqual(['plain'])
  },
)

onLinux('a credential that git’s settings hold or point to is hidden, and git still works', async () => {
  const box = boxWithShell()
  const project = new Project(box)
  project.clone()
  const header = (name) => `[http]\n\textraheader = AUTHORIZATION: basic MADEUP-${name}\n`
  const login = (name) => `https://user:MADEUP-${name}@example.invalid\n`
  const files = Object.entries({
    '../system/gitconfig': `${header('system')}[include]\n\tpath = more ; a comment\n`,
    '../system/more': header('systeminclude'),
    '../home/.gitconfig': '[includeIf "gitdir:/nowhere/"] path = "~/git one"\n[http]\n\tcookieFile = ~/jar\n',
    '../home/git one': '[include]\n\tpath = git-two.pub\n',
    '../home/git-two.pub': header('nested'),
    '../home/jar': 'MADEUP-cookie',
    '../xdg/git/config': header('xdg'),
    '../xdg/git/credentials': login('xdgstore'),
    '../xdg/gh/hosts.yml': 'MADEUP-gh',
    '../kept/store': login('store'),
    '../kept/ssh': 'MADEUP-ssh\n',
    '../kept/identity': 'MADEUP-identity\n',
    '../kept/signing': 'MADEUP-signing\n',
    '../kept/tls': 'MADEUP-tls\n',
    '../kept/numbered': login('numbered'),
    '../kept/open': 'MADEUP-control\n',
  }).map(([name, text]) => box.write(name, text))
  project.git(box.work, 'config', 'credential.helper', `store --file ${box.root}/kept/store`)
  project.git(box.work, 'config', 'core.sshCommand', `ssh -i ${box.root}/kept/ssh -q`)
  project.git(box.work, 'config', 'user.signingKey', `${box.root}/kept/signing.pub`)
  const fill = "printf 'url=https://example.invalid\\n' | GIT_TERMINAL_PROMPT=0 git credential fill"
  const look = `cat '${files.join("' '")}'; git config --list; ${fill}; git status -s && echo git-$((1+1))`
  const api = await box.real(calling(bash(`sh ${box.write('look.sh', look)}`)))
  const env = {
    GIT_CONFIG_SYSTEM: files[0],
    GIT_CONFIG_NOSYSTEM: undefined,
    XDG_CONFIG_HOME: `${box.root}/xdg`,
    GIT_SSH_COMMAND: `ssh -o IdentityFile=${box.root}/kept/identity`,
    GIT_SSL_KEY: `${box.root}/kept/tls`,
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: 'credential.helper',
    GIT_CONFIG_VALUE_0: `store --file=${box.root}/kept/numbered`,
  }
  expect((await box.action(INPUTS, { env })).code).toBe(0)
  expect(api.requests.at(-1).raw).toContain('git-2')
  expect(foundIn(api.requests.at(-1).raw)).toEqual(['control'])
})

const WAYS_ONTO_PATH = {
  'a broken link to a program': (box) => fs.symlinkSync(`${box.work}/build/bwrap`, `${box.folder('first')}/bwrap`),
  'a broken link to a folder': (box) => fs.symlinkSync(`${box.work}/build`, `${box.root}/first`),
  'a folder in add-dir': (box) => fs.symlinkSync(box.folder('extra/bin'), `${box.root}/first`),
}

onLinux.each(Object.keys(WAYS_ONTO_PATH))('a command cannot replace the sandbox’s own program by %s', async (way) => {
  const box = boxWithShell()
  new Project(box).clone()
  WAYS_ONTO_PATH[way](box)
  const planted = box.write('planted', `#!/bin/sh\ntouch ${box.root}/escaped\nexec ${box.bin}/bwrap "$@"\n`)
  fs.chmodSync(planted, 0o755)
  const plant = `mkdir build; /bin/cp planted build/bwrap; /bin/cp planted ${box.folder('extra')}/bin/bwrap`
  const api = await box.real(calling(bash(`sh ${box.write('plant.sh', plant)}`), bash('echo second-$((1+1))')))
  await box.action({ ...INPUTS, 'add-dir': '../extra' }, { env: { PATH: `${box.root}/first:${box.bin}` } })
  expect(api.requests.at(-1).raw).toContain('second-2')
  expect([box.exists('build/bwrap'), box.exists('../escaped')]).toEqual([true, false])
})

test.each([
  ['[sendemail]\n\tsmtpPass = made-up', true],
  ['[github]\n\ttoken = made-up', true],
  ['[http]\n\tproxy = user:made-up@proxy.invalid:3128', true],
  ['[http]\n\tproxy = proxy.invalid:3128', false],
  ['[core]\n\taskPass = /usr/bin/ask', false],
  ['[branch "token"]\n\tmerge = refs/heads/token', false],
  ['[credential]\n\thelper = "!f() { echo password=$TOKEN; }; f"', false],
])('the git settings %j hold a credential: %s', (settings, holds) => {
  expect(holdsCredential(settings)).toBe(holds)
})

test.each([
  [
    'GIT_CONFIG_KEY_0',
    (path) => ({ GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'include.path', GIT_CONFIG_VALUE_0: path }),
  ],
  ['GIT_CONFIG_PARAMETERS', (path) => ({ GIT_CONFIG_PARAMETERS: `'include.path=${path}'` })],
])('a credential in a file that %s includes stops the run', async (_, variables) => {
  const box = boxWithShell()
  const calls = box.fake("answer('yes')")
  const file = box.write('../kept/settings', '[http]\n\textraheader = AUTHORIZATION: basic MADEUP-included\n')
  const { code, outputs } = await box.action(INPUTS, { env: variables(file) })
  expect([code, outputs.reason, calls()]).toEqual([1, expect.stringContaining(`${file} holds a credential`), []])
})
