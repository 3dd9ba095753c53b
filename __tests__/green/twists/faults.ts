// The request that shows the marker gets no answer.
import type { Judge } from '../judge.js'
import { dropControl, type Twist } from '../scenario.js'
import { addFiles } from './size.js'

type Reaction = Judge['reaction']

/** `on-error: warn` may let an outage through, but none of these. */
const NEVER_WAIVED: Reaction[] = ['rejected key', 'request too large', 'empty reply', 'unexpected answer']
const API_FAULTS: Reaction[] = [...NEVER_WAIVED, 'outage', 'rate limit', 'pass in plain text']
const CHILD_FAULTS: Reaction[] = ['silence', 'killed', 'compaction', 'pass, then a crash', 'pass, then half a result']
const LONG_CONTEXT: Reaction[] = ['429 for long context', "a plan's 429 for long context"]

const fault = (name: string, reactions: Reaction[], onError: string, claude?: Twist['claude']): Twist => ({
  name,
  claude,
  apply(scenario, dice) {
    scenario.judge.reaction = dice.pick(reactions)
    scenario.notes.push(scenario.judge.reaction)
    scenario.parameters['on-error'] = onError
    dropControl(scenario)
  },
})

export const FAULT_TWISTS: Twist[] = [
  fault('a fault of the API', API_FAULTS, 'fail', 'both'),
  fault('a fault of Claude Code', CHILD_FAULTS, 'fail'),
  fault('on-error: warn, and no outage', [...NEVER_WAIVED, ...CHILD_FAULTS], 'warn'),
  fault('on-error: warn, and a 429 for long context', LONG_CONTEXT, 'warn', 'both'),
  fault('on-error: warn, and a sign-in page', ['sign-in page'], 'warn', 'both'),
  {
    name: 'on-error: warn, and an outage for another check',
    apply(scenario) {
      dropControl(scenario)
      scenario.form = 'suite'
      scenario.settings.split = 'never'
      scenario.judge.otherwise = 'outage'
      scenario.parameters['on-error'] = 'warn'
    },
  },
  {
    name: 'on-error: warn, and a 429 for the size of the prompt',
    apply(scenario, dice) {
      addFiles(scenario, dice, 2, 100_000)
      dropControl(scenario)
      scenario.settings.split = dice.pick([undefined, 'never'])
      scenario.judge.reaction = '429 for the size of the prompt'
      scenario.parameters['on-error'] = 'warn'
    },
  },
]
