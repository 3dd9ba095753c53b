import type { Layers } from './checks/check.js'
import { deliverEvaluation, type EvaluationRun } from './eval/deliver.js'
import { Judge } from './eval/judge.js'
import { loadEvaluation, withAllChecks } from './eval/load.js'
import { measure, remarksOn } from './eval/measure.js'
import { trackProgress } from './eval/progress.js'
import { sealingFor } from './eval/sealing.js'
import type { Layer } from './options/layer.js'
import type { Settings } from './options/resolve.js'
import { dryRun, type Work } from './report/run.js'
import { createAsking } from './runtime/asking.js'
import { deliver } from './runtime/deliver.js'
import { failureOf } from './runtime/failure.js'
import type { Host } from './runtime/host.js'
import { closeRuntime, openRuntime, type Runtime } from './runtime/runtime.js'
import { layersOf, resolveSettings } from './runtime/settings.js'

/** `clr eval` and `eval: true`. Every expected failure comes back as the run's outcome. */
export async function evaluate(explicit: Layer, host: Host): Promise<EvaluationRun> {
  let runtime: Runtime | undefined
  try {
    const layers = withAllChecks(layersOf(explicit, host))
    const settings = resolveSettings(layers, host)
    // The timeout is for each case, so the run has none.
    runtime = {
      ...openRuntime({ ...settings.options, timeout: 0 }, host),
      options: settings.options,
    }
    return await evaluateCases(runtime, settings, layers)
  } catch (error) {
    return await endEarly(failureOf(error, host, {}), runtime)
  } finally {
    if (runtime) closeRuntime(runtime)
  }
}

async function evaluateCases(
  runtime: Runtime,
  settings: Settings,
  layers: Layers,
): Promise<EvaluationRun> {
  const { options, host, log, redact } = runtime

  // Plan: which wordings meet which cases.
  const { wordings, cases, stage, notes } = await loadEvaluation(runtime, settings, layers)
  const judge = new Judge(runtime, stage, wordings)
  if (options['dry-run']) return endEarly(dryRun(await judge.preview(cases)), runtime)

  // Ask and decide: the real gate, under one scheduler and one budget. The bar replaces each
  // request's status.
  const quiet = { ...runtime, log: { ...log, status: () => undefined } }
  const { asker, storageProblems } = createAsking(quiet, sealingFor(runtime))
  const results = await judge.judgeAll(
    cases,
    asker,
    trackProgress(cases.length, log, host.style.terminal),
  )

  // Report: each check's figures, and the cases that need a look.
  const { repeat, against } = options
  const checks = wordings.map((wording) => {
    const figures = measure(wording, results, redact)
    notes.push(...remarksOn(wording, figures, against))
    return figures
  })
  notes.push(...[...storageProblems].map(redact))
  return deliverEvaluation({ cases, checks, repeat, against, notes }, runtime)
}

/** A run that asked nothing is reported as a gate's would be. */
async function endEarly(work: Work, runtime: Runtime | undefined): Promise<EvaluationRun> {
  const run = {
    ...work,
    options: runtime?.options,
    durationMs: Math.round(process.uptime() * 1000),
  }
  return runtime ? deliver(run, runtime) : run
}
