// The judge objects to the marker, in a way that is easy to lose.
import type { Judge } from '../judge.js'
import { dropControl, type Twist } from '../scenario.js'

const OBJECTIONS: Judge['reaction'][] = [
  'block with no finding',
  'block and pass in one reply',
  'block outside the schema, then pass',
  'block in plain text, then pass',
  'pass with a blocker',
]

export const ANSWER_TWISTS: Twist[] = [
  ...OBJECTIONS.map((reaction): Twist => ({
    name: reaction,
    claude: 'both',
    apply(scenario, dice) {
      scenario.judge.reaction = reaction
      scenario.settings['expect-strategy'] = dice.pick([undefined, 'retry', `default:${scenario.judge.blocking}`])
    },
  })),
  {
    name: 'a refusal, then an older model',
    claude: 'both',
    apply(scenario) {
      dropControl(scenario)
      scenario.judge.reaction = 'refusal'
      scenario.judge.model = scenario.settings.model = 'claude-opus-5-6'
    },
  },
]
