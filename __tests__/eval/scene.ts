import { Box } from '../support/box.js'
import { Project } from '../support/repos.js'

export const CHECK = '.clr/checks/safe.md'
export const CASES = '.clr/cases/safe.yml'

/** A judge that blocks a diff which adds the word BAD, and fails on one which adds BROKEN. */
export const BY_WORD = `if (/^\\+BROKEN/m.test(stdin)) failure(400); else answer(/^\\+BAD/m.test(stdin) ? 'no' : 'yes')`

export function patchThatAdds(path: string, line: string) {
  return `diff --git a/${path} b/${path}\nnew file mode 100644\n--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+${line}\n`
}

/** A clone with one check on db/, after a commit for each of `changes`. */
export function scene(changes = [], box = new Box()) {
  const project = new Project(box, { [CHECK]: '---\npaths: db/**\n---\nIs it safe?', 'db/0.sql': 'start\n' })
  const commits = changes.map((files) => project.commit(files))
  project.clone()
  const evaluate = async (args = [], options?) => {
    const run = await box.clr(['eval', '--report=../report.json', ...args], options)
    const report = box.exists('../report.json') ? JSON.parse(box.read('../report.json')) : undefined
    return { ...run, report, check: report?.evaluation?.checks[0] }
  }
  return { box, project, commits, evaluate }
}

export const migrations = (...lines) => lines.map((line, index) => ({ [`db/${index + 1}.sql`]: `${line} ${index}\n` }))

export const verdictsOf = (check) => check.cases.map(({ verdict }) => verdict)
