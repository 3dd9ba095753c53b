import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Redact } from '../auth/redact.js'
import type { Env } from '../base/environment.js'
import type { Scratch } from '../base/scratch.js'
import { projectFolder, type Storage } from '../claude/conversation/storage.js'
import type { Claude } from '../claude/install/locate.js'
import { buildInvocation, type Attempt, type Invocation, type Setting } from '../claude/invocation/build.js'
import { renderInvocation } from '../claude/invocation/shell.js'
import { searchEverything } from '../claude/process/search-tool.js'
import { WHOLE_DIFF_FILE, WHOLE_DIFF_FOLDER } from '../plan/instructions.js'
import type { Request } from '../plan/request.js'
import type { Subject } from '../plan/subject.js'

export interface LauncherSetup {
  setting: Setting
  claude: () => Promise<Claude>
  scratch: Scratch
  redact: Redact
  /** The folder that clr was started in. */
  cwd: string
  sessionDir: () => string | undefined
}

/** Turns requests into starts of Claude Code on this machine, and makes the temporary files that those need. */
export class Launcher {
  private readonly diffFolders = new Map<string, string>()
  private readonly searchSettings = new WeakMap<Subject, Promise<Record<string, string>>>()

  constructor(readonly setup: LauncherSetup) {}

  storageFor({ material }: Request): Storage {
    return { own: projectFolder(material.cwd, this.setup.setting.env), sessionDir: this.setup.sessionDir() }
  }

  /** The invocation as a user could run it, without what lasts only for this run. */
  invocationFor(request: Request, attempt: Attempt): Invocation {
    return buildInvocation(request.question.options, request.material, this.setup.setting, attempt)
  }

  /** An invocation as the dry run and the trace show it. */
  script({ question }: Request, invocation: Invocation): string {
    const { subdir = '.' } = question.options
    return this.setup.redact(renderInvocation(invocation, { cwd: this.setup.cwd, makeFolder: subdir !== '.' }))
  }

  /** Installs Claude Code if need be, and adds the files and variables that last only for this run. */
  async prepare(request: Request, invocation: Invocation, signal: AbortSignal): Promise<Invocation> {
    const program = await (await this.setup.claude()).executable()
    mkdirSync(invocation.cwd, { recursive: true })
    const diffFolder = this.diffFolderFor(request)
    const args = diffFolder === undefined ? invocation.args : [`--add-dir=${diffFolder}`, ...invocation.args]
    const set = { ...invocation.set, ...(await this.searchSettingsFor(request.subject, program, signal)) }
    // Claude Code leaves files in its temporary folder. In a saved conversation it may need them again.
    const keepsNothing = request.question.options['no-persist']
    if (keepsNothing && !this.env.CLAUDE_CODE_TMPDIR) set.CLAUDE_CODE_TMPDIR = this.setup.scratch.folder()
    return { ...invocation, program, args, set }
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
      searchEverything({ program, exclusions, folder: scratch.folder(), env: setting.guardedEnv, signal })
    this.searchSettings.set(subject, settings)
    return settings
  }
}
