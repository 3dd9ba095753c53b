import { variableLayer, type Layer } from '../options/layer.js'
import { resolveOptions, type Settings } from '../options/resolve.js'
import { withFault, type Run } from '../report/run.js'
import { secretsOf } from '../auth/credentials.js'
import { asFault } from '../base/fault.js'
import { redactor } from '../auth/redact.js'
import { count } from '../base/text.js'
import { failed, skipped, worst } from '../verdict/judgement.js'
import type { Host } from './host.js'
import { readInputs } from './inputs.js'
import { Job } from './job.js'
import { gatherMaterial, selectChange } from './prepare.js'
import { preview } from './preview.js'
import { publish } from './publish.js'
import type { Gate } from './gate.js'

type Work = Omit<Run, 'options' | 'durationMs'>

/** The one executor behind both entries. Every expected failure comes back as the run's outcome. */
export async function execute(explicit: Layer, host: Host): Promise<Run> {
  const variables = variableLayer(host.env)
  let job: Job | undefined
  let work: Work
  try {
    const settings = resolveOptions([explicit, variables], host.entry === 'action' ? 'ci' : 'local')
    job = new Job(settings.options, host)
    work = await perform(job, settings, explicit, variables)
  } catch (error) {
    const fault = asFault(error)
    work = { overall: failed(fault.amend({}, redactor(secretsOf(host.env, host.githubToken))(fault.message))) }
  } finally {
    job?.close()
  }
  const run = { ...work, options: job?.options, durationMs: Math.round(process.uptime() * 1000) }
  const unlessCancelled = (latest: Run): Run =>
    host.cancelled.aborted && latest.overall.exitCode === 0 ? withFault(latest, asFault(host.cancelled.reason)) : latest
  return job ? unlessCancelled(await publish(job, unlessCancelled(run))) : run
}

async function perform(job: Job, settings: Settings, explicit: Layer, variables: Layer): Promise<Work> {
  const { options } = job
  const suite = options.checks.length > 0
  if (options.commit !== undefined) job.place.copy = await (await job.repository()).copy()
  const inputs = await readInputs(job)
  const gates: Gate[] = suite
    ? await (await import('../checks/load.js')).loadChecks(job, explicit, variables)
    : [{ ...settings, message: inputs.message }]
  const selections = await selectChange(job, gates)
  const triggered = [...gates.entries()].filter(([index]) => !selections[index]?.skip)

  if (options.list) {
    const listed = triggered.map(([, { check }]) => check?.name ?? '')
    return { listed, overall: skipped(`Listed ${count(listed.length, 'check')} and ran none: ${listed.join(', ')}`) }
  }
  if (options['dry-run']) {
    const scripts: string[] = []
    for (const [index, gate] of triggered) {
      const script = await preview(job, gate.options, await gatherMaterial(job, gate, inputs, selections[index]))
      scripts.push(gate.check ? `# ${gate.check.name}\n${script}` : script)
    }
    return {
      preview: scripts.join('\n') || '# Nothing would run: no changed file matches.\n',
      overall: skipped('This was a dry run.'),
    }
  }
  const { settleAll } = await import('./settle.js')
  const [first = failed(asFault('There was nothing to run.')), ...rest] = await settleAll(
    job,
    gates,
    inputs,
    selections,
  )
  return { overall: worst([first, ...rest]), checks: suite ? [first, ...rest] : undefined }
}
