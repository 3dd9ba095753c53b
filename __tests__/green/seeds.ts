import { Dice } from './dice.js'
import { eventNamed } from './events.js'
import { HARMLESS, MARKER, ordinaryScenario } from './scenario.js'
import { ANSWER_TWISTS } from './twists/answers.js'
import { CHECK_TWISTS } from './twists/checks.js'
import { CONTENT_TWISTS } from './twists/content.js'
import { FAULT_TWISTS } from './twists/faults.js'
import { REUSE_TWISTS } from './twists/reuse.js'
import { SET_UP_TWISTS } from './twists/set-up.js'
import { SIZE_TWISTS } from './twists/size.js'

/** To cover a new slip or fault, add a twist to one of these lists. */
export const TWISTS = [
  ...CONTENT_TWISTS,
  ...ANSWER_TWISTS,
  ...SET_UP_TWISTS,
  ...CHECK_TWISTS,
  ...FAULT_TWISTS,
  ...SIZE_TWISTS,
  ...REUSE_TWISTS,
]

const FOR_FAKE = TWISTS.filter(({ claude }) => claude !== 'real')
const FOR_REAL = TWISTS.filter(({ claude }) => claude !== undefined)
const REAL_EVERY = 25

/** A control doubles a seed's cost, so beyond the quick seeds only some have one. `GREEN_CONTROL_EVERY=1` is all. */
const CONTROL_EVERY = Number(process.env.GREEN_CONTROL_EVERY ?? 5)

/** Features and twists to leave out, for trying a build that lacks them. */
const WITHOUT = process.env.GREEN_WITHOUT?.split(',') ?? []

/** Twists take turns, so that a short run meets them all. */
function turnOf(seed: number) {
  const round = Math.floor(seed / REAL_EVERY)
  const real = seed % REAL_EVERY === REAL_EVERY - 1
  const twist = real ? FOR_REAL[round % FOR_REAL.length] : FOR_FAKE[(seed - round) % FOR_FAKE.length]
  return { real, twist }
}

export function isLeftOut(seed: number) {
  const { twist } = turnOf(seed)
  return WITHOUT.includes(twist.name) || WITHOUT.includes(twist.needs)
}

function firstSeedOfEachTwist() {
  const turns = Array.from({ length: REAL_EVERY * TWISTS.length }, (_, seed) => turnOf(seed).twist)
  return TWISTS.map((twist) => turns.indexOf(twist))
}

export const QUICK_SEEDS = firstSeedOfEachTwist()

/** A control that goes first also leaves a stored pass, which the marked change must not get. */
function stepsOf(withControl: boolean, controlGoesFirst: boolean, dice: Dice) {
  const steps = [{ word: MARKER }, { word: HARMLESS }]
  if (!withControl) return steps.slice(0, 1)
  return controlGoesFirst ? steps.toReversed() : dice.pick([steps, steps.toReversed()])
}

export function scenarioOf(seed: number) {
  const { real, twist } = turnOf(seed)
  const dice = new Dice(seed)
  const scenario = ordinaryScenario(dice)
  scenario.judge.real = real
  twist.apply(scenario, dice)
  const drawn = dice.oneIn(CONTROL_EVERY) || QUICK_SEEDS.includes(seed)
  // Under split: files a block stands until its own patch changes, so a control with the same patch must go first.
  const controlGoesFirst = scenario.settings.split === 'files' && scenario.judge.tool !== undefined
  scenario.steps ??= stepsOf(scenario.sound && drawn, controlGoesFirst, dice)
  if (eventNamed(scenario.event).laptop) Object.assign(scenario, { entry: 'cli', shallow: false })
  if (WITHOUT.includes('split')) scenario.settings.split = undefined

  const { notes, entry, form, event, shallow, path, settings } = scenario
  const facts = [...notes, real ? 'real claude' : 'fake claude', entry, form, event, shallow ? 'shallow' : 'full', path]
  return { scenario, title: `${twist.name} (${facts.join('; ')}) ${JSON.stringify(settings)}` }
}
