import { Scratch } from '../../src/base/scratch.js'
import { Repository } from '../../src/git/repository.js'
import { selectFor } from '../../src/plan/select.js'
import { Box } from '../support/box.js'
import { Project } from '../support/repos.js'

/** The repository in `root`, opened in this process as a run would open it. */
export function open(box, root, { diff = 'auto', commit = undefined, event = undefined, env = {} } = {}) {
  const scratch = new Scratch()
  box.cleanups.push(() => scratch.remove())
  const { signal } = new AbortController()
  const context = { root, env: { ...box.env, ...env }, token: undefined, signal, offline: false, disposable: true }
  return new Repository(context, { diff, commit }, () => event, scratch)
}

/** A project whose last commit is the change. `select` is one run over it. */
export function changed(base, change, prepare?) {
  const box = new Box()
  const project = new Project(box, { 'README.md': 'start\n', ...base })
  prepare?.(project)
  project.commit(change)
  const select = async (...filters) => {
    const whole = filters.map((filter) => ({ paths: [], exclude: [], ...filter }))
    return selectFor(await open(box, project.author, { diff: 'HEAD~1..HEAD' }).change(), whole)
  }
  const patches = async (filter = {}) => (await select(filter))[0].patches()
  const byPath = async () => Object.fromEntries((await patches()).map((patch) => [patch.path, patch]))
  return { box, project, select, patches, byPath }
}
