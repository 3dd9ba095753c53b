// Reads the checks that are being tried, and those that they are compared with.
import { Fault } from '../base/fault.js'
import { CASES_FOLDER } from '../checks/cases.js'
import type { Layers } from '../checks/check.js'
import { isReadOnly } from '../claude/invocation/tools.js'
import type { Repository } from '../git/repository.js'
import type { Settings } from '../options/resolve.js'
import type { Question } from '../plan/question.js'
import { loadQuestions } from '../runtime/load.js'
import type { Runtime } from '../runtime/runtime.js'
import { Checkout } from '../workspace/checkout.js'
import type { Trigger } from '../workspace/trigger.js'
import type { CasesFolder } from './cases/folder.js'

/** An evaluation is about its cases, whatever started the job. */
export const NO_EVENT: Trigger = {
  name: undefined,
  event: () => undefined,
  isAboutUnknownChange: () => false,
  settle: () => Promise.resolve(),
  queued: () => Promise.resolve(undefined),
  isOutsideGitHub: false,
  isJob: false,
}

/** One check under evaluation. */
export interface Wording {
  name: string
  /** As the working tree has it. */
  current: Question
  /** As `against` has it, if it does. The same object as `current` if nothing differs. */
  earlier: Question | undefined
}

export async function loadWordings(
  runtime: Runtime,
  settings: Settings,
  layers: Layers,
  repository: Repository,
): Promise<Wording[]> {
  const { options, workspace } = runtime
  await requireOwnCheckout(runtime, repository)
  const read = async (base: string | undefined): Promise<Question[]> => {
    const checkout = new Checkout(
      workspace,
      { ...options, base, diff: 'none' },
      NO_EVENT,
      () => repository,
    )
    return (await loadQuestions({ ...runtime, checkout }, settings, layers)).map(
      withoutDefaultAnswer,
    )
  }
  const questions = await read(undefined)
  const earlierQuestions =
    options.against === undefined ? [] : await read(await repository.history.idOf(options.against))

  return questions.map((current) => {
    const name = current.check?.name ?? ''
    const namesake = earlierQuestions.find(({ check }) => check?.name === name)
    // A check that the commit lacks is read from the working tree, and is no earlier wording.
    const earlier =
      namesake?.check?.source.fromBase || isFromElsewhere(current) ? namesake : undefined
    return { name, current, earlier: earlier && isSame(earlier, current) ? current : earlier }
  })
}

/** No commit of this repository holds its file, as with a policy's check. */
export function isFromElsewhere({ check }: Question): boolean {
  return check?.source.inRepo === undefined
}

/** An invalid answer is an error here, whatever a gate would put in its place. */
function withoutDefaultAnswer(question: Question): Question {
  const hasDefault = typeof question.options['expect-strategy'] === 'object'
  return hasDefault
    ? { ...question, options: { ...question.options, 'expect-strategy': 'fail' } }
    : question
}

/** Refuses a judge that could reach the labels, or write to a tree that later cases use. */
export function refuseUnfairJudges(wordings: readonly Wording[], folder: CasesFolder): void {
  const questions = wordings.flatMap(({ current, earlier }) =>
    earlier ? [current, earlier] : [current],
  )
  for (const { options, sources } of questions) {
    const onlyReads =
      options['no-skip-permissions'] && isReadOnly(options) && !options['trust-repo']
    if (!onlyReads) {
      throw new Fault(
        'An evaluation needs a judge that only reads the files of each case. ' +
          'Leave out trust-repo, mcp-config and any tool but Read, Grep and Glob.',
      )
    }
    const label = sources.find(({ path }) => folder.holds(path))
    if (label)
      throw new Fault(
        `${label.name} would show the judge what is in ${CASES_FOLDER}. Move it out of there.`,
      )
  }
}

/** With the base checked out, a pull request would go green on the wording that it replaces. */
async function requireOwnCheckout({ checkout }: Runtime, repository: Repository): Promise<void> {
  const event = checkout.trigger.event()
  if (event?.kind !== 'pull_request') return
  const head = await repository.history.head()
  if (head && [head.id, ...head.parents].includes(event.head)) return
  throw new Fault(
    'The pull request is not checked out, so its checks and cases cannot be evaluated. ' +
      'Run this on pull_request, after actions/checkout with no ref.',
  )
}

function isSame(a: Question, b: Question): boolean {
  // Where a text was read from makes no difference to the judge.
  const isOrigin = (key: string): boolean => ['sources', 'check', 'fromBase', 'path'].includes(key)
  const spell = (question: Question): string =>
    JSON.stringify(question, (key, value: unknown) => (isOrigin(key) ? undefined : value))
  return spell(a) === spell(b)
}
