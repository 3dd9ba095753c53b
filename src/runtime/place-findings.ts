import { readFileSync, statSync } from 'node:fs'
import { isAbsolute, join, posix } from 'node:path'
import { within } from '../base/paths.js'
import type { Change } from '../git/repository.js'
import type { Subject } from '../plan/subject.js'
import type { Finding } from '../verdict/findings.js'
import { findLine, followLine, linesOf } from '../verdict/lines.js'
import type { Checkout } from '../workspace/checkout.js'

/** Each file costs a git call or two, and nobody reads more findings than this. */
const MOST_FILES = 100

/** A file as it was judged, and as the author's own commit has it if that differs. */
interface FileVersions {
  path: string
  judged: string[]
  authors?: string[]
}

/**
 * Gives each finding its path from the repository's root, and its line in the author's own commit.
 * The judge sees GitHub's test merge, whose numbers differ. A finding that cannot be placed keeps
 * no line.
 */
export async function placeFindings(
  findings: readonly Finding[],
  subject: Subject,
  checkout: Checkout,
): Promise<Finding[]> {
  const { change } = subject
  if (!change) return findings.map((finding) => placeInInput(finding, subject))
  const files = new Map<string, FileVersions | undefined>()
  for (const path of [...new Set(findings.flatMap((finding) => finding.path ?? []))].slice(
    0,
    MOST_FILES,
  )) {
    files.set(path, await readVersions(path, subject, change, checkout).catch(() => undefined))
  }
  return findings.map((finding) => {
    const file = files.get(finding.path ?? '')
    if (!file) return placeInInput(finding, subject, true)
    const { path, judged, authors } = file
    const line = findLine(judged, finding.quote, finding.line)
    return {
      ...finding,
      path,
      line: line !== undefined && authors ? followLine(line, judged, authors) : line,
    }
  })
}

/**
 * For a finding about a `file`. With no such file its line cannot be checked, and `isStrict` then
 * drops that.
 */
function placeInInput(finding: Finding, { data }: Subject, isStrict = false): Finding {
  const input = data.find(({ name }) => name !== undefined && name === finding.path)
  if (input)
    return {
      ...finding,
      line: findLine(linesOf(input.texts.join('')), finding.quote, finding.line),
    }
  return isStrict ? { ...finding, line: undefined } : finding
}

/** What a judge's path may mean, most likely first. */
function readingsOf(path: string, { dir }: Subject): string[] {
  const fromDir = (relative: string | undefined): string[] =>
    relative === undefined || dir.inRepo === undefined ? [] : [posix.join(dir.inRepo, relative)]
  const readings = isAbsolute(path)
    ? fromDir(within(dir.path, path))
    : [posix.normalize(path), ...fromDir(path)]
  return [...readings, path.replace(/^[ab]?\//, '')].filter((name) => !/^\.\.\/|\p{Cc}/u.test(name))
}

async function readVersions(
  typed: string,
  subject: Subject,
  change: Change,
  checkout: Checkout,
): Promise<FileVersions | undefined> {
  const repository = await checkout.repository()
  const readings = readingsOf(typed, subject)
  const changed = readings.find((name) => change.files.some((file) => file.path === name))
  for (const path of changed === undefined ? readings : [changed]) {
    const isEditedOnDisk = change.uncommitted && path === changed
    const judged = isEditedOnDisk
      ? readIfFile(join(repository.git.context.root, path))
      : await repository.read(change.to, path)
    if (!judged) continue
    const event = checkout.trigger.event()
    const isTestMerge =
      event?.kind === 'pull_request' && event.head !== change.to && !change.uncommitted
    const head = isTestMerge ? await repository.base(event.head) : undefined
    const authors = head === undefined ? judged : await repository.read(head, path)
    const differs = !authors?.equals(judged)
    return {
      path,
      judged: linesOf(judged.toString()),
      authors: differs ? linesOf(authors?.toString() ?? '') : undefined,
    }
  }
  return changed === undefined ? undefined : { path: changed, judged: [] }
}

function readIfFile(path: string): Buffer | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined
}
