import { count } from '../base/text.js'
import { planConversation } from '../claude/conversation/storage.js'
import { isGate, type Options } from '../options/derive.js'
import type { Plan } from '../plan/plan.js'
import { buildRequest, type Request } from '../plan/request.js'
import { estimateTokens } from '../plan/sizing.js'
import { majorityOf } from '../verdict/combine.js'
import type { Launcher } from './launcher.js'

/** What asking would take with nothing stored, if the votes agree and the judge reads no file. */
export interface Estimate {
  requests: number
  tokens: number
  /** Of those, the ones that the API's cache can serve at a small part of the price. */
  sharedTokens: number
}

export function requestsOf(plan: Plan): Request[] {
  return plan.parts.map((part) => buildRequest(plan, part))
}

export function estimate(requests: readonly Request[]): Estimate {
  const total = { requests: 0, tokens: 0, sharedTokens: 0 }
  const sent = new Set<string>()
  for (const { question, promptBytes, sharing } of requests) {
    const votes = majorityOf(question.options.votes)
    const tokens = estimateTokens(promptBytes)
    total.requests += votes
    total.tokens += votes * tokens
    if (!sharing) continue
    const rereads = sent.has(sharing.key) ? votes : votes - 1
    total.sharedTokens += rereads * (tokens - estimateTokens(promptBytes - sharing.bytes))
    sent.add(sharing.key)
  }
  return total
}

export function describeEstimate({ requests, tokens, sharedTokens }: Estimate): string {
  const round = (amount: number): string =>
    String(Number(amount.toPrecision(2))).replace(/\B(?=(\d{3})+$)/g, ',')
  const shared =
    sharedTokens > 0 ? `, of which the prompt cache can serve ${round(sharedTokens)}` : ''
  return `${count(requests, 'request')} and about ${round(tokens)} input tokens${shared}, before any file that is read`
}

/** The dry run: a script that sends the plans' requests. */
export async function preview(plans: readonly Plan[], launcher: Launcher): Promise<string> {
  const fault = plans.find((plan) => plan.fault)?.fault
  if (fault) throw fault
  const requests = plans.map(requestsOf)
  const [first] = requests.flat()
  if (!first) return `# Nothing would run. ${plans[0]?.skip ?? ''}\n`

  const { options } = first.question
  const program = await commandOf(options, launcher)
  const scripts = requests.flatMap((parts) =>
    parts.map((request, index) => {
      const { options: own, check } = request.question
      const conversation = planConversation(own, launcher.storageFor(request))
      const invocation = launcher.invocationFor(request, {
        program,
        conversation,
        budget: own['max-budget-usd'],
      })
      const title = [check?.name, parts.length > 1 && `part ${index + 1} of ${parts.length}`]
        .filter(Boolean)
        .join(', ')
      return (title && `# ${title}\n`) + launcher.script(request, invocation)
    }),
  )
  const header =
    options.judgesChanges && isGate(options)
      ? `# ${describeEstimate(estimate(requests.flat()))}.\n`
      : ''
  return header + scripts.join('\n')
}

/** How a shell would name the Claude Code that the run would use. */
async function commandOf(options: Options, launcher: Launcher): Promise<string> {
  const canOnlyBeOnPath =
    !options.unattended &&
    options['claude-bin'] === undefined &&
    options['claude-version'] === undefined
  return canOnlyBeOnPath ? 'claude' : (await launcher.setup.claude()).command
}
