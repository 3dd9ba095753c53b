import fs from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { CLI, ROOT, type Box } from '../support/box.js'
import { eventNamed } from './events.js'
import { fakeJudge } from './fake-judge.js'
import { replyTo, type Judge } from './judge.js'
import { quote } from './reactions.js'
import { Repository, type Commits } from './repository.js'
import { CHECK, checkFile, QUESTION, type Scenario, type Step } from './scenario.js'

export interface Run {
  step: Step
  by: 'action' | 'cli' | 'replay'
  code: number | string
  stdout: string
  stderr: string
  /** The judge has had a request, in this run or an earlier one. */
  asked: boolean
}

const { inputs } = parse(fs.readFileSync(join(ROOT, 'action.yml'), 'utf8'))

/** The runner gives an omitted input its default. */
const DEFAULT_INPUTS = Object.fromEntries(
  Object.entries<{ default?: string }>(inputs)
    .filter(([, input]) => input.default !== undefined && !input.default.includes('${{'))
    .map(([name, input]) => [name, input.default]),
)

/** Builds the scenario's repository, and runs its gate once for each step. */
export async function runSteps(box: Box, scenario: Scenario): Promise<Run[]> {
  const repository = new Repository(box, scenario.shallow)
  const versions = await repository.commit(scenario.steps.map((step) => versionOf(scenario, step)))
  const claude = await installJudge(box, scenario.judge.real)
  const runs: Run[] = []
  for (const [index, step] of scenario.steps.entries()) {
    await repository.checkOut(versions[index], eventNamed(scenario.event))
    for (const [name, text] of Object.entries(step.untracked ?? {})) box.write(name, text)
    claude.use({ path: scenario.path, ...scenario.judge, reaction: step.reaction ?? scenario.judge.reaction })

    const env = { ...eventVariables(box, scenario, versions[index], step), ...scenario.env, ...step.env }
    const run = await runGate(box, scenario, env)
    runs.push({ ...run, step, by: scenario.entry as Run['by'], asked: claude.wasAsked() })
    if (scenario.replayEnv) {
      installPrograms(box)
      const replay = await box.sh(run.outputs.command, { env: scenario.replayEnv })
      runs.push({ ...replay, step, by: 'replay', asked: claude.wasAsked() })
    }
  }
  return runs
}

function versionOf({ form, settings, base, change }: Scenario, { word, also }: Step) {
  const files = { 'db/schema.sql': '-- Tables\n', 'api/index.js': '// Routes\n', 'docs/notes.md': 'Notes.\n' }
  if (form !== 'message') files[CHECK] = checkFile(settings)
  if (form === 'suite') {
    const answers = { expect: settings.expect, 'pass-on': settings['pass-on'] }
    files['.clr/checks/docs.md'] = checkFile({ ...answers, paths: 'docs/**' }, 'Are the notes clear?')
  }
  return { base: { ...files, ...base(word) }, change: { ...change(word), ...also } }
}

/** Puts a `claude` on PATH, whose judge can be changed between runs. */
async function installJudge(box: Box, real: boolean) {
  if (real) {
    const api = await box.real([])
    return {
      use: (judge: Judge) => (api.script = (request) => replyTo(request, judge)),
      wasAsked: () => api.requests.length > 0,
    }
  }
  const requests = box.folder('requests')
  return {
    use: (judge: Judge) => fs.writeFileSync(join(box.bin, 'claude'), fakeJudge(judge, requests), { mode: 0o755 }),
    wasAsked: () => fs.readdirSync(requests).length > 0,
  }
}

function eventVariables(box: Box, scenario: Scenario, commits: Commits, { description = 'A small change.' }: Step) {
  const { name, payload, checkout } = eventNamed(scenario.event)
  if (!name) return {}
  const repository = { full_name: 'org/app', default_branch: 'main' }
  return {
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: box.write('../event.json', JSON.stringify({ repository, ...payload(commits, description) })),
    GITHUB_SHA: name === 'pull_request' ? commits.merge : commits[checkout],
    GITHUB_REPOSITORY: repository.full_name,
    GITHUB_WORKSPACE: box.work,
  }
}

function runGate(box: Box, scenario: Scenario, env: Record<string, string>) {
  const { form, settings, entry, launcher } = scenario
  const given = Object.entries({
    ...(form === 'message' ? { message: QUESTION, ...settings } : { checks: 'all' }),
    diff: eventNamed(scenario.event).diff,
    'cache-dir': box.folder('cache'),
    'retry-default-delay': '0',
    timeout: '120',
    ...scenario.parameters,
  }).filter(([, value]) => value !== undefined)
  if (entry === 'action') return box.action({ ...DEFAULT_INPUTS, ...Object.fromEntries(given) }, { env })

  const args = ['--profile=ci', ...given.map(([name, value]) => `--${name}=${value}`)]
  if (!launcher) return box.clr(args, { env })
  installPrograms(box)
  return box.start('sh', ['-c', `${launcher} ${args.map(quote).join(' ')}`], { env })
}

/** Like the real ones, these stand-ins for `npx` and `timeout` stay between the shell and clr. */
function installPrograms(box: Box) {
  const clr = `node ${quote(CLI)} "$@"`
  const scripts = { clr: `exec ${clr}`, npx: `shift; ${clr}; exit $?`, timeout: 'shift; "$@"; exit $?' }
  for (const [name, script] of Object.entries(scripts)) {
    fs.rmSync(join(box.bin, name), { force: true })
    fs.writeFileSync(join(box.bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 })
  }
}
