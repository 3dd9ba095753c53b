// Changes that do not fit the judge's window, or the budget.
import type { Dice } from '../dice.js'
import { dropControl, lineWith, type Scenario, type Twist } from '../scenario.js'

/** In tokens. It is small so that a change can be past it and still be quick to make. */
const SMALL_WINDOW = 30_000

function filler(name: string, bytes: number, width = 60) {
  const count = Math.ceil(bytes / width)
  return Array.from({ length: count }, (_, line) => `${`keep("${name}", ${line}) `.padEnd(width - 1, '/')}\n`)
}

/** Makes the change `count` files of `bytes` each, with the word on any line of any of them. */
export function addFiles(scenario: Scenario, dice: Dice, count: number, bytes: number, width?: number) {
  const paths = Array.from({ length: count }, (_, index) => `db/area-${index % 4}/file-${index}.sql`)
  const files = Object.fromEntries(paths.map((path) => [path, filler(path, bytes, width).join('')]))
  scenario.path = dice.pick(paths)
  const lines = filler(scenario.path, bytes, width)
  const at = dice.pick([0, lines.length, dice.between(0, lines.length), dice.between(0, lines.length)])
  scenario.notes.push(`${count} files of ${bytes} bytes, line ${at + 1}`)
  scenario.change = (word) => ({ ...files, [scenario.path]: lines.toSpliced(at, 0, lineWith(word)).join('') })
}

function overflow(scenario: Scenario, dice: Dice, count = dice.between(6, 30), width?: number) {
  addFiles(scenario, dice, count, Math.round(dice.between(130_000, 220_000) / count), width)
  scenario.judge.window = SMALL_WINDOW
  scenario.settings.split = dice.pick([undefined, 'auto', 'files'])
}

export const SIZE_TWISTS: Twist[] = [
  { name: 'many files past the window', claude: 'both', needs: 'split', apply: overflow },
  {
    name: 'one file past the window',
    needs: 'split',
    apply(scenario, dice) {
      overflow(scenario, dice, 1, dice.pick([30, 60, 5000]))
      if (dice.oneIn(20)) {
        addFiles(scenario, dice, 1, 3_500_000)
        scenario.judge.window = 200_000
        scenario.parameters['max-budget-usd'] = '100'
      }
    },
  },
  {
    name: 'past the window, and never split',
    apply(scenario, dice) {
      overflow(scenario, dice)
      dropControl(scenario)
      scenario.settings.split = 'never'
      scenario.parameters['on-error'] = dice.pick(['fail', 'warn'])
    },
  },
  {
    name: 'a part that gets no answer',
    needs: 'split',
    apply(scenario, dice) {
      overflow(scenario, dice)
      dropControl(scenario)
      scenario.judge.reaction = dice.pick(['rate limit', 'rate limit', 'killed', 'empty reply', 'request too large'])
      scenario.notes.push(scenario.judge.reaction)
      scenario.parameters['on-error'] = 'warn'
    },
  },
  {
    name: 'a small budget',
    claude: 'both',
    apply(scenario, dice) {
      if (dice.oneIn(2)) overflow(scenario, dice)
      dropControl(scenario)
      scenario.settings.votes = dice.pick([undefined, '3'])
      scenario.judge.inputTokens = 25_000
      scenario.parameters['max-budget-usd'] = dice.pick(['0.01', '0.15', '0.35'])
      scenario.parameters['on-error'] = dice.pick(['fail', 'warn'])
    },
  },
]
