import { replayCommand, type ReplayParameters } from './replay-command.js'
import { isInlineConfig } from '../options/kinds.js'
import type { Replay } from '../report/run.js'
import type { Judgement } from '../verdict/judgement.js'
import type { Gate } from '../run/gate.js'
import type { Inputs, Source } from '../run/inputs.js'
import type { Job } from '../run/job.js'

const FILE_PARAMETERS = [
  'message-file',
  'system-prompt-file',
  'append-system-prompt-file',
  'file',
  'add-dir',
  'mcp-config',
] as const

const one = (value: string | undefined): string[] => (value === undefined ? [] : [value])

/** Finds what a replay must pin, which git can do while the model thinks. The answer completes it. */
export async function planReplay(
  job: Job,
  gate: Gate,
  inputs: Inputs,
  sources: readonly Source[],
): Promise<(judgement: Judgement) => Promise<Replay>> {
  const repository = job.place.checkout === undefined ? undefined : await job.repository().catch(() => undefined)
  const commit = (await repository?.commit().catch(() => undefined))?.id
  const pinned = await pinParameters(job, gate, inputs, sources, commit)
  const jobOnly = await findJobOnly(job, inputs, sources, commit)

  return async ({ model, claudeVersion, usedTools }) => {
    const answered = { ...(model && { model: [model] }), ...(claudeVersion && { 'claude-version': [claudeVersion] }) }
    const strays =
      usedTools && job.options.commit === undefined && (await repository?.hasLocalFiles().catch(() => false))
    return {
      command: job.redact(replayCommand({ ...pinned, ...answered })),
      jobOnly: strays ? [...jobOnly, 'uncommitted files that the model could read'] : jobOnly,
    }
  }
}

async function pinParameters(
  job: Job,
  { options, given, check }: Gate,
  inputs: Inputs,
  sources: readonly Source[],
  commit: string | undefined,
): Promise<ReplayParameters> {
  const change = await job.change()
  const usesBase = sources.some(({ fromBase }) => fromBase) || (check && change?.onDisk === false)
  const pinned: ReplayParameters = {
    ...given,
    profile: [options.profile],
    commit: one(commit),
    diff: change ? [`${change.from}..${change.to}`] : options.diff === 'none' ? given.diff : ['none'],
    exclude: change ? given.exclude : [],
    base: one(usesBase ? await job.base() : undefined),
    'pr-text': change && inputs.prText ? (await import('../github/pr-text.js')).packText(inputs.prText) : [],
    // Inline settings may hold a token, and the runner masks nothing in a comment or an output.
    'mcp-config': given['mcp-config']?.filter((config) => !isInlineConfig(config)),
    checks: check && [...one(check.folder), check.name],
  }
  if (commit === undefined) return pinned
  // With a commit, paths start from its root.
  for (const name of FILE_PARAMETERS)
    pinned[name] = pinned[name]?.map((typed) => (typed === '-' ? typed : job.place.locate(typed).name))
  return { ...pinned, dir: inputs.dir.name === '.' ? [] : [inputs.dir.name] }
}

/** The inputs that no commit holds. */
async function findJobOnly(
  job: Job,
  inputs: Inputs,
  sources: readonly Source[],
  commit: string | undefined,
): Promise<string[]> {
  const names = inputs.addDirs.filter(({ inRepo }) => inRepo === undefined).map(({ name }) => name)
  for (const { inRepo, bytes, name } of sources.filter(({ fromBase }) => !fromBase)) {
    const committed =
      inRepo === undefined || commit === undefined ? undefined : await (await job.repository()).read(commit, inRepo)
    if (!committed?.equals(bytes)) names.push(name)
  }
  if (inputs.data.some(({ kind }) => kind === 'stdin')) names.push('stdin')
  if (job.options['session-dir'] !== undefined) names.push('the conversation in session-dir')
  if (job.options['mcp-config'].some(isInlineConfig)) names.push('the JSON in mcp-config')
  if ((await job.change())?.uncommitted) names.push('the uncommitted part of the diff')
  return names
}
