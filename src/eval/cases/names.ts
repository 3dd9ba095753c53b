// Which file holds which check's cases, and which files were meant to and do not.
import { posix } from 'node:path'
import { CASES_FOLDER, casesStemOf } from '../../checks/cases.js'
import type { Check } from '../../checks/check.js'
import { isSameName } from '../../checks/folder.js'
import { didYouMean } from '../../options/suggest.js'

const LIST_ENDING = /\.ya?ml$/i
/** The endings that a list may get by mistake. */
const LIKELY_ENDING = /\.(ya?ml|json[cl5]?|toml|csv|te?xt|md)[\s.]*$/i
const NEVER_A_LIST = /^\.|^(readme|licen[cs]e|notice|(code)?owners)(\.txt|\.md)?$/i

/**
 * The paths, without an ending, at which a check's cases may be. They do not depend on how it was
 * selected. A check in another folder also has its bare name, unless one of the repository's
 * `usualChecks` has that.
 */
export function stemsOf({ selector, source }: Check, usualChecks: readonly string[]): string[] {
  const stem = casesStemOf(selector)
  const bare = posix.basename(stem)
  const isTaken = usualChecks.some((check) => isSameName(check, bare))
  return source.fromPolicy || isTaken || bare === stem ? [stem] : [stem, bare]
}

export function isListOf(stem: string, file: string): boolean {
  return LIST_ENDING.test(file) && isSameName(file.replace(LIST_ENDING, ''), stem)
}

export function mayBeList(file: string): boolean {
  const name = posix.basename(file)
  return !NEVER_A_LIST.test(name) && (LIKELY_ENDING.test(name) || !name.includes('.'))
}

/** Such as CHECK.yml.txt, CHECK.json, CHECK.md.yml or CHECK/cases.yml. */
export function isNearMiss(stem: string, file: string): boolean {
  if (isSameName(posix.dirname(file), stem)) return /\.(ya?ml|json)(\.te?xt)?$/i.test(file)
  return (
    isSameName(file, stem) ||
    (LIKELY_ENDING.test(file) && isNearMiss(stem, file.replace(LIKELY_ENDING, '')))
  )
}

export function describeNearMiss(stem: string, file: string): string {
  return `${CASES_FOLDER}/${file} would never be read. Keep that check's cases in ${CASES_FOLDER}/${stem}.yml.`
}

export function describeStray(file: string, stems: readonly string[]): string {
  const name = file.replace(LIKELY_ENDING, '')
  return (
    `${CASES_FOLDER}/${file} is named after no check.${didYouMean(name, stems)} Rename or delete it. ` +
    `If its check is in another folder, name that too, as in "clr eval all ./FOLDER".`
  )
}
