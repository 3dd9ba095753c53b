import { totalmem } from 'node:os'
import pLimit, { type LimitFunction } from 'p-limit'
import { withSlot } from './slots/slots.js'
import type { Material } from '../claude/invocation/build.js'
import { canReachModel } from '../auth/credentials.js'
import { digest } from '../base/digest.js'
import { asFault, EXIT, Fault } from '../base/fault.js'
import { clip, oneLine } from '../base/text.js'
import { withDefault } from '../verdict/judge.js'
import { failed, type Judgement } from '../verdict/judgement.js'
import { countVotes, majorityOf, votesWanted } from '../verdict/votes.js'
import { askWithRetries, type Question } from '../run/attempts.js'
import { Budget } from './budget.js'
import type { Gate } from '../run/gate.js'
import type { Inputs } from '../run/inputs.js'
import type { Job } from '../run/job.js'
import { Memory } from './cache/verdict-cache.js'

/** A session takes about 140 MiB, and more with a large prompt. Half the memory is left for the rest of the job. */
const MEMORY_PER_SESSION = 400 * 2 ** 20

/** Asks a run's questions side by side, under one budget and as many sessions as the machine can hold. */
export class Panel {
  private readonly lanes: LimitFunction
  private readonly budget: Budget
  private readonly memory: Memory

  constructor(
    private readonly job: Job,
    inputs: Inputs,
    gates: readonly Gate[],
  ) {
    const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity)
    const width = Math.max(
      1,
      Math.min(job.options['max-sessions'] || Infinity, Math.floor(memory / MEMORY_PER_SESSION)),
    )
    this.lanes = pLimit(width)
    this.budget = new Budget(job.options['max-budget-usd'], width)
    for (const { options } of gates) this.budget.expect(majorityOf(options.votes))
    this.memory = new Memory(job, inputs)
  }

  /** For a gate that was expected and will not be asked. */
  excuse({ options }: Gate): void {
    this.budget.expect(-majorityOf(options.votes))
  }

  async decide(gate: Gate, material: Material): Promise<Judgement & { fingerprint: string }> {
    const { options } = gate
    const schema = options['json-schema']
    const fingerprint = digest(
      material.prompt ?? '',
      material.systemPrompt ?? '',
      material.appendSystemPrompt ?? '',
    ).slice(0, 16)
    const misfit = schema === undefined ? undefined : (await import('../verdict/schema.js')).schemaCheck(schema)
    const question = { ...gate, material, fingerprint, misfit }

    const cast: Judgement[] = []
    for (let wanted = majorityOf(options.votes); wanted > 0; wanted = votesWanted(cast, options.votes)) {
      if (cast.length > 0) this.budget.expect(wanted)
      cast.push(
        ...(await Promise.all(Array.from({ length: wanted }, (_, index) => this.vote(question, cast.length + index)))),
      )
    }
    const judgement = cast.length === 1 && cast[0] ? cast[0] : countVotes(cast, options.votes)
    const letThrough = options['on-error'] === 'warn' && judgement.fault?.unreachable
    return { ...judgement, fingerprint, exitCode: letThrough ? EXIT.ok : judgement.exitCode }
  }

  private async vote(question: Question, index: number): Promise<Judgement> {
    try {
      this.requireCredential()
      return withDefault(await this.memory.recallOrAsk(question, index, () => this.ask(question)), question.options)
    } catch (error) {
      return failed(asFault(error))
    } finally {
      this.budget.expect(-1)
    }
  }

  private ask(question: Question): Promise<Judgement> {
    const { job, budget } = this
    const name = question.check?.name
    if (name !== undefined && this.lanes.activeCount >= this.lanes.concurrency) job.progress(name, 'Queued')
    return this.lanes(() => {
      const task = job.redact(name ?? question.message ?? '')
      const details = { started: new Date().toISOString(), dir: question.material.cwd, task: oneLine(clip(task, 80)) }
      const onWait = (line: string): void => {
        if (name === undefined) job.log('progress', line)
        else job.progress(name, line)
      }
      const request = { limit: job.options['max-sessions'], details, env: job.host.env, signal: job.signal, onWait }
      return withSlot(request, (marker) => askWithRetries(question, { job, budget, marker }))
    })
  }

  /** On a laptop Claude Code may have a login of its own. A job has only what the workflow gives it. */
  private requireCredential(): void {
    const { job } = this
    if (job.host.entry !== 'action' || canReachModel(job.host.env)) return
    const event = job.event()
    if (event?.kind === 'pull_request' && event.withoutSecrets) {
      const message =
        'There is no credential: GitHub gives no secrets to a pull request from a fork or from Dependabot. A maintainer can push it to a branch here, or on-error: warn lets it through unjudged.'
      throw new Fault(message, { errorClass: 'auth', unreachable: true })
    }
    const message =
      'There is no credential. Set the anthropic-api-key or claude-code-oauth-token input, and check that its secret exists.'
    throw new Fault(message, { errorClass: 'auth' })
  }
}
