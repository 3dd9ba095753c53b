import type { Material } from '../claude/invocation/build.js'
import { buildPrompt, oversized, PROMPT_LIMIT, type Data } from '../plan/prompt.js'
import { Fault } from '../base/fault.js'
import type { Gate } from './gate.js'
import type { Inputs } from './inputs.js'
import type { Job } from './job.js'
import type { Selection } from './selection.js'

const NOT_ON_DISK = 'The files on disk do not include this change; only the diff shows it.'

/** Each gate's part of the change, or nothing where there is no diff. */
export async function selectChange(job: Job, gates: readonly Gate[]): Promise<(Selection | undefined)[]> {
  const { checkout } = job.place
  const absolute = gates
    .flatMap(({ options }) => [...options.paths, ...options.exclude])
    .find((glob) => checkout && glob.startsWith(`${checkout}/`))
  if (absolute) throw new Fault(`${absolute} would match nothing: paths and exclude start from the repository's root.`)
  const change = await job.change()
  if (change)
    return (await import('./selection.js')).selectFor(
      change,
      gates.map(({ options }) => options),
    )
  const unfetched = job.options['dry-run'] && job.place.checkout !== undefined && (await job.repository()).incomplete
  if (!unfetched && gates.some(({ options }) => options.paths.length > 0)) {
    const cause = job.host.env.GITHUB_EVENT_NAME
      ? `a ${job.host.env.GITHUB_EVENT_NAME} event describes no change`
      : 'there is no GitHub event here'
    throw new Fault(`paths narrows the diff, and there is none: ${cause}. Set diff to a ref or A..B.`)
  }
  return []
}

/** Builds a gate's prompt, and all else that its invocation needs. */
export async function gatherMaterial(
  job: Job,
  { options, message }: Gate,
  inputs: Inputs,
  selection: Selection | undefined,
): Promise<Material> {
  const shown = await selection?.show()
  const described: Data[] = shown && inputs.prText !== undefined ? [{ kind: 'pull-request', text: inputs.prText }] : []
  const data = [...described, ...(shown?.data ?? []), ...inputs.data]
  const boundary =
    data.length === 0
      ? ''
      : (await import('../base/digest.js')).digest(...data.flatMap(({ name = '', text }) => [name, text])).slice(0, 24)
  const notes = shown && (await job.change())?.onDisk === false ? [NOT_ON_DISK] : []
  const prompt = buildPrompt(options, { message, notes, data, boundary })

  const { systemPrompt, appendSystemPrompt } = inputs
  const weigh = (name: string, text = ''): { name: string; bytes: number } => ({ name, bytes: Buffer.byteLength(text) })
  const system = [weigh('system-prompt', systemPrompt), weigh('append-system-prompt', appendSystemPrompt)]
  if ([weigh('', prompt), ...system].reduce((sum, { bytes }) => sum + bytes, 0) > PROMPT_LIMIT) {
    const own = data.filter(({ kind }) => kind !== 'diff').map(({ name, kind, text }) => weigh(name ?? kind, text))
    const patches = shown?.patches.map(({ path, bytes }) => ({ name: path, bytes })) ?? []
    const weights = [weigh('message', message), ...system, ...own, ...patches].filter(({ bytes }) => bytes > 0)
    throw oversized(weights, shown ? (await import('./selection.js')).NARROW : 'Send less.')
  }
  return {
    env: job.host.env,
    guardedEnv: job.env,
    githubToken: job.host.githubToken,
    live: job.host.entry === 'action',
    cwd: inputs.dir.path,
    addDirs: inputs.addDirs.map(({ path }) => path),
    mcpConfigs: inputs.mcpConfigs,
    prompt,
    systemPrompt,
    appendSystemPrompt,
    hasData: data.length > 0,
    dataHasMention: data.some(({ name = '', text }) => text.includes('@') || name.includes('@')),
  }
}
