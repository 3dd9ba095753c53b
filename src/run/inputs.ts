import { existsSync } from 'node:fs'
import type { Data } from '../command/prompt.js'
import { Fault } from '../system/fault.js'
import { decode, printable } from '../system/text.js'
import type { Job } from './job.js'
import type { Located } from './place.js'
import { readFile, readStdin } from './read.js'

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
    const source = typed.startsWith('{') ? undefined : remember(await readInstruction(job, 'mcp-config', typed))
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
  }
  const piped = wantsStdin(job) ? await readStdin(job, options.file.includes('-')) : undefined
  if (piped) data.push({ kind: 'stdin', text: decode(piped, 'stdin', true) })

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
  const base = located.inRepo === undefined ? undefined : await job.base()
  if (base !== undefined && located.inRepo !== undefined) {
    const { readCommitted } = await import('../change/committed.js')
    const bytes = await readCommitted((await job.repository()).git, base, located.inRepo)
    if (bytes) return { ...located, bytes, fromBase: true }
  }
  return { ...located, bytes: await readFile(job, parameter, typed, located.path), fromBase: false }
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
  if (packed !== undefined) return (await import('../github/pr-text.js')).unpackText(packed)
  const event = diff === 'none' ? undefined : job.event()
  return event?.kind === 'pull_request' ? printable(`${event.title}\n\n${event.body}`).trim() || undefined : undefined
}
