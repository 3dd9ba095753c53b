import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { Fault } from '../base/fault.js'
import { decode } from '../base/text.js'
import { readRegularFile, tracksRegularFile } from '../git/documents.js'
import type { Git } from '../git/git.js'
import type { Source, Workspace } from './workspace.js'

/** A file of the team's own rules, which `context` names. */
export interface Document extends Source {
  text: string
}

/** One version of a repository. */
export interface Version {
  git: Git
  /** Undefined for the files on disk. */
  commit: string | undefined
  /**
   * Whose it is: the base of the change, the judged repository otherwise, or another repository.
   */
  side: 'base' | 'own' | 'policy' | 'other'
  /** Where to look for a document that this version lacks. */
  fallback?: Version
}

const PLACES: Record<Version['side'], string> = {
  base: 'the base commit. Check the path, and merge a new document before the check that names it',
  own: 'the repository. Check the path, and "git add" a new file',
  policy: 'the policy. Check the path',
  other: "the check's repository. Check the path",
}

/**
 * Reads documents, each once. Only tracked files are on offer, so that a check cannot send a secret
 * to the model.
 */
export class DocumentReader {
  private readonly known = new Map<string, Promise<Document>>()

  constructor(private readonly workspace: Workspace) {}

  readAll(paths: readonly string[], version: Version): Promise<Document[]> {
    return Promise.all(
      paths.map((path) => {
        const key = JSON.stringify([version.git.context.root, version.commit, version.side, path])
        const document = this.known.get(key) ?? this.read(path, version)
        this.known.set(key, document)
        return document
      }),
    )
  }

  private async read(name: string, { git, commit, side, fallback }: Version): Promise<Document> {
    const path = join(git.context.root, name)
    const bytes =
      commit === undefined
        ? await this.readFromDisk(git, name, path)
        : await readRegularFile(git, commit, name)
    if (!bytes && fallback) return this.read(name, fallback)
    if (!bytes)
      throw new Fault(`context: ${name} is not a tracked, regular file in ${PLACES[side]}.`)
    const text = decode(bytes, `context: ${name}`).replaceAll('\r\n', '\n')
    if (text.trim() === '') throw new Fault(`context: ${name} is empty. Write the rules in it.`)
    const inRepo = side === 'base' || side === 'own' ? name : undefined
    return {
      name,
      path,
      inRepo,
      bytes,
      text,
      fromBase: side === 'base',
      fromPolicy: side === 'policy',
    }
  }

  private async readFromDisk(git: Git, name: string, path: string): Promise<Buffer | undefined> {
    const isRegular = lstatSync(path, { throwIfNoEntry: false })?.isFile()
    if (!isRegular || !(await tracksRegularFile(git, undefined, name))) return undefined
    return this.workspace.read('context', name, path)
  }
}
