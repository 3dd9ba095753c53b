import { execFileSync, spawn } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import which from 'which'
import { startApi, type Rules, type Script } from './api.js'
import { fakeClaude } from './fake-claude.js'
import { readOutputs } from './runner.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const CLI = join(ROOT, 'dist/cli/index.js')
export const ACTION = join(ROOT, 'dist/action/index.js')
export const KEY = 'sk-ant-made-up-key-for-tests-0123456789'

const PACKAGES = join(ROOT, 'node_modules/@anthropic-ai')
export const REAL_CLAUDE = fs
  .readdirSync(PACKAGES)
  .filter((name) => name.startsWith('claude-code-'))
  .map((name) => join(PACKAGES, name, process.platform === 'win32' ? 'claude.exe' : 'claude'))[0]

/** The only programs that a run can find, so that it never meets a `claude` of this machine. */
const TOOLS =
  'sh bash env git npm cat sleep touch mkdir mktemp printenv uname dirname script tar gzip sed basename expr mkfifo bwrap socat'
    .split(' ')
    .flatMap((name) => which.sync(name, { nothrow: true }) ?? [])

export const openBoxes: Box[] = []

export interface RunOptions {
  env?: Record<string, string | undefined>
  cwd?: string
  /** Text to send, or `open` for a stdin that is never closed. */
  stdin?: string | Buffer
}

/** A scratch machine: its own HOME, PATH, temporary folder and made-up key, and nothing of ours. */
export class Box {
  root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'box-')))
  work = this.folder('work')
  home = this.folder('home')
  bin = this.folder('bin')
  tmp = this.folder('tmp')
  env: Record<string, string | undefined> = {
    HOME: this.home,
    PATH: this.bin,
    TMPDIR: this.tmp,
    ANTHROPIC_API_KEY: KEY,
    ANTHROPIC_BASE_URL: 'http://127.0.0.1:9',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    GIT_CONFIG_NOSYSTEM: '1',
    npm_config_offline: 'true',
  }
  cleanups: (() => void)[] = []

  constructor() {
    openBoxes.push(this)
    if (process.platform === 'win32') {
      const { SystemRoot, PATHEXT } = process.env
      Object.assign(this.env, { SystemRoot, PATHEXT, USERPROFILE: this.home, TEMP: this.tmp })
      this.env.PATH += `;${dirname(which.sync('git'))}`
      return
    }
    for (const tool of TOOLS) fs.symlinkSync(tool, join(this.bin, tool.split('/').at(-1)))
    fs.symlinkSync(process.execPath, join(this.bin, 'node'))
  }

  folder(name) {
    const path = join(this.root, name)
    fs.mkdirSync(path, { recursive: true })
    return path
  }

  write(name, content: string | Buffer) {
    const path = resolve(this.work, name)
    fs.mkdirSync(dirname(path), { recursive: true })
    fs.writeFileSync(path, content)
    return path
  }

  read(name) {
    return fs.readFileSync(resolve(this.work, name), 'utf8')
  }

  exists(name) {
    return fs.existsSync(resolve(this.work, name))
  }

  async api(script: Script, rules?: Rules) {
    const api = await startApi(script, rules)
    this.cleanups.push(api.close)
    this.env.ANTHROPIC_BASE_URL = api.url
    return api
  }

  /** Puts the pinned Claude Code on PATH, talking to a scripted API. */
  real(script: Script, rules?: Rules) {
    if (process.platform === 'win32') this.env.PATH += `;${dirname(REAL_CLAUDE)}`
    else fs.symlinkSync(REAL_CLAUDE, join(this.bin, 'claude'))
    return this.api(script, rules)
  }

  /** Puts a fake `claude` on PATH. Returns a function that lists how it was called. */
  fake(body: string) {
    const log = join(this.root, 'calls.jsonl')
    fs.rmSync(join(this.bin, 'claude'), { force: true })
    fs.writeFileSync(join(this.bin, 'claude'), fakeClaude(log, body), { mode: 0o755 })
    return () =>
      fs.existsSync(log)
        ? fs
            .readFileSync(log, 'utf8')
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line))
        : []
  }

  start(program, args: string[], { env, cwd, stdin }: RunOptions = {}) {
    const started = performance.now()
    const child = spawn(program, args, {
      cwd: resolve(this.work, cwd ?? '.'),
      env: { ...this.env, ...env },
      stdio: [stdin === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    })
    child.stdin?.on('error', () => undefined)
    if (stdin !== 'open') child.stdin?.end(stdin)
    const seen = { stdout: '', stderr: '' }
    child.stdout.setEncoding('utf8').on('data', (text) => (seen.stdout += text))
    child.stderr.setEncoding('utf8').on('data', (text) => (seen.stderr += text))
    const done = new Promise<{ code; stdout: string; stderr: string; ms: number }>((settle) => {
      child.on('close', (code, signal) => settle({ code: code ?? signal, ...seen, ms: performance.now() - started }))
    })
    return Object.assign(done, { child, seen })
  }

  clr(args: string[], options?: RunOptions) {
    return this.start(process.execPath, [CLI, ...args], options)
  }

  /** Runs a shell script in which `clr`, and `npx clr-action@VERSION`, are the built CLI. */
  sh(script: string, options?: RunOptions) {
    const file = join(fs.mkdtempSync(join(this.root, 'script-')), 'run.sh')
    fs.writeFileSync(file, `clr() { node '${CLI}' "$@"; }\nnpx() { shift; clr "$@"; }\n${script}\n`)
    return this.start('sh', [file], options)
  }

  /** Runs the Action's bundle as the runner does. */
  action(inputs: Record<string, string>, options: RunOptions = {}) {
    const temp = fs.mkdtempSync(join(this.root, 'job-'))
    const files = { GITHUB_OUTPUT: join(temp, 'output'), GITHUB_STEP_SUMMARY: join(temp, 'summary') }
    for (const file of Object.values(files)) fs.writeFileSync(file, '')
    const all = { 'anthropic-api-key': KEY, ...inputs }
    const variables = Object.fromEntries(
      Object.entries(all).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
    )
    const env = {
      ANTHROPIC_API_KEY: undefined,
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      RUNNER_TEMP: temp,
      ...files,
      ...variables,
      ...options.env,
    }
    const running = this.start(process.execPath, [ACTION], { ...options, env })
    const done = running.then((result) => ({
      ...result,
      outputs: readOutputs(this.read(files.GITHUB_OUTPUT)),
      summary: this.read(files.GITHUB_STEP_SUMMARY),
    }))
    return Object.assign(done, { child: running.child, seen: running.seen })
  }

  /** The live processes that were started in this box. */
  processes(): number[] {
    const mark = `TMPDIR=${this.tmp}`
    if (process.platform === 'win32') return []
    if (process.platform !== 'linux') {
      const table = execFileSync('/bin/ps', ['-axEww', '-o', 'pid=,command='], { encoding: 'utf8', maxBuffer: 2 ** 26 })
      return table
        .split('\n')
        .filter((row) => row.includes(mark))
        .map((row) => parseInt(row))
    }
    return fs
      .readdirSync('/proc')
      .map(Number)
      .filter((pid) => {
        try {
          return pid > 0 && fs.readFileSync(`/proc/${pid}/environ`, 'latin1').includes(mark)
        } catch {
          return false
        }
      })
  }

  /** Removes the box, and names what its runs left behind. */
  async close() {
    if (!fs.existsSync(this.root)) return []
    for (let tries = 0; tries < 10 && this.processes().length > 0; tries++) await sleep(50)
    const processes = this.processes()
    for (const pid of processes) process.kill(pid, 'SIGKILL')
    const files = fs.readdirSync(this.tmp).filter((name) => name.startsWith('clr'))
    for (const cleanup of this.cleanups) cleanup()
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 3 })
    return [...processes.map((pid) => `process ${pid}`), ...files]
  }
}

export async function until(condition: () => unknown) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 1000) throw new Error(`Never came true: ${condition}`)
    await sleep(20)
  }
}

export const GATE = ['--profile', 'ci', '--expect', 'yes|no']
