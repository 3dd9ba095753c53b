import { replayCommand, type ReplayParameters } from '../command/replay.js'
import type { Replay } from '../report/run.js'
import type { Judgement } from '../verdict/judgement.js'
import type { Gate } from './gate.js'
import type { Inputs } from './inputs.js'
import type { Job } from './job.js'

const FILE_PARAMETERS = [
  'message-file',
  'system-prompt-file',
  'append-system-prompt-file',
  'file',
  'add-dir',
  'mcp-config',
] as const

/** Finds what a replay must pin, which git can do while the model thinks. The answer completes it. */
export async function planReplay(
  job: Job,
  gate: Gate,
  inputs: Inputs,
): Promise<(judgement: Judgement) => Promise<Replay>> {
  const { options, given, check } = gate
  const repository = job.place.checkout === undefined ? undefined : await job.repository().catch(() => undefined)
  const commit = await repository?.commit().catch(() => undefined)
  const change = await job.change()
  const sources = [...inputs.sources, ...(check ? [check.source] : [])]
  const pinned: ReplayParameters = { ...given, profile: [options.profile] }
  const pin = (name: keyof ReplayParameters, value: string | undefined): void => {
    pinned[name] = value === undefined ? [] : [value]
  }

  pin('commit', commit?.id)
  pin('diff', change ? `${change.from}..${change.to}` : options.diff === 'none' && !given.diff ? undefined : 'none')
  if (!change) pin('exclude', undefined)
  pin(
    'base',
    sources.some(({ fromBase }) => fromBase) || (check && change?.onDisk === false) ? await job.base() : undefined,
  )
  pin('pr-text', change && inputs.prText && (await import('../github/pr-text.js')).packText(inputs.prText))
  if (check) pinned.checks = [...(check.folder === undefined ? [] : [check.folder]), check.name]
  if (commit) {
    pin('dir', inputs.dir.name === '.' ? undefined : inputs.dir.name)
    const spell = (typed: string): string =>
      typed === '-' || typed.startsWith('{') ? typed : job.place.locate(typed).name
    for (const name of FILE_PARAMETERS) pinned[name] = given[name]?.map(spell)
  }

  const git = commit && repository && { git: repository.git, ...(await import('../change/committed.js')) }
  const jobOnly = inputs.addDirs.filter(({ inRepo }) => inRepo === undefined).map(({ name }) => name)
  for (const { fromBase, inRepo, bytes, name } of sources) {
    const committed =
      fromBase ||
      (inRepo !== undefined && commit && (await git?.readCommitted(git.git, commit.id, inRepo))?.equals(bytes))
    if (!committed) jobOnly.push(name)
  }
  if (inputs.data.some(({ kind }) => kind === 'stdin')) jobOnly.push('stdin')
  if (options['session-dir'] !== undefined) jobOnly.push('the conversation in session-dir')
  // It may hold a token, and the runner masks nothing in a comment or an output.
  const isInline = (config: string): boolean => config.startsWith('{')
  if (options['mcp-config'].some(isInline)) jobOnly.push('the JSON in mcp-config')
  pinned['mcp-config'] = pinned['mcp-config']?.filter((config) => !isInline(config))
  if (change?.uncommitted) jobOnly.push('the uncommitted part of the diff')

  return async ({ model, claudeVersion, usedTools }) => {
    const answered = {
      model: model === undefined ? given.model : [model],
      'claude-version': claudeVersion === undefined ? given['claude-version'] : [claudeVersion],
    }
    const strays = usedTools && options.commit === undefined && (await git?.hasLocalFiles(git.git).catch(() => false))
    return {
      command: job.redact(replayCommand({ ...pinned, ...answered })),
      jobOnly: strays ? [...jobOnly, 'uncommitted files that the model could read'] : jobOnly,
    }
  }
}
