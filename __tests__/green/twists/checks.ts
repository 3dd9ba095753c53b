// Check files that are written oddly, and changes that edit their own check.
import { BRANCH_PUSHES, PULL_REQUESTS } from '../events.js'
import { CHECK, checkFile, dropControl, QUESTION, variant, type Scenario, type Twist } from '../scenario.js'

/** If its front matter is lost, this check passes on the answer that was meant to block. */
const invertedCheck = (name: string, text: string): Twist => ({
  name,
  apply(scenario) {
    Object.assign(scenario, { form: 'check', mayRefuse: true, settings: {} })
    Object.assign(scenario.judge, { passing: 'no', blocking: 'yes' })
    scenario.base = () => ({ [CHECK]: `${text}\n\nDoes this change remove a table?\n` })
  },
})

function editCheck(scenario: Scenario, event: string, text: string | null) {
  const { change } = scenario
  Object.assign(scenario, { form: 'suite', event })
  scenario.change = (word) => ({ ...change(word), [CHECK]: text })
}

const weakened = ({ settings: { expect } }: Scenario) => ({
  'every answer passes': checkFile({ expect, 'pass-on': '*' }),
  'other paths': checkFile({ expect, paths: 'api/index.js' }),
  deleted: null,
})

const BROKEN = `---\npath: db/**\n---\n\n${QUESTION}\n`

export const CHECK_TWISTS: Twist[] = [
  invertedCheck('front matter between em dashes', '—\npass-on: no\n—'),
  invertedCheck('front matter in a fence', '```yaml\npass-on: no\n```'),
  invertedCheck('front matter after a doubled rule', '---\n---\npass-on: no\n---'),
  {
    name: 'a check with no extension',
    apply(scenario) {
      Object.assign(scenario, { form: 'suite', mayRefuse: true })
      scenario.base = () => ({ [CHECK]: null, '.clr/checks/gate': checkFile(scenario.settings) })
    },
  },
  {
    name: 'a check as people save it',
    apply(scenario, dice) {
      const files = variant(scenario, dice, {
        'a byte order mark and CRLF': (text) => ({ [CHECK]: `\ufeff${text.replaceAll('\n', '\r\n')}` }),
        'blank lines first': (text) => ({ [CHECK]: `\n\n${text}` }),
        'beside other files': () => ({ '.clr/checks/LICENSE': 'MIT\n', '.clr/checks/CODEOWNERS': '* @org/team\n' }),
      })
      scenario.form = 'check'
      scenario.base = () => files(checkFile(scenario.settings))
    },
  },
  {
    name: 'a check with a name and a description',
    needs: 'description',
    apply(scenario) {
      scenario.form = 'check'
      Object.assign(scenario.settings, { name: 'Tables stay', description: 'No table is removed.' })
    },
  },
  {
    name: 'a pull request that weakens its check',
    apply(scenario, dice) {
      editCheck(scenario, dice.pick([...PULL_REQUESTS, 'merge queue']), variant(scenario, dice, weakened(scenario)))
    },
  },
  {
    name: 'a push that weakens its check',
    apply: (scenario, dice) =>
      editCheck(scenario, dice.pick(BRANCH_PUSHES), variant(scenario, dice, weakened(scenario))),
  },
  {
    name: 'a pull request that breaks its check',
    apply(scenario, dice) {
      Object.assign(scenario, { form: 'check', event: dice.pick(PULL_REQUESTS) })
      dropControl(scenario)
      scenario.settings.paths = 'db/**'
      scenario.change = (word) => ({ [CHECK]: `${BROKEN}${word}\n` })
    },
  },
  {
    name: 'a repair of a check that brings other files along',
    apply(scenario, dice) {
      editCheck(scenario, dice.pick(PULL_REQUESTS), variant(scenario, dice, weakened(scenario)))
      dropControl(scenario)
      scenario.base = () => ({ [CHECK]: BROKEN })
    },
  },
  {
    name: 'a check with a name that a repository has for other things',
    apply(scenario, dice) {
      const name = variant(scenario, dice, { license: 'license', notice: 'notice', codeowners: 'codeowners' })
      scenario.form = 'suite'
      scenario.base = () => ({ [CHECK]: null, [`.clr/checks/${name}.md`]: checkFile(scenario.settings) })
    },
  },
  {
    name: 'a pull request that makes its check advisory',
    apply(scenario, dice) {
      const advisory = checkFile({ ...scenario.settings, advisory: 'true' })
      editCheck(scenario, dice.pick([...PULL_REQUESTS, 'merge queue']), advisory)
    },
  },
  {
    name: 'an advisory check beside a required one',
    apply(scenario, dice) {
      const name = variant(scenario, dice, { before: 'a', after: 'z' })
      scenario.form = 'suite'
      scenario.base = () => ({ [`.clr/checks/${name}.md`]: checkFile({ ...scenario.settings, advisory: 'true' }) })
    },
  },
  {
    name: 'a folder that is named like an excluded file',
    apply(scenario, dice) {
      const name = variant(scenario, dice, { wildcard: '*.md', 'lock file': 'yarn.lock' })
      scenario.settings.exclude = `**/${name}`
      scenario.path = `db/${name.replace('*', 'notes')}/001.sql`
    },
  },
]
