import { planConversation, projectFolder, type Storage } from '../claude/conversation/storage.js'
import { buildInvocation, type Invocation, type Material } from '../claude/invocation/build.js'
import { renderInvocation } from '../claude/invocation/shell.js'
import type { Options } from '../options/derive.js'
import type { Job } from './job.js'

export function storageFor(job: Job, material: Material): Storage {
  const folder = job.options['session-dir']
  return {
    own: projectFolder(material.cwd, job.host.env),
    sessionDir: folder && job.place.target('session-dir', folder),
  }
}

/** An invocation as the dry run and the trace show it. */
export function scriptOf(job: Job, invocation: Invocation): string {
  const { subdir = '.' } = job.options
  return job.redact(renderInvocation(invocation, { cwd: job.host.cwd, makeFolder: subdir !== '.' }))
}

/** How a shell would name the Claude Code that the run would use. */
async function commandOf(job: Job): Promise<string> {
  const { options } = job
  const onlyPath =
    options.profile === 'local' && options['claude-bin'] === undefined && options['claude-version'] === undefined
  return onlyPath ? 'claude' : (await job.claude()).command
}

export async function preview(job: Job, options: Options, material: Material): Promise<string> {
  const conversation = planConversation(options, storageFor(job, material))
  const attempt = { program: await commandOf(job), conversation, budget: options['max-budget-usd'] }
  const { kind } = job.host.stdin
  const unread =
    options.print && !options['no-stdin'] && kind !== 'file' && (kind === 'pipe' || options.file.includes('-'))
  const usesGit = job.place.checkout !== undefined && (options.diff !== 'none' || options['message-file'] !== undefined)
  const remarks = [
    unread && '# A dry run does not wait for stdin. A real run adds it to the prompt.\n',
    usesGit &&
      (await job.repository()).incomplete &&
      '# A dry run fetches nothing. A real run fetches the base, and adds the diff to the prompt.\n',
    options.commit !== undefined && '# A real run makes the temporary copy that this command works in.\n',
  ]
  return remarks.filter(Boolean).join('') + scriptOf(job, buildInvocation(options, material, attempt))
}
