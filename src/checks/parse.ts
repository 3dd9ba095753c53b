import { oneLine } from '../base/text.js'
import type { Layer } from '../options/layer.js'
import { readFrontMatter } from './front-matter.js'
import { findStraySetting } from './stray-settings.js'

const DELIMITER = /^-{3,}\s*$/

export interface CheckFile {
  question: string
  /**
   * The front matter's `name`, on one line. It is for people, and the file's name still selects the
   * check.
   */
  title: string | undefined
  /** The front matter's `description`, on one line. */
  description: string | undefined
  /** The team's own advice to a blocked author. */
  help: string | undefined
  layer: Layer
}

interface Sections {
  frontMatter: string[]
  body: string[]
  isUnclosed: boolean
}

/** Reads a check: optional YAML front matter, then the question. Problems travel in the layer. */
export async function parseCheckFile(source: string, text: string): Promise<CheckFile> {
  const sections = splitSections(text)
  const question = sections.body.join('\n').trim()
  const { texts, about, problems } = await readFrontMatter(sections.frontMatter)
  const allProblems = [...problems, ...layoutProblems(sections, question)]
  return {
    question,
    title: oneLine(about.name ?? '') || undefined,
    description: oneLine(about.description ?? '') || undefined,
    help: oneLine(about.help ?? '') || undefined,
    layer: {
      label: (name) => `${source}: ${name}`,
      texts,
      problems: allProblems.map((problem) => `${source}: ${problem}`),
      implicit: true,
    },
  }
}

function splitSections(text: string): Sections {
  const lines = text.trim().split(/\r\n?|\n/)
  if (!DELIMITER.test(lines[0] ?? '')) return { frontMatter: [], body: lines, isUnclosed: false }
  const end = lines.findIndex((line, index) => index > 0 && DELIMITER.test(line))
  if (end < 0) return { frontMatter: [], body: lines, isUnclosed: true }
  return { frontMatter: lines.slice(1, end), body: lines.slice(end + 1), isUnclosed: false }
}

function layoutProblems({ body, isUnclosed }: Sections, question: string): string[] {
  if (isUnclosed) return ['the front matter has no closing "---" line.']
  if (!question) return ['there is no question. Write it below the front matter.']
  const stray = findStraySetting(body)
  if (stray === undefined) return []
  return [
    `its settings would be read as the question, at ${JSON.stringify(stray)}. ` +
      'Put them at the very top, between two lines of three plain hyphens (---). ' +
      'If that line belongs to the question, reword it.',
  ]
}
