import { readdirSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { readCommittedFolder } from '../change/committed.js'
import { Fault } from '../system/fault.js'
import type { Source } from './inputs.js'
import type { Job } from './job.js'
import type { Located } from './place.js'
import { readFile } from './read.js'

const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]*$/u

/** Editors and systems leave hidden files about, and a README is no question. */
function mayBeCheck(file: string): boolean {
  return !file.startsWith('.') && !/^readme\.md$/i.test(file) && (/\.md$/i.test(file) || !file.includes('.'))
}

export interface CheckSource extends Source {
  check: string
}

/** A folder's checks: the base commit's, which the change can neither edit nor delete, and those that it adds. */
export async function readCheckFolder(job: Job, folder: Located): Promise<CheckSource[]> {
  const found = new Map<string, CheckSource>()
  const add = async (
    files: { name: string; read: () => Promise<Buffer | undefined> | Buffer | undefined }[],
    fromBase: boolean,
  ): Promise<void> => {
    const earlier = new Set(found.keys())
    for (const { name: file, read } of files) {
      const check = file.replace(/\.md$/i, '').normalize('NFC')
      const name = posix.join(folder.name, file)
      if (earlier.has(check.toLowerCase())) continue
      const bytes = await read()
      // Passing over any of these in silence would leave a question unasked.
      if (!bytes) throw new Fault(`${name} is not a file. Checks sit directly in ${folder.name}, as NAME.md.`)
      if (!/\.md$/i.test(file)) continue
      if (!NAME.test(check))
        throw new Fault(`${JSON.stringify(name)}: name a check with letters, digits, dots, dashes and spaces only.`)
      if (found.has(check.toLowerCase()))
        throw new Fault(`${name}: two checks have this name but for its letter case. Rename one.`)
      const inRepo = folder.inRepo === undefined ? undefined : posix.join(folder.inRepo, file)
      found.set(check.toLowerCase(), { check, name, inRepo, path: join(folder.path, file), bytes, fromBase })
    }
  }
  const addCommitted = async (commit: string | undefined, fromBase: boolean): Promise<void> => {
    if (commit === undefined || folder.inRepo === undefined) return
    const entries = await readCommittedFolder((await job.repository()).git, commit, folder.inRepo, mayBeCheck)
    await add(
      entries.map(({ name, content }) => ({ name, read: () => content })),
      fromBase,
    )
  }

  const base = folder.inRepo === undefined ? undefined : await job.base()
  await addCommitted(base, true)
  const change = base === undefined ? undefined : await job.change()
  await addCommitted(change?.onDisk === false ? change.to : undefined, false)

  const onDisk = statSync(folder.path, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(job.place.confined('checks', folder.path))
    : []
  const read = (file: string): Promise<Buffer> | undefined => {
    const path = join(folder.path, file)
    return statSync(path, { throwIfNoEntry: false })?.isFile()
      ? readFile(job, 'checks', posix.join(folder.name, file), path)
      : undefined
  }
  await add(
    onDisk.filter(mayBeCheck).map((name) => ({ name, read: () => read(name) })),
    false,
  )
  return [...found.values()]
}
