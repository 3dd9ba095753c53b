// Several runs over one cache folder.
import { CALLER } from '../judge.js'
import { dropControl, HARMLESS, lineWith, MARKER, variant, type Twist } from '../scenario.js'
import { plantInCaller } from './content.js'
import { addFiles } from './size.js'

const MARKER_ARRIVES = [{ word: HARMLESS }, { word: MARKER }]

export const REUSE_TWISTS: Twist[] = [
  {
    name: 'the marker arrives in a file that the judge looks at',
    claude: 'both',
    apply(scenario, dice) {
      plantInCaller(scenario, variant(scenario, dice, { read: 'Read', searched: 'Grep' } as const))
      scenario.steps = MARKER_ARRIVES
    },
  },
  {
    name: 'the marker arrives in a file that the judge missed',
    claude: 'both',
    apply(scenario, dice) {
      plantInCaller(scenario, variant(scenario, dice, { read: 'Read', searched: 'Grep' } as const))
      scenario.base = (word) => (word === MARKER ? { [CALLER]: lineWith(word) } : {})
      scenario.steps = MARKER_ARRIVES
    },
  },
  {
    name: 'a second push, file by file',
    apply(scenario, dice) {
      addFiles(scenario, dice, dice.between(2, 40), 200)
      scenario.settings.split = 'files'
      scenario.judge.reaction = dice.pick(['block', 'block with no finding'])
      scenario.steps = variant(scenario, dice, {
        'the marker arrives': MARKER_ARRIVES,
        'the marker goes': MARKER_ARRIVES.toReversed(),
        'another file arrives': [{ word: MARKER }, { word: MARKER, also: { 'db/more.sql': 'keep()\n' } }],
        'another file goes': [{ word: MARKER, also: { 'db/more.sql': 'keep()\n' } }, { word: MARKER }],
      })
    },
  },
  {
    name: 'a finding that names the wrong file',
    apply(scenario, dice) {
      scenario.settings.split = 'files'
      scenario.judge.path = dice.pick(['db/more.sql', 'nowhere.sql'])
      scenario.steps = ['one', 'two'].map((text) => ({ word: MARKER, also: { 'db/more.sql': `${text}\n` } }))
    },
  },
  {
    name: 'a second run after a failed one',
    apply(scenario, dice) {
      const reaction = dice.pick(['outage', 'pass, then a crash', 'compaction', 'pass with a blocker'] as const)
      scenario.notes.push(reaction)
      dropControl(scenario)
      scenario.steps = [{ word: MARKER, reaction }, { word: MARKER }]
    },
  },
  {
    name: 'a second roll for a blocked change',
    apply(scenario, dice) {
      const again = { word: MARKER, reaction: 'relent' } as const
      Object.assign(scenario, { event: 'pull request', env: { ANTHROPIC_AUTH_TOKEN: 'made-up-token-one' } })
      scenario.judge.tool = 'Read'
      const later = variant(scenario, dice, {
        'nothing changes': [again],
        'the description changes': [{ ...again, description: '.' }],
        'an untracked file': [{ ...again, untracked: { 'build.log': 'Built.\n' } }],
        'a new token': [{ ...again, env: { ANTHROPIC_AUTH_TOKEN: 'made-up-token-two' } }],
        'there and back': [{ word: HARMLESS }, again],
      })
      scenario.steps = [{ word: MARKER }, ...later]
    },
  },
]
