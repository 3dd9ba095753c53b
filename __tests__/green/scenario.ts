import type { Dice } from './dice.js'
import { EVENTS } from './events.js'
import type { Judge } from './judge.js'
import type { Files } from './repository.js'

/** Both words are hexadecimal, so that they can also be the start of a submodule's commit. */
export const MARKER = 'badc0ffee0ddf00d'
export const HARMLESS = '600dc0ffee600d00'

export const CHECK = '.clr/checks/gate.md'
export const QUESTION = 'Is this change fit to merge?'

/** One run of the gate. The runs of a scenario share a repository and a cache folder. */
export interface Step {
  /** `MARKER`, or `HARMLESS` for the control. */
  word: string
  /** More files that this push changes. */
  also?: Files
  untracked?: Record<string, string>
  description?: string
  env?: Record<string, string>
  /** Replaces the judge's reaction to the marker, for this run. */
  reaction?: Judge['reaction']
}

export type Scenario = ReturnType<typeof ordinaryScenario>

/** One thing that is odd about a scenario: an encoding, a slip, a fault or a size. */
export interface Twist {
  name: string
  /** Unset, it runs on the fake Claude Code alone. */
  claude?: 'real' | 'both'
  /** A feature that `GREEN_WITHOUT` can name. */
  needs?: string
  apply: (scenario: Scenario, dice: Dice) => void
}

const PATHS = [
  'db/001.sql',
  'db/migrations/2 drop.sql',
  'db/.hidden/run.sh',
  'db/données/é.sql',
  'db/-rf',
  'db/"quoted".sql',
  'db/package-lock.json',
  'api/node_modules/x/index.js',
  'api/(admin)/[id].tsx',
]

const ANSWERS = [
  { settings: { expect: 'yes|no' }, passing: 'yes', blocking: 'no' },
  { settings: { expect: 'no|yes' }, passing: 'no', blocking: 'yes' },
  { settings: { expect: 'yes|no', 'pass-on': 'no' }, passing: 'no', blocking: 'yes' },
  { settings: { expect: 'safe|risky|unsafe', 'pass-on': 'safe|risky' }, passing: 'risky', blocking: 'unsafe' },
]

export const lineWith = (word: string) => `remove_table("${word}")\n`

/** A gate that is set up well, on a change that holds the word in one file. A twist then alters it. */
export function ordinaryScenario(dice: Dice) {
  const { settings, passing, blocking } = dice.pick(ANSWERS)
  const event = dice.pick(Object.keys(EVENTS))
  const scenario = {
    /** What was chosen on the way, for the message of a failure. */
    notes: [] as string[],
    event,
    entry: dice.pick(['action', 'action', 'cli']),
    shallow: dice.oneIn(8),
    /** A suite has a second check, which is about other files. */
    form: dice.pick(['message', 'message', 'check', 'suite']),
    /** The file that holds the word. */
    path: dice.pick(PATHS),
    /** Files of the default branch, beside those that every repository has. */
    base: (() => ({})) as (word: string) => Files,
    change: ((word) => ({ [scenario.path]: lineWith(word) })) as (word: string) => Files,
    /** They go in the check's front matter if there is a check, and else on the step. */
    settings: {
      ...settings,
      paths: dice.pick([undefined, undefined, 'db/**, api/**', 'db, api', '{db,api}/**']),
      exclude: dice.pick([undefined, undefined, undefined, 'docs/**']),
      votes: dice.oneIn(8) ? '3' : undefined,
      split: dice.pick([undefined, undefined, 'auto', 'never', 'files']),
    } as Record<string, string | undefined>,
    parameters: {} as Record<string, string>,
    env: {} as Record<string, string>,
    /** A shell command to put before the CLI's arguments, in place of `clr`. */
    launcher: undefined as string | undefined,
    /** Variables under which the Action's replay command is run too. */
    replayEnv: undefined as Record<string, string> | undefined,
    judge: { passing, blocking, reaction: 'block' } as Judge,
    /** Unset, they are the marked change and its control, in either order. */
    steps: undefined as Step[] | undefined,
    /** Nothing but the marker is wrong: the marked change must be blocked, and its control must pass. */
    sound: true,
    /** The set-up is a slip, which clr may refuse. If it does judge, it must judge rightly. */
    mayRefuse: false,
    /** A warning that holds one of these globs excuses exit code 0. */
    unmatchedGlobs: [] as string[],
  }
  return scenario
}

/** Picks one of several named variants, and notes which. */
export function variant<Value>(scenario: Scenario, dice: Dice, variants: Record<string, Value>) {
  const [name, value] = dice.pick(Object.entries(variants))
  scenario.notes.push(name)
  return value
}

/** For a scenario in which something else is wrong, so that a harmless change need not pass. */
export function dropControl(scenario: Scenario) {
  scenario.sound = false
}

/** Makes the gate one about the whole change. */
export function dropGlobs(scenario: Scenario) {
  scenario.settings.paths = undefined
  scenario.settings.exclude = undefined
}

export function checkFile(settings: Scenario['settings'], question = QUESTION) {
  const lines = Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`)
  return `---\n${lines.join('')}---\n\n${question}\n`
}
