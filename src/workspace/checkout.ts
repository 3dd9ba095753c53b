import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { digest } from '../base/digest.js'
import { Fault } from '../base/fault.js'
import { once } from '../base/once.js'
import { within } from '../base/paths.js'
import { MODE, namesOf } from '../git/files.js'
import { readPaths } from '../git/objects.js'
import type { Change, Repository } from '../git/repository.js'
import { chooseBase, type BaseOptions } from './base.js'
import { DocumentReader, type Version } from './documents.js'
import type { Trigger } from './trigger.js'
import type { Located, Source, Workspace } from './workspace.js'

const NO_CHECKOUT =
  'There is no git checkout here to take the change from. ' +
  'Run clr in a repository (in a workflow, after actions/checkout), or set diff to none.'

/** The git side of a workspace: the change under review, and files as its base has them. */
export class Checkout {
  readonly documents: DocumentReader

  constructor(
    private readonly workspace: Workspace,
    private readonly options: BaseOptions,
    readonly trigger: Trigger,
    private readonly open: (root: string) => Repository,
  ) {
    this.documents = new DocumentReader(workspace)
  }

  readonly repository = once(async (): Promise<Repository> => {
    if (this.workspace.checkout === undefined) throw new Fault(NO_CHECKOUT)
    return Promise.resolve(this.open(this.workspace.checkout))
  })

  /** For what is merely nice to know, which a run can do without. */
  async repositoryIfAny(): Promise<Repository | undefined> {
    return this.repository().catch(() => undefined)
  }

  /** The change under review, if there is one. */
  async change(): Promise<Change | undefined> {
    const { diff, checks } = this.options
    if (diff === 'none') return undefined
    const checksLocalWork = this.trigger.isOutsideGitHub && checks.length > 0
    if (diff === 'auto' && !this.trigger.event() && !checksLocalWork) return undefined
    return (await this.repository()).change()
  }

  /** Every path that the change touches, under its old and its new name. */
  readonly changedPaths = once(async () => new Set((await this.change())?.files.flatMap(namesOf)))

  /** The commit that the judge's own files come from. */
  readonly base = once(async (): Promise<string | undefined> => {
    const source = chooseBase(this.options, this.trigger)
    if (source.kind === 'none') return undefined
    if (source.kind === 'start of diff' && !(await this.change())) return undefined
    const repository = await this.repository()
    if (source.kind === 'given') return repository.base(source.by)
    return source.kind === 'default branch' ? repository.defaultBranch() : repository.namedStart()
  })

  /**
   * The commit to read a path from, if it is in the repository and a change to that is under
   * review.
   */
  async baseFor({ inRepo, otherCheckout, name }: Located): Promise<string | undefined> {
    if (inRepo !== undefined) {
      await this.refuseMovedSubmodule(inRepo)
      return this.base()
    }
    if (otherCheckout === undefined) return undefined
    await this.refuseShadowedCheckout(otherCheckout)
    const head = this.trigger.event()?.head
    const there = head === undefined ? undefined : await this.open(otherCheckout).commit()
    if (there && [there.id, ...there.parents].some((id) => id === head)) {
      const advice = `Set dir to ${otherCheckout}, so that it can be read from the base commit.`
      throw new Fault(`${name} is the change's own copy. ${advice}`)
    }
    return undefined
  }

  /**
   * The version that the change cannot have edited, if it has a base. Otherwise it is the one that
   * is judged.
   */
  async trustedVersion(): Promise<Version> {
    const commit = await this.base()
    if (commit === undefined) return this.ownVersion()
    // A range may reach back to before a document that has long been merged.
    const mayBeOld = chooseBase(this.options, this.trigger).kind === 'start of diff'
    const fallback = mayBeOld ? await this.checkedOutVersion() : undefined
    return { git: (await this.repository()).git, commit, side: 'base', fallback }
  }

  /** The version that is judged. On a laptop, edits that no commit holds are part of it. */
  async ownVersion(): Promise<Version> {
    const checkedOut = await this.checkedOutVersion()
    const change = (await this.base()) === undefined ? undefined : await this.change()
    return change && !change.uncommitted ? { ...checkedOut, commit: change.to } : checkedOut
  }

  /** The version that tools can read, which need not be the one that is judged. */
  async checkedOutVersion(): Promise<Version> {
    const repository = await this.repository()
    const named = this.options.commit === undefined ? undefined : (await repository.commit())?.id
    return { git: repository.git, commit: named, side: 'own' }
  }

  /** Another clone, as it is on disk. */
  otherVersion(root: string): Version {
    return { git: this.open(root).git, commit: undefined, side: 'other' }
  }

  /**
   * The base holds only a submodule's commit id, so the files on disk are all there is, and the
   * change picks those.
   */
  private async refuseMovedSubmodule(inRepo: string): Promise<void> {
    const files = (await this.base()) === undefined ? [] : ((await this.change())?.files ?? [])
    const moved = files.find(
      ({ oldPath, modes }) => modes[0] === MODE.submodule && `${inRepo}/`.startsWith(`${oldPath}/`),
    )
    if (!moved || files.every((file) => file === moved || file.path === '.gitmodules')) return
    const problem = `This change moves the submodule ${moved.oldPath}, which holds its judge's instructions.`
    throw new Fault(
      `${problem} Move it in a change of its own, or name it in checks as OWNER/REPO@REF.`,
    )
  }

  /** With two repositories' files at one path, nobody can say whose would be read. */
  private async refuseShadowedCheckout(otherCheckout: string): Promise<void> {
    const path =
      this.workspace.checkout === undefined
        ? undefined
        : within(this.workspace.checkout, otherCheckout)
    if (!path) return
    const { git } = await this.repository()
    for (const commit of [await this.base(), (await this.change())?.to]) {
      const [tracked] = commit === undefined ? [] : await readPaths(git, [`${commit}:${path}`])
      if (tracked?.type !== 'tree' && tracked?.type !== 'blob') continue
      const advice = 'Check that one out somewhere else, or name it in checks as OWNER/REPO@REF.'
      throw new Fault(
        `${path} holds another repository's checkout, and this repository tracks that path too. ${advice}`,
      )
    }
  }

  /**
   * A file that instructs the judge. The change under review gets no say in one that its base
   * already has.
   */
  async readInstruction(parameter: string, typed: string): Promise<Source> {
    const located = this.workspace.locate(typed)
    const base = await this.baseFor(located)
    const committed =
      base && located.inRepo && (await (await this.repository()).read(base, located.inRepo))
    if (committed) return { ...located, bytes: committed, fromBase: true }
    return {
      ...located,
      bytes: await this.workspace.read(parameter, typed, located.path),
      fromBase: false,
    }
  }

  /** Whether the change edits a file that was read from the base. */
  async edits({ inRepo, path, bytes, fromBase, name }: Source): Promise<boolean> {
    if (!fromBase) return false
    if (await this.change()) return (await this.changedPaths()).has(inRepo ?? '')
    try {
      return !bytes.equals(await this.workspace.read('file', name, path))
    } catch {
      return true
    }
  }

  /** A hash of every tracked file as it is on disk, or undefined outside a repository. */
  readonly trackedState = once(async (): Promise<string | undefined> => {
    const repository = await this.repositoryIfAny()
    if (!repository) return undefined
    if (this.options.commit !== undefined) return (await repository.commit())?.tree
    const { git } = repository
    const staged = await git.text(['ls-files', '--stage', '-z'])
    const edited = (await git.text(['ls-files', '--modified', '-z'])).split('\0').filter(Boolean)
    const contents = edited.map((name) => {
      const path = join(git.context.root, name)
      return statSync(path, { throwIfNoEntry: false })?.isFile()
        ? digest(readFileSync(path, 'latin1'))
        : ''
    })
    return digest(staged, JSON.stringify([edited, contents]))
  })
}
