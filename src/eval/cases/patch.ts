// git apply takes the lines past a hunk's count for commentary, and drops them without a word.
import { Fault } from '../../base/fault.js'

const HUNK_HEADER = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/
const FILE_HEADER = /^(diff |Index: |Only in )/
/** Where git format-patch or git log starts a commit, whose message may hold anything. */
const COMMIT_HEADER = /^(From|commit) [\da-f]{40}/
/** The signature of git format-patch, and what --base puts before it. */
const FOOTER = /^(-- ?$|base-commit: )/

/** What the lines outside a hunk are part of. */
type Section = 'message' | 'header' | 'hunks' | 'footer'

/** Refuses a patch of which the judge would be shown only a part. */
export function refuseLeftoverLines(patch: string): void {
  const lines = patch.split(/\r?\n/)
  let section: Section = 'message'
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? ''
    const hunk = HUNK_HEADER.exec(line)
    if (line.startsWith('--- ') && lines[index + 1]?.startsWith('+++ ')) {
      section = 'header'
      index++
    } else if (
      FILE_HEADER.test(line) &&
      (section !== 'message' || line.startsWith('diff --git '))
    ) {
      section = 'header'
    } else if (section === 'message' || COMMIT_HEADER.test(line)) {
      section = 'message'
    } else if (hunk) {
      section = 'hunks'
      index = lastLineOfHunk(lines, index, Number(hunk[1] ?? 1), Number(hunk[2] ?? 1))
    } else if (FOOTER.test(line)) {
      section = 'footer'
    } else if (isLeftover(line, section)) {
      throw new Fault(
        `line ${index + 1} of the patch is outside every hunk, so the judge would not see it. ` +
          'Correct the counts in the @@ line above it, or make the patch again with git diff.',
      )
    }
  }
}

function lastLineOfHunk(
  lines: readonly string[],
  header: number,
  oldLines: number,
  newLines: number,
): number {
  let index = header
  while ((oldLines > 0 || newLines > 0) && index < lines.length) {
    const line = lines[++index] ?? ''
    if (line.startsWith('\\')) continue
    if (!line.startsWith('+')) oldLines--
    if (!line.startsWith('-')) newLines--
  }
  return index
}

function isLeftover(line: string, section: Section): boolean {
  if (line.trim() === '' || line.startsWith('\\ ')) return false
  return section === 'hunks' || /^[-+ ]/.test(line)
}
