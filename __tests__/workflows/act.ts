import fs from 'node:fs'
import which from 'which'
import { KEY, ROOT, type Box } from '../support/box.js'

/** Runs a workflow with act, on this machine, with the built Action as org/clr-action@v1. */
export async function runWorkflow(box: Box, workflow: string, { event, name = 'pull_request', key = KEY, more = [] }) {
  const action = box.folder('action')
  for (const file of ['action.yml', 'dist/action']) fs.cpSync(ROOT + file, `${action}/${file}`, { recursive: true })
  const args = [
    ...[name, '--json', '-W', box.write('../workflow.yml', workflow), '-e', event],
    ...['-P', 'ubuntu-latest=-self-hosted', '--action-offline-mode', '--container-daemon-socket', '-'],
    ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...['--local-repository', `org/clr-action@v1=${action}`],
    ...['-s', `ANTHROPIC_API_KEY=${key}`, '-s', 'GITHUB_TOKEN=made-up-github-token'],
    ...['--env', 'GITHUB_API_URL=http://127.0.0.1:9', '--env', 'GITHUB_REPOSITORY=org/app', ...more],
  ]
  const env = { ANTHROPIC_API_KEY: undefined, ACT_DISABLE_VERSION_CHECK: '1' }
  const { code, stdout, stderr } = await box.start(which.sync('act'), args, { env })

  const lines = (stdout + stderr).split('\n').filter((line) => line.startsWith('{'))
  const events = lines.map((line) => JSON.parse(line))
  const commands = (kind) => events.filter(({ command }) => command === kind)
  const summaries = commands('summary').map(({ content }) => content)
  const jobEnds = events.filter(({ jobResult }) => jobResult)
  return {
    code,
    log: events.map(({ msg }) => msg).join('\n'),
    outputs: Object.fromEntries(commands('set-output').map(({ name, arg }) => [name, arg])),
    summaries,
    summary: summaries.join(),
    jobs: Object.fromEntries(jobEnds.map(({ jobID, jobResult }) => [jobID, jobResult])),
  }
}
