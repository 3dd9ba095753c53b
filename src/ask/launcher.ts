import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { secretsOf } from '../auth/credentials.js'
import type { Federation } from '../auth/federation.js'
import type { Redact } from '../auth/redact.js'
import { writeCacheScript } from '../auth/sandbox/caches.js'
import { refuseOldClaude, type Sandbox } from '../auth/sandbox/sandbox.js'
import { without, type Env } from '../base/environment.js'
import type { Scratch } from '../base/scratch.js'
import { projectFolder, type Storage } from '../claude/conversation/storage.js'
import type { Claude } from '../claude/install/locate.js'
import {
  buildInvocation,
  type Attempt,
  type Invocation,
  type Setting,
} from '../claude/invocation/build.js'
import { guardsFor, type Reach } from '../claude/invocation/guards.js'
import { renderInvocation } from '../claude/invocation/shell.js'
import { needsSandbox } from '../claude/invocation/tools.js'
import { removeWatchProbes } from '../claude/process/leftovers.js'
import { searchEverything } from '../claude/process/search-tool.js'
import { WHOLE_DIFF_FILE, WHOLE_DIFF_FOLDER } from '../plan/instructions.js'
import type { Request } from '../plan/request.js'
import type { Subject } from '../plan/subject.js'

export interface LauncherSetup {
  setting: Setting
  claude: () => Promise<Claude>
  federation: Federation
  sandbox: Sandbox
  scratch: Scratch
  redact: Redact
  /** The folder that clr was started in. */
  cwd: string
  sessionDir: () => string | undefined
}

/**
 * Turns requests into starts of Claude Code on this machine, and makes the temporary files that
 * those need.
 */
export class Launcher {
  private readonly diffFolders = new Map<string, string>()
  private readonly searchSettings = new WeakMap<Subject, Promise<Record<string, string>>>()

  constructor(readonly setup: LauncherSetup) {}

  storageFor({ material }: Request): Storage {
    return {
      own: projectFolder(material.cwd, this.setup.setting.env),
      sessionDir: this.setup.sessionDir(),
    }
  }

  /** The invocation as a user could run it, without what lasts only for this run. */
  invocationFor(request: Request, attempt: Attempt): Invocation {
    return buildInvocation(request.question.options, request.material, this.setup.setting, attempt)
  }

  /** An invocation as the dry run and the trace show it. */
  script(request: Request, invocation: Invocation): string {
    const { subdir = '.', commit } = request.question.options
    const guarded = this.guard(request, invocation, { folders: foldersOf(request) })
    const from = {
      cwd: this.setup.cwd,
      makeFolder: subdir !== '.',
      isTemporary: commit !== undefined,
    }
    return this.setup.redact(renderInvocation(guarded, from))
  }

  /**
   * Installs Claude Code if need be, and adds the files and variables that last only for this run.
   */
  async prepare(
    request: Request,
    invocation: Invocation,
    signal: AbortSignal,
  ): Promise<Invocation> {
    const { scratch, sandbox, federation } = this.setup
    const { options } = request.question
    const isSandboxed = needsSandbox(options)
    const folders = foldersOf(request)
    const claude = await this.setup.claude()
    mkdirSync(invocation.cwd, { recursive: true })
    if (isSandboxed) await sandbox.open(folders)
    const program = await claude.executable()
    if (isSandboxed) refuseOldClaude(await claude.version())

    const diffFolder = this.diffFolderFor(request)
    const args =
      diffFolder === undefined ? invocation.args : [`--add-dir=${diffFolder}`, ...invocation.args]
    const search = await this.searchSettingsFor(request.subject, program, signal)
    const set = { ...invocation.set, ...search, ...(await federation.signIn()) }
    const reach: Reach = {
      folders: diffFolder === undefined ? folders : [...folders, diffFolder],
      program,
    }
    if (isSandboxed) {
      // Commands write there, so no two sessions share one.
      set.CLAUDE_CODE_TMPDIR = scratch.folder()
      reach.scratch = dirname(set.CLAUDE_CODE_TMPDIR)
      set.CLAUDE_ENV_FILE = writeCacheScript(scratch.folder(), this.env)
    } else if (options['no-persist'] && !this.env.CLAUDE_CODE_TMPDIR) {
      // Claude Code leaves files in its temporary folder. In a saved conversation it may need them
      // again.
      set.CLAUDE_CODE_TMPDIR = scratch.folder()
    }
    return this.guard(request, { ...invocation, program, args, set }, reach)
  }

  /** Call when a prepared invocation has ended. */
  release({ set }: Invocation): void {
    this.setup.federation.signOut(set)
    if (set.CLAUDE_CODE_TMPDIR === undefined) removeWatchProbes(this.env, performance.timeOrigin)
  }

  /**
   * Adds what keeps tools from this job's credentials. Their paths differ in every job, so no
   * stored key has them.
   */
  private guard({ question }: Request, invocation: Invocation, reach: Reach): Invocation {
    const env = {
      ...without(this.env, (name) => invocation.unset.includes(name)),
      ...invocation.set,
    }
    const secrets = secretsOf(this.env, this.setup.setting.githubToken)
    const { args, set, unset } = guardsFor(
      question.options,
      { env, secrets, tokens: this.setup.federation.folder },
      reach,
    )
    return {
      ...invocation,
      args: [...args, ...invocation.args],
      set: { ...invocation.set, ...set },
      unset: [...invocation.unset, ...unset],
    }
  }

  get env(): Env {
    return this.setup.setting.env
  }

  /** The folder in which the judge of a part finds the whole diff. */
  diffFolderFor({ wholeDiff }: Request): string | undefined {
    if (!wholeDiff) return undefined
    let folder = this.diffFolders.get(wholeDiff.digest)
    if (folder === undefined) {
      folder = join(this.setup.scratch.folder(), WHOLE_DIFF_FOLDER)
      mkdirSync(folder)
      writeFileSync(join(folder, WHOLE_DIFF_FILE), wholeDiff.texts.join(''))
      this.diffFolders.set(wholeDiff.digest, folder)
    }
    return folder
  }

  private async searchSettingsFor(
    subject: Subject,
    program: string,
    signal: AbortSignal,
  ): Promise<Record<string, string>> {
    const { searchExclusions: exclusions } = subject
    if (!exclusions) return {}
    const { scratch, setting } = this.setup
    const settings =
      this.searchSettings.get(subject) ??
      searchEverything({
        program,
        exclusions,
        folder: scratch.folder(),
        env: setting.guardedEnv,
        signal,
      })
    this.searchSettings.set(subject, settings)
    return settings
  }
}

function foldersOf({ material }: Request): string[] {
  return [material.cwd, ...material.addDirs]
}
