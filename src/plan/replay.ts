import { packText } from '../github/pr-text.js'
import { isInlineConfig } from '../options/kinds.js'
import type { Checkout } from '../workspace/checkout.js'
import type { Source, Workspace } from '../workspace/workspace.js'
import type { Plan } from './plan.js'
import { checkCommand, replayCommand, type ReplayParameters } from './replay-command.js'

export interface Replay {
  command: string
  /** Inputs that the command cannot bring back. */
  jobOnly: string[]
  /** For a check: the command that puts the same question to the author's working tree. */
  confirm: string | undefined
}

/** What only the asking can tell. */
export interface Asked {
  model: string | undefined
  claudeVersion: string | undefined
  usedTools: boolean
  /** Where the diff was cut into parts. */
  cuts: number[]
}

const FILE_PARAMETERS = [
  'message-file',
  'system-prompt-file',
  'append-system-prompt-file',
  'file',
  'add-dir',
  'mcp-config',
] as const

function asList(value: string | undefined): string[] {
  return value ? [value] : []
}

/** The command that sends a plan's prompts again from any clone. */
export async function describeReplay(
  plan: Plan,
  asked: Asked,
  workspace: Workspace,
  checkout: Checkout,
): Promise<Replay> {
  const { options, given } = plan.question
  const repository = await checkout.repositoryIfAny()
  const commit = (await repository?.commit().catch(() => undefined))?.id
  const parameters: ReplayParameters = {
    ...given,
    ...(await pinChange(plan, checkout)),
    profile: [options.profile],
    'no-env': ['true'],
    commit: asList(commit),
    model: asked.model === undefined ? given.model : [asked.model],
    'claude-version':
      asked.claudeVersion === undefined ? given['claude-version'] : [asked.claudeVersion],
    cuts: asList(asked.cuts.join(',')),
    // Inline settings may hold a token, and the runner masks nothing in a comment or an output.
    'mcp-config': given['mcp-config']?.filter((config) => !isInlineConfig(config)),
  }
  if (commit !== undefined) spellFromRoot(parameters, plan, workspace)

  const jobOnly = await findJobOnly(plan, checkout, commit)
  const couldReadStrays = asked.usedTools && options.commit === undefined
  if (couldReadStrays && (await repository?.hasLocalFiles().catch(() => false))) {
    jobOnly.push('uncommitted files that the model could read')
  }
  return {
    command: replayCommand(parameters),
    jobOnly,
    confirm: await confirmCommand(plan, checkout),
  }
}

/**
 * The author's branch may have an older wording or no check at all, and a step's inputs are in no
 * file.
 */
async function confirmCommand(
  { question, subject }: Plan,
  checkout: Checkout,
): Promise<string | undefined> {
  const { check, given } = question
  if (!check) return undefined
  const base = asList(await checkout.base())
  const diff = subject.change && base.length > 0 ? base : given.diff
  // A waiver would hide a block, and the rest would keep the working tree out.
  const leftOut = {
    checks: [],
    advisory: [],
    'on-error': [],
    commit: [],
    'pr-text': [],
    cuts: [],
    'mcp-config': [],
  }
  return checkCommand(check.selector, { ...given, ...leftOut, diff, base })
}

async function pinChange(
  { question, subject }: Plan,
  checkout: Checkout,
): Promise<ReplayParameters> {
  const { options, given, check, sources } = question
  const { change, description } = subject
  const usesBase = sources.some(({ fromBase }) => fromBase) || (check && change?.onDisk === false)
  const pinned = {
    base: asList(usesBase ? await checkout.base() : undefined),
    checks: check && [check.pinnedSelector],
  }
  if (!change)
    return { ...pinned, diff: options.diff === 'none' ? given.diff : ['none'], exclude: [] }
  return {
    ...pinned,
    diff: [`${change.from}..${change.to}`],
    'pr-text': description ? packText(description) : [],
  }
}

/** With a commit, paths start from its root. */
function spellFromRoot(
  parameters: ReplayParameters,
  { subject }: Plan,
  workspace: Workspace,
): void {
  for (const name of FILE_PARAMETERS) {
    parameters[name] = parameters[name]?.map((typed) =>
      typed === '-' ? typed : workspace.locate(typed).name,
    )
  }
  parameters.dir = subject.dir.name === '.' ? [] : [subject.dir.name]
}

/** The inputs that no commit holds. */
async function findJobOnly(
  { question, subject }: Plan,
  checkout: Checkout,
  commit: string | undefined,
): Promise<string[]> {
  const isCommitted = async ({ inRepo, bytes, fromBase, fromPolicy }: Source): Promise<boolean> => {
    if (fromBase || fromPolicy) return true
    if (inRepo === undefined || commit === undefined) return false
    return (await (await checkout.repository()).read(commit, inRepo))?.equals(bytes) ?? false
  }
  const { options } = question
  const names = subject.addDirs.filter(({ inRepo }) => inRepo === undefined).map(({ name }) => name)
  for (const source of [...question.sources, ...subject.sources]) {
    if (!(await isCommitted(source))) names.push(source.name)
  }
  if (subject.data.some(({ kind }) => kind === 'stdin')) names.push('stdin')
  if (options['session-dir'] !== undefined) names.push('the conversation in session-dir')
  if (options['mcp-config'].some(isInlineConfig)) names.push('the JSON in mcp-config')
  if (subject.change?.uncommitted) names.push('the uncommitted part of the diff')
  return names
}
