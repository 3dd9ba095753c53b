// Puts the cases to the real gate, a few at a time.
import type { Asker } from '../ask/asker.js'
import { describeEstimate, estimate, requestsOf } from '../ask/preview.js'
import { digest } from '../base/digest.js'
import { asFault, Fault, messageOf } from '../base/fault.js'
import { count } from '../base/text.js'
import { planQuestions, type Plan } from '../plan/plan.js'
import type { Runtime } from '../runtime/runtime.js'
import { decide } from '../verdict/decide.js'
import { effortsOf } from '../verdict/effort.js'
import { isFor, type Case } from './cases/case.js'
import { orStop, WorkingClock } from './clock.js'
import type { Stage } from './stage.js'
import { trialOf, unasked, type Repeat, type Trial } from './trial.js'
import type { Wording } from './wording.js'

/** More than `repeat` can be. */
const SAMPLES_IN_A_SERIES = 1000

/** One check's result for one case. */
export interface Result {
  case: Case
  check: string
  trial: Trial
  /** With the wording of `against`. The same object as `trial` if that is the same wording. */
  earlier: Trial | undefined
}

interface CheckPlans {
  check: string
  current: Plan
  earlier: Plan | undefined
}

interface Prepared {
  plans: CheckPlans[]
  release: () => void
}

export class Judge {
  constructor(
    private readonly runtime: Pick<Runtime, 'options' | 'deadline' | 'redact'>,
    private readonly stage: Stage,
    private readonly wordings: readonly Wording[],
  ) {}

  /**
   * One case waits for its turn while the next is prepared. So the scheduler always has work, and
   * only a few more cases than there are sessions hold a diff and a copy of the files.
   */
  async judgeAll(
    cases: readonly Case[],
    asker: Asker,
    onCase: (results: Result[]) => void,
  ): Promise<Result[]> {
    const begin = (one: Case): Promise<Prepared | Fault> => this.prepare(one).catch(asFault)
    const judged: Promise<Result[]>[] = []
    let upcoming: Promise<Prepared | Fault> | undefined
    for (const [index, one] of cases.entries()) {
      const preparing = upcoming ?? begin(one)
      const next = cases[index + 1]
      upcoming = next && begin(next)
      const prepared = await preparing
      await new Promise<void>((goOn) => {
        const judging = this.judge(one, prepared, asker, goOn).then((results) => {
          onCase(results)
          return results
        })
        judged.push(judging.finally(goOn))
      })
    }
    return (await Promise.all(judged)).flat()
  }

  /** The dry run. */
  async preview(cases: readonly Case[]): Promise<string> {
    const total = { requests: 0, tokens: 0, sharedTokens: 0 }
    for (const one of cases) {
      const { plans, release } = await this.prepare(one)
      release()
      const distinct = [
        ...new Set(plans.flatMap(({ current, earlier }) => [current, earlier ?? current])),
      ]
      const fault = distinct.find((plan) => plan.fault)?.fault
      if (fault) throw fault.amend({}, `${one.id}: ${fault.message}`)
      const requests = distinct.flatMap(requestsOf)
      const { repeat } = this.runtime.options
      const own = estimate(Array.from({ length: repeat }, () => requests).flat())
      total.requests += own.requests
      total.tokens += own.tokens
      total.sharedTokens += own.sharedTokens
    }
    return `# ${count(cases.length, 'case')}, with nothing stored: ${describeEstimate(total)}.\n`
  }

  private async judge(
    one: Case,
    prepared: Prepared | Fault,
    asker: Asker,
    onTurn: () => void,
  ): Promise<Result[]> {
    if (prepared instanceof Fault) {
      const trial = unasked(this.runtime.redact(prepared.message))
      return this.wordingsFor(one).map(({ name }) => ({
        case: one,
        check: name,
        trial,
        earlier: undefined,
      }))
    }
    const results = await Promise.all(
      prepared.plans.map(async ({ check, current, earlier }) => {
        const trial = await this.ask(one, current, asker, onTurn)
        if (earlier === current) return { case: one, check, trial, earlier: trial }
        // Going second, it finds a stored answer to any request that both wordings make.
        return {
          case: one,
          check,
          trial,
          earlier: earlier && (await this.ask(one, earlier, asker, onTurn)),
        }
      }),
    )
    prepared.release()
    return results
  }

  private prepare(one: Case): Promise<Prepared> {
    const { deadline, options } = this.runtime
    return orStop(deadline, options.timeout, async () => {
      deadline.signal.throwIfAborted()
      const { subject, release } = await this.stage.set(one)
      try {
        const wordings = this.wordingsFor(one)
        const questions = [
          ...new Set(wordings.flatMap(({ current, earlier }) => [current, earlier ?? current])),
        ]
        const plans = await planQuestions(subject, questions)
        return { plans: wordings.flatMap((wording) => plansOf(wording, plans)), release }
      } catch (error) {
        release()
        throw error
      }
    })
  }

  private wordingsFor(one: Case): Wording[] {
    return this.wordings.filter(({ name }) => isFor(name, one))
  }

  private async ask(one: Case, plan: Plan, asker: Asker, onTurn: () => void): Promise<Trial> {
    const { options, deadline, redact } = this.runtime
    const askOnce = async (number: number): Promise<Repeat> => {
      const clock = new WorkingClock(options.timeout, deadline.signal, onTurn)
      try {
        const answers = await asker.ask(plan, { deadline: clock, number })
        const decision = decide(plan, answers)
        const efforts = effortsOf([
          ...answers.ballots.flatMap((ballot) => ballot.answers),
          ...answers.superseded,
        ])
        return { decision: { ...decision, reason: redact(decision.reason) }, efforts }
      } finally {
        clock.close()
      }
    }
    const first = firstSampleNumber(one, plan)
    const repeats = Array.from({ length: options.repeat }, (_, index) => askOnce(first + index))
    const settled = await Promise.allSettled(repeats)
    const broken = settled.find((repeat) => repeat.status === 'rejected')
    return broken ? unasked(redact(messageOf(broken.reason))) : trialOf(await Promise.all(repeats))
  }
}

/**
 * Samples with the same number share their blocks, whatever the description, and that would skew
 * the rates. So each case and description has numbers of its own. None is 0, the gate's: a sample
 * must never become its verdict.
 */
function firstSampleNumber({ id }: Case, { subject }: Plan): number {
  const series = parseInt(digest(id, subject.description ?? '').slice(0, 10), 16)
  return series * SAMPLES_IN_A_SERIES + 1
}

function plansOf(wording: Wording, plans: readonly Plan[]): CheckPlans[] {
  const current = plans.find(({ question }) => question === wording.current)
  const earlier = plans.find(({ question }) => question === wording.earlier)
  return current ? [{ check: wording.name, current, earlier }] : []
}
