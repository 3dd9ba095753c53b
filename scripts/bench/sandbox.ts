import { verdict } from '../../__tests__/support/api.js'
import { Box } from '../../__tests__/support/box.js'
import { Project } from '../../__tests__/support/repos.js'
import { row, sideBySide } from './measure.js'

const COMMANDS = 5

/** What the sandbox adds to a gate that may run commands: to its start, and to each command. */
export async function sandbox() {
  const box = new Box()
  new Project(box).clone()
  await box.real(({ prompt, raw }) => {
    const wanted = Number(/Run (\d+) commands/.exec(prompt)[1])
    const done = raw.split('"tool_result"').length - 1
    return done < wanted ? { tool: { name: 'Bash', input: { command: `expr ${done} + 1` } } } : verdict('yes')
  })
  const gate = (commands: number, inputs: object) => () =>
    box.action(
      { message: `Run ${commands} commands. Is all well?`, expect: 'yes|no', 'allowed-tools': 'Bash', ...inputs },
      { env: { SHELL: `${box.bin}/bash` } },
    )
  const open = { 'no-sandbox': 'true' }
  const ms = await sideBySide(7, {
    one: gate(1, {}),
    oneOpen: gate(1, open),
    more: gate(1 + COMMANDS, {}),
    moreOpen: gate(1 + COMMANDS, open),
  })
  const first = ms.one - ms.oneOpen
  const detail = `${Math.round(ms.one)} against ${Math.round(ms.oneOpen)} ms`
  row('The sandbox adds to a gate that runs one command', first, 'ms', undefined, detail)
  row('And to each further command', (ms.more - ms.moreOpen - first) / COMMANDS, 'ms')
}
