import { readdirSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { readCommittedFolder } from '../git/committed.js'
import { Fault } from '../base/fault.js'
import { baseFor, type Source } from '../run/inputs.js'
import type { Job } from '../run/job.js'
import type { Located } from '../workspace/workspace.js'
import { readFile } from '../workspace/read.js'

const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]*$/u

export interface CheckSource extends Source {
  check: string
}

interface Entry {
  file: string
  /** Undefined for anything but a file. */
  read: (() => Promise<Buffer> | Buffer) | undefined
}

/** A folder's checks: the base commit's, which the change can neither edit nor delete, and those that it adds. */
export async function readCheckFolder(job: Job, folder: Located): Promise<CheckSource[]> {
  const base = await baseFor(job, folder)
  const change = base === undefined ? undefined : await job.change()
  // Most trusted first. A change that is not checked out is the only place where its own checks are.
  const versions = [
    { fromBase: true, entries: await inCommit(job, folder, base) },
    { fromBase: false, entries: onDisk(job, folder) },
    { fromBase: false, entries: await inCommit(job, folder, change?.onDisk === false ? change.to : undefined) },
  ]

  const found = new Map<string, CheckSource>()
  for (const { fromBase, entries } of versions) {
    const taken = new Set(found.keys())
    for (const { file, read } of entries) {
      const check = file.replace(/\.md$/i, '').normalize('NFC')
      const name = posix.join(folder.name, file)
      if (taken.has(check.toLowerCase())) continue
      // Passing over any of these in silence would leave a question unasked.
      if (!read) throw new Fault(`${name} is not a file. Checks sit directly in ${folder.name}, as NAME.md.`)
      if (/\.(markdown|mdx|txt|ya?ml)$/i.test(file))
        throw new Fault(`${name} would never run. Name a check NAME.md, and keep notes in README.md.`)
      if (!/\.md$/i.test(file)) continue
      if (check.toLowerCase() === 'all') throw new Fault(`${name}: "all" stands for every check. Rename this one.`)
      if (!NAME.test(check))
        throw new Fault(`${JSON.stringify(name)}: name a check with letters, digits, dots, dashes and spaces only.`)
      if (found.has(check.toLowerCase()))
        throw new Fault(`${name}: two checks have this name but for its letter case. Rename one.`)
      const inRepo = folder.inRepo === undefined ? undefined : posix.join(folder.inRepo, file)
      found.set(check.toLowerCase(), {
        check,
        name,
        inRepo,
        path: join(folder.path, file),
        bytes: await read(),
        fromBase,
      })
    }
  }
  return [...found.values()]
}

/** Editors and systems leave hidden files about, and a README is no question. */
function mayBeCheck(file: string): boolean {
  return !file.startsWith('.') && !/^readme\.md$/i.test(file)
}

async function inCommit(job: Job, { inRepo }: Located, commit: string | undefined): Promise<Entry[]> {
  if (commit === undefined || inRepo === undefined) return []
  const entries = await readCommittedFolder((await job.repository()).git, commit, inRepo, mayBeCheck)
  return entries.map(({ name, content }) => ({ file: name, read: content && (() => content) }))
}

function onDisk(job: Job, folder: Located): Entry[] {
  if (!statSync(folder.path, { throwIfNoEntry: false })?.isDirectory()) return []
  return readdirSync(job.place.confined('checks', folder.path))
    .filter(mayBeCheck)
    .map((file) => {
      const path = join(folder.path, file)
      const isFile = statSync(path, { throwIfNoEntry: false })?.isFile()
      return { file, read: isFile ? () => readFile(job, 'checks', posix.join(folder.name, file), path) : undefined }
    })
}
