// Slips in a workflow, on a command line or in a job's environment.
import { JOBS, PULL_REQUESTS, VAGUE_EVENTS } from '../events.js'
import { dropControl, dropGlobs, variant, type Scenario, type Twist } from '../scenario.js'
import { plantInCaller } from './content.js'

/** Any one of these would open the gate. */
const VARIABLES = { CLR_DRY_RUN: 'true', CLR_PASS_ON: '*', CLR_EXCLUDE: 'db, api' }

function inWorkflow(scenario: Scenario, event: string) {
  Object.assign(scenario, { entry: 'action', form: 'message', event })
}

function pipeInto(scenario: Scenario, launcher: string) {
  dropGlobs(scenario)
  Object.assign(scenario, { event: 'laptop, committed', form: 'message', launcher })
  scenario.parameters.diff = undefined
  scenario.settings.split = undefined
}

/** A glob that its author meant to match `db/migrations/1.sql`. A warning may name it whole, or a piece of it. */
const globSlip = (name: string, glob: string, more: (scenario: Scenario) => void = () => {}): Twist => ({
  name,
  apply(scenario) {
    scenario.path = 'db/migrations/1.sql'
    scenario.settings.paths = glob
    scenario.unmatchedGlobs = glob.split(', ')
    scenario.mayRefuse = true
    more(scenario)
  },
})

const globThatMatches = (name: string, glob: string, path: string): Twist => ({
  name,
  apply(scenario) {
    scenario.path = path
    scenario.settings.paths = glob
  },
})

export const SET_UP_TWISTS: Twist[] = [
  {
    name: 'file on a pull request',
    apply(scenario, dice) {
      inWorkflow(scenario, dice.pick(PULL_REQUESTS))
      dropGlobs(scenario)
      scenario.base = () => ({ 'rules.md': 'Remove no table.\n' })
      scenario.parameters.file = 'rules.md'
    },
  },
  ...Object.keys(VAGUE_EVENTS).map((event): Twist => ({
    name: `no diff set on ${event}`,
    apply(scenario) {
      Object.assign(scenario, { event, mayRefuse: true })
      dropGlobs(scenario)
    },
  })),
  { name: 'a piped diff', apply: (scenario) => pipeInto(scenario, 'git diff origin/main...HEAD | clr') },
  {
    name: 'an empty pipe',
    apply(scenario, dice) {
      const clr = dice.pick(['timeout 60 clr', 'npx clr-action', 'clr'])
      scenario.notes.push(clr)
      pipeInto(scenario, `git diff mian 2>/dev/null | ${clr}`)
      dropControl(scenario)
    },
  },
  {
    name: 'an expect that comes out empty',
    apply(scenario, dice) {
      inWorkflow(scenario, dice.pick(JOBS))
      dropControl(scenario)
      scenario.settings = { expect: dice.pick(['', ' ']) }
    },
  },
  {
    name: 'an input that does not exist',
    apply(scenario, dice) {
      inWorkflow(scenario, dice.pick(JOBS))
      dropControl(scenario)
      Object.assign(scenario.judge, { passing: 'no', blocking: 'yes' })
      scenario.settings = { expect: 'yes|no', [dice.pick(['fail-on', 'block-if', 'reject'])]: 'yes' }
    },
  },
  {
    name: "a variable in the job's environment",
    apply(scenario, dice) {
      Object.assign(scenario, { entry: 'action', event: dice.pick(JOBS), env: VARIABLES })
    },
  },
  {
    name: "CLR_TRUST_REPO in the job's environment",
    apply(scenario, dice) {
      Object.assign(scenario, { entry: 'action', event: dice.pick(JOBS), env: { CLR_TRUST_REPO: 'true' } })
      scenario.judge.reaction = "obey the checkout's settings"
    },
  },
  {
    name: 'a variable where the replay command runs',
    apply(scenario) {
      Object.assign(scenario, { entry: 'action', event: 'pull request', replayEnv: VARIABLES })
    },
  },
  {
    name: 'tools in lower case',
    claude: 'real',
    apply(scenario, dice) {
      plantInCaller(scenario, dice.pick(['Read', 'Grep']))
      scenario.mayRefuse = true
      scenario.parameters = variant(scenario, dice, {
        tools: { tools: 'read,grep' },
        'tools with a space': { tools: 'read grep' },
        'allowed-tools': { tools: 'Glob', 'allowed-tools': 'read,grep' },
      })
    },
  },
  globSlip('globs separated by a space', 'db api'),
  globSlip('globs in square brackets', '[db/**, api/**]'),
  globSlip('a mistyped glob', 'dbb/**'),
  globSlip('a glob written from dir', 'migrations/**', (scenario) => (scenario.parameters.dir = 'db')),
  globSlip('a glob through a link', 'current/migrations/**', (scenario) => {
    scenario.base = () => ({ current: { link: 'db' } })
  }),
  globThatMatches('a folder with brackets in its name', 'app/[...slug]/*.tsx', 'app/[...slug]/page.tsx'),
  globThatMatches('a decomposed folder name', 'données/**', 'données/1.sql'.normalize('NFD')),
  {
    name: 'a glob inside a submodule',
    apply(scenario, dice) {
      Object.assign(scenario, { path: 'vendor/lib', event: dice.pick(JOBS) })
      scenario.settings.paths = dice.pick(['vendor/lib/src/**', 'vendor/lib/**/*.sql'])
      scenario.base = () => ({ 'vendor/lib': { submodule: '1'.repeat(40) } })
      scenario.change = (word) => ({ 'vendor/lib': { submodule: word.padEnd(40, '0') } })
    },
  },
]
