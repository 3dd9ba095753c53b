import { preview } from './ask/preview.js'
import type { Layers } from './checks/check.js'
import type { Layer } from './options/layer.js'
import type { Settings } from './options/resolve.js'
import { planQuestions, type Plan } from './plan/plan.js'
import { dryRun, listing, runOf, type Result, type Run, type Work } from './report/run.js'
import { createAsking, createLauncher } from './runtime/asking.js'
import { deliver } from './runtime/deliver.js'
import { describeOrigin, describeResult } from './runtime/describe.js'
import { failureOf } from './runtime/failure.js'
import type { Host } from './runtime/host.js'
import { describeDryRunGaps, load } from './runtime/load.js'
import { applyOverrides } from './runtime/overrides.js'
import { closeRuntime, openRuntime, type Runtime } from './runtime/runtime.js'
import { layersOf, resolveSettings } from './runtime/settings.js'
import { decide } from './verdict/decide.js'

/** The one executor behind both entries. Every expected failure comes back as the run's outcome. */
export async function execute(explicit: Layer, host: Host): Promise<Run> {
  let runtime: Runtime | undefined
  let work: Work
  try {
    const layers = layersOf(explicit, host)
    const settings = resolveSettings(layers, host)
    runtime = openRuntime(settings.options, host)
    work = await judge(runtime, settings, layers)
  } catch (error) {
    work = failureOf(error, host, { advisory: runtime?.options.advisory })
  }
  if (!runtime) return { ...work, durationMs: elapsedMs() }
  const origin = await describeOrigin(runtime)
  closeRuntime(runtime)
  const decided = await applyOverrides(work, runtime)
  return deliver({ ...decided, options: runtime.options, origin, durationMs: elapsedMs() }, runtime)
}

function elapsedMs(): number {
  return Math.round(performance.now())
}

async function judge(runtime: Runtime, settings: Settings, layers: Layers): Promise<Work> {
  const { options, deadline, log } = runtime

  // Plan: which prompts to send.
  const { subject, questions } = await load(runtime, settings, layers)
  const plans = await planQuestions(subject, questions)
  if (options.list) return listing(plans)
  if (options['dry-run'])
    return dryRun(
      (await describeDryRunGaps(runtime)) + (await preview(plans, createLauncher(runtime))),
    )

  const { asker, storageProblems } = createAsking(runtime)
  const settle = async (plan: Plan): Promise<Result> => {
    // Ask: stored answers, or Claude Code's.
    const gathered = await asker.ask(plan, { deadline, number: 0 })
    // Decide: votes, parts, pass-on and waivers.
    const decision = decide(plan, gathered)
    if (plan.question.check && plan.skip === undefined)
      log.status(plan.question.check.name, decision.outcome)
    // Report: what `deliver` and the entries write out.
    return describeResult({ plan, gathered, decision }, runtime)
  }
  // Advisory questions go last, so that they cannot use up the time or the money of one that
  // blocks.
  const binding = plans.map((plan) => (plan.question.options.advisory ? undefined : settle(plan)))
  const bindingDone = Promise.allSettled(binding.filter((result) => result !== undefined))
  const results = await Promise.all(
    plans.map((plan, index) => binding[index] ?? bindingDone.then(() => settle(plan))),
  )
  return runOf(
    results,
    options.checks.length > 0,
    [...subject.notes, ...storageProblems].map(runtime.redact),
  )
}
