import { count } from '../base/text.js'
import { describeFile, type ChangedFile } from '../git/files.js'

/**
 * One line for each file. Past `most` lines, folders stand for their files, as deep in the tree as
 * will fit.
 */
export function listFiles(files: readonly ChangedFile[], most: number): string[] {
  if (files.length <= most) return files.map(describeFile)
  let groups = groupByFolder(files, 1, Infinity)
  for (let depth = 2; ; depth++) {
    const finer = groupByFolder(files, depth, most)
    if (finer.size > most) break
    groups = finer
  }
  const lines = [...groups].map(([folder, members]) => describeGroup(folder, members))
  return lines.length <= most
    ? lines
    : [...lines.slice(0, most), `… and ${lines.length - most} more`]
}

/**
 * Groups files by the first `depth` steps of their paths, and gives up past `most` groups. A file
 * with no more steps than that is alone.
 */
function groupByFolder(
  files: readonly ChangedFile[],
  depth: number,
  most: number,
): Map<string, ChangedFile[]> {
  const start = new RegExp(`^(?:[^/]*/){${depth}}`)
  const groups = new Map<string, ChangedFile[]>()
  for (const [index, file] of files.entries()) {
    const key = start.exec(file.path)?.[0] ?? `\0${index}`
    const members = groups.get(key)
    if (members) members.push(file)
    else groups.set(key, [file])
    if (groups.size > most) break
  }
  return groups
}

function describeGroup(folder: string, members: readonly ChangedFile[]): string {
  const [only] = members
  if (only && members.length === 1) return describeFile(only)
  return `${count(members.length, 'changed file')} in ${JSON.stringify(folder)}`
}
