// Settings that miss the front matter would be read as part of the question, and a lost "pass-on:
// no" inverts the gate. There are many ways to miss it (long dashes, a code fence, a doubled ---, a
// title above), so this looks for the settings themselves, whatever surrounds them.
import { clip } from '../base/text.js'
import { normalKey, SETTING_KEYS } from './front-matter.js'

/** "key:" or "key =", as YAML, TOML or JSON writes it. */
const KEY_LINE = /^[\s{"']*([\w-]+)["']?\s*[:=：]/

/**
 * The settings that decide what passes. No sentence starts like this, so they count on any line.
 */
const VERDICT_SETTING =
  /^\P{L}*(?:pass[-_]?on["'*`\s]*[:=：]|expect["'*`\s]*[:=：](?:[^|]*\||\s*\[))/iu

const DIVIDER = /^\s*[\p{Pd}+]+\s*$/u
/** A line without words, a code fence, a heading or comment, a list item or an indented value. */
const NOT_PROSE = /^(?:\P{L}*$|```|~~~|#|- |\s)/u

/** The first line of a question that looks like a setting, if any does. */
export function findStraySetting(lines: readonly string[]): string | undefined {
  // After a sentence, a word such as "paths:" is part of the question: an example, or a label.
  let afterProse = false
  for (const line of lines) {
    const key = KEY_LINE.exec(line)?.[1]
    const namesSetting = key !== undefined && SETTING_KEYS.includes(normalKey(key))
    if (VERDICT_SETTING.test(line) || (namesSetting && !afterProse)) return clip(line.trim(), 80)

    if (DIVIDER.test(line)) afterProse = false
    else if (key === undefined && !NOT_PROSE.test(line)) afterProse = true
  }
  return undefined
}
