import { oneLine } from '../../base/text.js'
import { PLACEHOLDER, type Lifts } from './format.js'
import { linesThatSay } from './quotation.js'

/** A line of a review that looks like an override. */
export interface WrittenLine {
  check: string
  lifts: Lifts
  reason: string
  /** Why the line does not count, whoever wrote it. */
  flaw: string | undefined
}

const KEYWORD = /clr-override(-error)?\s/i
const CHECK_COMMIT_REASON = /^(.+?) ([\da-f]{7,64}) ?:(.*)$/i

/** The override lines in a review's Markdown, checked against the commit that was judged. */
export async function readOverrideLines(markdown: string, head: string): Promise<WrittenLine[]> {
  if (!KEYWORD.test(markdown)) return []
  const lines = markdown.split(/\r\n?|\n/)
  const unquoted = await linesThatSay(KEYWORD, lines)
  return lines.flatMap(
    (line, index) => readLine(oneLine(line).normalize('NFC'), !unquoted.has(index), head) ?? [],
  )
}

function readLine(line: string, quoted: boolean, head: string): WrittenLine | undefined {
  const keyword = KEYWORD.exec(line)
  if (!keyword) return undefined
  const lifts = keyword[1] === undefined ? 'fail' : 'error'
  const standsAlone = keyword.index === 0 && !quoted
  const rest = line.slice(keyword.index + keyword[0].length)

  const [, check, commit, reason] = CHECK_COMMIT_REASON.exec(rest) ?? []
  if (check === undefined || commit === undefined || reason === undefined) {
    // A sentence that only mentions the keyword is no attempt at an override.
    if (!standsAlone) return undefined
    const [likelyCheck = ''] = rest.split(/:| [\da-f]{40}/i)
    const flaw = 'The line does not give a check, a commit, a colon and a reason, in that order.'
    return { check: likelyCheck, lifts, reason: '', flaw }
  }

  const flaw = standsAlone
    ? (commitFlaw(commit.toLowerCase(), head) ?? reasonFlaw(reason))
    : 'The line is quoted, hidden or formatted. It must be plain text on a line of its own, with a blank line after any quotation.'
  return { check, lifts, reason: reason.trim(), flaw }
}

function commitFlaw(written: string, head: string): string | undefined {
  if (written === head) return undefined
  if (head.startsWith(written)) return `The line shortens the commit. It must give all of ${head}.`
  return `The line is for commit ${written.slice(0, 7)}, and ${head.slice(0, 7)} was judged.`
}

function reasonFlaw(reason: string): string | undefined {
  const words = reason.match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? ''
  const isPlaceholder =
    words.toUpperCase().includes(PLACEHOLDER) || /^((the|your) )?reason$/i.test(words)
  if (words === '' || isPlaceholder) return 'The line gives no reason of the reviewer’s own.'
  return undefined
}
