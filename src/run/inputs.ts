import { existsSync } from 'node:fs'
import type { Data } from '../plan/prompt.js'
import { isInlineConfig } from '../options/kinds.js'
import { Fault } from '../base/fault.js'
import { decode, printable } from '../base/text.js'
import type { Job } from './job.js'
import type { Located } from '../workspace/workspace.js'
import { readFile, readStdin } from '../workspace/read.js'

/** A file that a parameter named. */
export interface Source extends Located {
  bytes: Buffer
  fromBase: boolean
}

/** What the parameters point at, read once for all the questions of a run. */
export interface Inputs {
  dir: Located
  addDirs: Located[]
  message: string | undefined
  systemPrompt: string | undefined
  appendSystemPrompt: string | undefined
  mcpConfigs: string[]
  data: Data[]
  sources: Source[]
  /** The pull request's title and body. */
  prText: string | undefined
}

export async function readInputs(job: Job): Promise<Inputs> {
  const { options, place } = job
  const dir = place.workingFolder()
  const addDirs = options['add-dir'].map((typed) => place.folder('add-dir', typed))
  const sources: Source[] = []
  const remember = (source: Source): Source => (sources.push(source), source)

  const text = async (name: 'message' | 'system-prompt' | 'append-system-prompt'): Promise<string | undefined> => {
    const parameter = `${name}-file` as const
    const typed = options[parameter]
    if (typed === undefined) return options[name]
    const content = decode(remember(await readInstruction(job, parameter, typed)).bytes, `${parameter}: ${typed}`)
    if (content.trim() === '') throw new Fault(`${parameter}: ${typed} is empty. Write the text in it.`)
    return content
  }
  const message = await text('message')
  const systemPrompt = await text('system-prompt')
  const appendSystemPrompt = await text('append-system-prompt')

  const mcpConfigs: string[] = []
  for (const typed of options['mcp-config']) {
    const source = isInlineConfig(typed) ? undefined : remember(await readInstruction(job, 'mcp-config', typed))
    mcpConfigs.push(source?.fromBase ? decode(source.bytes, `mcp-config: ${typed}`) : (source?.path ?? typed))
  }

  const data: Data[] = []
  for (const typed of options.file.filter((file) => file !== '-')) {
    const located = place.locate(typed)
    const { bytes, name } = remember({
      ...located,
      bytes: await readFile(job, 'file', typed, located.path),
      fromBase: false,
    })
    data.push({ kind: 'file', name, text: decode(bytes, `file: ${typed}`, true) })
    refuseBlank(job, bytes, `file: ${typed} is empty`, 'Check the step that writes it.')
  }
  const piped = wantsStdin(job) ? await readStdin(job, options.file.includes('-')) : undefined
  if (piped?.length) data.push({ kind: 'stdin', text: decode(piped, 'stdin', true) })
  if (piped) refuseBlank(job, piped, 'Nothing came down the pipe', 'Check what feeds stdin, or use --no-stdin.')

  return {
    dir,
    addDirs,
    message,
    systemPrompt,
    appendSystemPrompt,
    mcpConfigs,
    data,
    sources,
    prText: await readPrText(job),
  }
}

/** A command that failed leaves nothing, or a bare newline, and a gate would find no fault in that. */
function refuseBlank({ options }: Job, bytes: Buffer, problem: string, advice: string): void {
  const isGate = options.expect.length > 0 || options.checks.length > 0
  if (isGate && bytes.toString().trim() === '') throw new Fault(`${problem}, so there is nothing to judge. ${advice}`)
}

function wantsStdin({ options, host }: Job): boolean {
  if (!options.print || options['no-stdin']) return false
  // A dry run waits for nothing, and only a file is sure to end.
  if (options['dry-run'] && host.stdin.kind !== 'file') return false
  // In a git hook, which is where checks often run, stdin is git's and not the user's.
  return options.file.includes('-') || options.checks.length === 0
}

/** A file that instructs the judge. The change under review gets no say in one that its base already has. */
async function readInstruction(job: Job, parameter: string, typed: string): Promise<Source> {
  const located = job.place.locate(typed)
  const base = await baseFor(job, located)
  const committed = base && located.inRepo && (await (await job.repository()).read(base, located.inRepo))
  if (committed) return { ...located, bytes: committed, fromBase: true }
  return { ...located, bytes: await readFile(job, parameter, typed, located.path), fromBase: false }
}

/** The commit to read a path from, if it is in the repository and a change to that is under review. */
export async function baseFor(job: Job, { inRepo, otherCheckout, name }: Located): Promise<string | undefined> {
  if (inRepo !== undefined) return job.base()
  const event = otherCheckout === undefined ? undefined : job.review()
  if (otherCheckout === undefined || !event) return undefined
  const there = await (await job.open(otherCheckout)).commit()
  if (there && [there.id, ...there.parents].includes(event.head)) {
    throw new Fault(
      `${name} is the change's own copy. Set dir to ${otherCheckout}, so that it can be read from the base commit.`,
    )
  }
  return undefined
}

/** Says so when the change edits a file that was read from the base. */
export async function noteEdit(job: Job, { inRepo, path, bytes, fromBase, name }: Source): Promise<string[]> {
  if (!fromBase) return []
  const change = await job.change()
  const edited = change
    ? change.files.some((file) => file.path === inRepo || file.oldPath === inRepo)
    : !existsSync(path) ||
      !(await readFile(job, 'file', name, path).then(
        (own) => own.equals(bytes),
        () => false,
      ))
  return edited
    ? [`This change edits ${name}. The base commit's version was used; the edit takes effect once it is merged.`]
    : []
}

async function readPrText(job: Job): Promise<string | undefined> {
  const { 'pr-text': packed, diff } = job.options
  if (packed.length > 0) return (await import('../github/pr-text.js')).unpackText(packed)
  const event = diff === 'none' ? undefined : job.event()
  return event?.kind === 'pull_request'
    ? job.redact(printable(`${event.title}\n\n${event.body}`)).trim() || undefined
    : undefined
}
