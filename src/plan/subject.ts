import type { Redact } from '../auth/redact.js'
import { Fault, messageOf } from '../base/fault.js'
import { decode, printable } from '../base/text.js'
import type { Change } from '../git/repository.js'
import { isTagPush } from '../github/event.js'
import { unpackText } from '../github/pr-text.js'
import { isGate, type Options } from '../options/derive.js'
import type { Checkout } from '../workspace/checkout.js'
import { findSearchExclusions } from '../workspace/ignore-files.js'
import type { Located, Source, Workspace } from '../workspace/workspace.js'
import { textData, type Data } from './data.js'

/** What is judged. It is worked out once, for all the questions. */
export interface Subject {
  dir: Located
  addDirs: Located[]
  change: Change | undefined
  /** The change is a pushed tag. */
  isTag: boolean
  /** The pull request's title and body. */
  description: string | undefined
  /** What the judge had to do without. */
  notes: string[]
  /** Each `file`, and piped input. */
  data: Data[]
  sources: Source[]
  /**
   * Set when searches must not obey the ignore files: the names that they should still pass over.
   */
  searchExclusions: string[] | undefined
  /** A hash of the tracked files, if there is a repository. */
  trackedState: () => Promise<string | undefined>
}

export interface SubjectSources {
  workspace: Workspace
  checkout: Checkout
  /** What came down stdin, if anything was meant to. */
  piped: Buffer | undefined
  redact: Redact
}

export async function readSubject(options: Options, sources: SubjectSources): Promise<Subject> {
  const { workspace, checkout, piped, redact } = sources
  const dir = workspace.workingFolder()
  const addDirs = options['add-dir'].map((typed) => workspace.folder('add-dir', typed))
  const files: Source[] = []
  const data: Data[] = []
  for (const typed of options.file.filter((file) => file !== '-')) {
    const located = workspace.locate(typed)
    const bytes = await workspace.read('file', typed, located.path)
    files.push({ ...located, bytes, fromBase: false })
    data.push(textData('file', decode(bytes, `file: ${typed}`, true), located.name))
    refuseBlank(options, bytes, `file: ${typed} is empty`, 'Check the step that writes it.')
  }
  if (piped) {
    if (piped.length > 0) data.push(textData('stdin', decode(piped, 'stdin', true)))
    refuseBlank(
      options,
      piped,
      'Nothing came down the pipe',
      'Check what feeds stdin, or use --no-stdin.',
    )
  }

  const change = await checkout.change()
  refuseUnknownChange(options, checkout, change)
  const event = change && options.diff === 'auto' ? checkout.trigger.event() : undefined
  const description = change && (await readDescription(options, checkout))
  const guardsSearches = change?.onDisk && !options['trust-repo']
  return {
    dir,
    addDirs,
    change,
    isTag: isTagPush(event),
    description: redact(description?.text ?? '') || undefined,
    notes: description?.notes ?? [],
    data,
    sources: files,
    searchExclusions: guardsSearches
      ? await findSearchExclusions(change, checkout, workspace)
      : undefined,
    trackedState: checkout.trackedState,
  }
}

export function judgesSomething(options: Options): boolean {
  return isGate(options) || options.checks.length > 0
}

/**
 * A command that failed leaves nothing, or a bare newline, and a gate would find no fault in that.
 */
function refuseBlank(options: Options, bytes: Buffer, problem: string, advice: string): void {
  if (judgesSomething(options) && bytes.toString().trim() === '') {
    throw new Fault(`${problem}, so there is nothing to judge. ${advice}`)
  }
}

/** Such a run would look like a verdict on the pull request, which the judge never saw. */
function refuseUnknownChange(
  options: Options,
  { trigger }: Checkout,
  change: Change | undefined,
): void {
  if (options.diff === 'none' || change?.files.length || !trigger.isAboutUnknownChange()) return
  const problem = change
    ? `diff: ${options.diff} is empty, because this ${trigger.name ?? ''} event does not check the pull request out.`
    : `This ${trigger.name ?? ''} event is about a pull request or a branch, but does not say what that changes.`
  throw new Fault(
    `${problem} Set diff to its commits, as BASE...HEAD, or to none to judge no change.`,
  )
}

async function readDescription(
  options: Options,
  { trigger }: Checkout,
): Promise<{ text?: string; notes: string[] }> {
  const packed = options['pr-text']
  if (packed.length > 0) return { text: unpackText(packed), notes: [] }
  const event = trigger.event()
  try {
    // A merge group's event has no text, and a check about the description must get the same
    // question there.
    const source = event?.kind === 'pull_request' ? event : await trigger.queued()
    return { text: source && printable(`${source.title}\n\n${source.body}`).trim(), notes: [] }
  } catch (error) {
    return {
      notes: [`This was judged without the pull request's title and body. ${messageOf(error)}`],
    }
  }
}
