// Sets a case up as the gate would have met it: its diff, and its files on disk.
import { realpathSync } from 'node:fs'
import { Fault } from '../base/fault.js'
import { realLocation, within } from '../base/paths.js'
import { Scratch } from '../base/scratch.js'
import { printable } from '../base/text.js'
import { CASES_FOLDER } from '../checks/cases.js'
import { Diff } from '../git/diff/diff.js'
import type { Change, Repository } from '../git/repository.js'
import type { Snapshots } from '../git/snapshots.js'
import type { Copy } from '../git/worktree.js'
import type { Options } from '../options/derive.js'
import { readSubject, type Subject } from '../plan/subject.js'
import type { Runtime } from '../runtime/runtime.js'
import { Checkout } from '../workspace/checkout.js'
import { Workspace } from '../workspace/workspace.js'
import type { Case } from './cases/case.js'
import { NO_EVENT } from './wording.js'

const SPEAKS_OF_LABELS = /\bshould:\s*(pass|block)|\.clr\/cases/i

/** A case that is ready to be judged. Its files stay as they are until `release`. */
export interface Staged {
  subject: Subject
  release: () => void
}

/** Lends each case a copy of the repository. A copy is made only when all the others are in use. */
export class Stage {
  private readonly idle: Copy[] = []

  constructor(
    private readonly runtime: Pick<
      Runtime,
      'options' | 'workspace' | 'host' | 'deadline' | 'redact'
    >,
    private readonly repository: Repository,
    private readonly snapshots: Snapshots,
  ) {}

  async set(one: Case): Promise<Staged> {
    const { snapshots } = this
    const [before, after] = await Promise.all([
      snapshots.without(one.from, CASES_FOLDER),
      snapshots.without(one.to, CASES_FOLDER),
    ])
    const copy = this.idle.pop() ?? (await snapshots.openCopy())
    // If this fails the copy is in no known state, and is never used again.
    await copy.show(after.tree)

    const scratch = new Scratch()
    const release = (): void => {
      scratch.remove()
      this.idle.push(copy)
    }
    try {
      const range = { from: before.tree, to: after.tree }
      const diff = new Diff(this.repository.git, range, snapshots.objectFolders, scratch)
      const change = {
        from: one.from,
        to: one.to,
        uncommitted: false,
        onDisk: true,
        files: await diff.files(),
        diff,
      }
      const subject = await this.subjectIn(copy.folder, change, after.tree)
      const mayTellOfLabels = before.hidden !== after.hidden || SPEAKS_OF_LABELS.test(one.message)
      one.messageWithheld = mayTellOfLabels && one.message !== ''
      const description = mayTellOfLabels ? '' : printable(one.message)
      return { subject: { ...subject, description: description || undefined }, release }
    } catch (error) {
      release()
      throw error
    }
  }

  private async subjectIn(folder: string, change: Change, tree: string): Promise<Subject> {
    const { host, deadline, redact } = this.runtime
    const options = this.optionsFor(change.to)
    const workspace = new Workspace(host.cwd, options, deadline.signal)
    workspace.copy = folder
    const checkout = new CaseCheckout(workspace, options, this.repository, { change, tree })
    const subject = await readSubject(options, { workspace, checkout, redact, piped: undefined })
    this.refuseToday(subject, folder)
    return subject
  }

  /** In a copy, paths start from the repository's root. */
  private optionsFor(commit: string): Options {
    const { options, workspace } = this.runtime
    const fromRoot = (typed: string): string => workspace.locate(typed).name
    const dir = options.dir === undefined ? '.' : fromRoot(options.dir)
    return {
      ...options,
      commit,
      dir,
      'add-dir': options['add-dir'].map(fromRoot),
      file: options.file.map(fromRoot),
    }
  }

  /**
   * A path that the copy lacks leads to the user's own checkout, which has the labels and the later
   * commits.
   */
  private refuseToday({ dir, addDirs, sources }: Subject, copy: string): void {
    const root = realpathSync(this.repository.git.context.root)
    for (const { path, name } of [dir, ...addDirs, ...sources]) {
      if (within(copy, path) !== undefined) continue
      const real = realLocation(path) ?? path
      const overlaps = (folder: string): boolean =>
        (within(folder, real) ?? within(real, folder)) !== undefined
      if (overlaps(root) || overlaps(realpathSync(copy))) {
        throw new Fault(
          `${name} is not among this case's files, and would show the judge later ones. Leave it out.`,
        )
      }
    }
  }
}

/** A checkout whose change is already worked out. */
class CaseCheckout extends Checkout {
  constructor(
    workspace: Workspace,
    options: Options,
    repository: Repository,
    private readonly known: { change: Change; tree: string },
  ) {
    super(workspace, options, NO_EVENT, () => repository)
  }

  override change(): Promise<Change> {
    return Promise.resolve(this.known.change)
  }

  override readonly trackedState = (): Promise<string> => Promise.resolve(this.known.tree)
}
