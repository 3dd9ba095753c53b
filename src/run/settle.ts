import type { Material } from '../claude/invocation/build.js'
import type { Options } from '../options/derive.js'
import type { Result, Scope } from '../report/run.js'
import { asFault, Fault } from '../base/fault.js'
import { failed, skipped, type Judgement } from '../verdict/judgement.js'
import type { Gate } from './gate.js'
import { noteEdit, type Inputs } from './inputs.js'
import type { Job } from './job.js'
import { Panel } from '../ask/scheduler.js'
import { gatherMaterial } from './prepare.js'
import { planReplay } from '../plan/replay.js'
import type { Selection } from './selection.js'

/** Brings every gate to a result. One gate's error leaves the others alone. */
export function settleAll(
  job: Job,
  gates: readonly Gate[],
  inputs: Inputs,
  selections: readonly (Selection | undefined)[],
): Promise<Result[]> {
  const panel = new Panel(
    job,
    inputs,
    gates.filter((_, index) => !selections[index]?.skip),
  )
  return Promise.all(
    gates.map(async (gate, index): Promise<Result> => {
      const { options, check, message } = gate
      const selection = selections[index]
      const sources = [...inputs.sources, ...(check ? [check.source] : [])]
      const replayable = options.profile === 'ci' || job.host.entry === 'action' || options.report !== undefined
      const replay =
        replayable && !(check && selection?.skip)
          ? planReplay(job, gate, inputs, sources).catch(() => undefined)
          : undefined
      const judgement = selection?.skip
        ? skipped(`No changed file matches ${describeGlobs(options)}.`)
        : await ask(job, panel, gate, inputs, selection)
      if (check && !selection?.skip) job.progress(check.name, judgement.outcome)

      const scope = check && selection?.skip ? undefined : scopeOf(job, inputs, selection)
      return {
        ...judgement,
        name: check?.name,
        question: message && job.redact(message),
        expect: options.expect,
        passOn: options['pass-on'],
        notes: [
          ...noteEmptiness(scope, options),
          ...(await Promise.all(sources.map((source) => noteEdit(job, source)))).flat(),
        ].map(job.redact),
        scope,
        replay: await (await replay)?.(judgement),
      }
    }),
  )
}

function describeGlobs({ paths, exclude }: Options): string {
  return [paths.join(', ') || 'the paths', ...(exclude.length > 0 ? [`outside ${exclude.join(', ')}`] : [])].join(' ')
}

function scopeOf({ redact }: Job, inputs: Inputs, selection: Selection | undefined): Scope {
  const { range, judged = [], leftOut = [] } = selection?.scope() ?? {}
  return {
    range,
    judged: judged.map(redact),
    leftOut: leftOut.map(redact),
    inputs: inputs.data.map(({ kind, name }) => redact(name ?? kind)),
  }
}

/** A verdict on nothing must not look like a verdict on the change. */
function noteEmptiness(scope: Scope | undefined, { profile, expect }: Options): string[] {
  if (!scope || scope.judged.length + scope.leftOut.length > 0) return []
  if (scope.range) return [`The diff is empty: nothing has changed since ${scope.range.from.slice(0, 7)}.`]
  const bareGate = profile === 'ci' && expect.length > 0 && scope.inputs.length === 0
  return bareGate
    ? ['There was no diff, so the question was asked of the files as they are. Set diff to judge a change.']
    : []
}

async function ask(
  job: Job,
  panel: Panel,
  gate: Gate,
  inputs: Inputs,
  selection: Selection | undefined,
): Promise<Judgement> {
  let material: Material
  try {
    material = await gatherMaterial(job, gate, inputs, selection)
    requirePrompt(job, material)
  } catch (error) {
    panel.excuse(gate)
    return failed(asFault(error))
  }
  return panel.decide(gate, material)
}

/** Without a terminal Claude Code has no interactive mode to fall back on, and a gate would pass unjudged. */
function requirePrompt({ options, host }: Job, { prompt }: Material): void {
  const strandedGate = options.expect.length > 0 && !options.interactive && host.stdin.kind !== 'terminal'
  if (prompt === undefined && (options.print || strandedGate))
    throw new Fault('There is no message. Give one, or set message-file.')
}
