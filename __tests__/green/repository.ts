import fs from 'node:fs'
import { join } from 'node:path'
import type { Box } from '../support/box.js'
import type { Event } from './events.js'

/** `null` deletes a file. */
type Content = string | Buffer | null | { link: string } | { submodule: string }
export type Files = Record<string, Content>

/**
 *     start ---- base ---- merge      the default branch
 *         \               /
 *          change --- head            the author's branch
 */
export interface Commits {
  start: string
  base: string
  head: string
  merge: string
}

export interface Version {
  base: Files
  change: Files
}

/** A remote that holds every version of a change, and a checkout. Few processes, since there are many seeds. */
export class Repository {
  private remote: string
  private gitDir: string

  constructor(
    private box: Box,
    private shallow: boolean,
  ) {
    this.remote = box.folder('remote.git')
    this.gitDir = join(box.work, '.git')
    this.init(this.remote, '[core]\nbare\n[uploadpack]\nallowAnySHA1InWant\n[fastimport]\nunpackLimit = 0\n')
    this.init(this.gitDir, `[remote "origin"]\nurl = file://${this.remote}\n[gc]\nauto = 0\n`)
    if (!shallow) box.write('.git/objects/info/alternates', join(this.remote, 'objects'))
  }

  async commit(versions: Version[]): Promise<Commits[]> {
    const stream = Buffer.concat(versions.flatMap(history).map((chunk) => Buffer.from(chunk)))
    const ids = (await this.git(['-C', this.remote, 'fast-import', '--quiet'], stream)).trim().split('\n')
    return versions.map(() => {
      const [start, base, , head, merge] = ids.splice(0, 5)
      return { start, base, head, merge }
    })
  }

  async checkOut(commits: Commits, event: Event) {
    const main = commits[event.main ?? 'base']
    const commit = commits[event.checkout]
    const refs = { 'heads/main': main, 'heads/feature': commits.head, 'pull/7/merge': commits.merge }
    for (const [name, id] of Object.entries(refs)) this.box.write(join(this.remote, 'refs', name), `${id}\n`)

    if (this.shallow) await this.git(['fetch', '--quiet', '--no-tags', '--depth=1', 'origin', commit])
    else this.box.write('.git/refs/remotes/origin/main', `${main}\n`)
    await this.git(['checkout', '--quiet', '--force', '--detach', commit])
    if (event.uncommitted) await this.git(['reset', '--quiet', commits.start])
  }

  private init(folder: string, config: string) {
    for (const name of ['objects', 'refs']) fs.mkdirSync(join(folder, name), { recursive: true })
    fs.writeFileSync(join(folder, 'HEAD'), 'ref: refs/heads/main\n')
    fs.writeFileSync(join(folder, 'config'), config)
  }

  private async git(args: string[], stdin?: Buffer) {
    const { code, stdout, stderr } = await this.box.start('git', args, { stdin })
    if (code !== 0) throw new Error(`git ${args.join(' ')}: ${stderr}`)
    return stdout
  }
}

/** One version's commits, in the language of `git fast-import`, which prints each one's id. */
function history({ base, change }: Version, index: number) {
  const later = { 'docs/notes.md': 'Notes, brought up to date.\n' }
  const commit = (mark: number, parents: string, files: Files) => [
    `commit refs/versions/${index}\nmark :${mark}\n`,
    `committer Test <test@example.invalid> ${1_700_000_000 + mark} +0000\ndata 0\n${parents}`,
    ...Object.entries(files).flatMap(fileCommand),
    `\nget-mark :${mark}\n`,
  ]
  return [
    ...commit(1, '', base),
    ...commit(2, 'from :1\n', { 'NEWS.md': 'The default branch has moved on.\n' }),
    ...commit(3, 'from :1\n', change),
    ...commit(4, 'from :3\n', later),
    ...commit(5, 'from :2\nmerge :4\n', { ...change, ...later }),
  ]
}

function fileCommand([name, content]: [string, Content]) {
  const path = JSON.stringify(name)
  const inline = (mode: string, data: string | Buffer) => [
    `M ${mode} inline ${path}\ndata ${Buffer.byteLength(data)}\n`,
    data,
    '\n',
  ]
  if (content === null) return [`D ${path}\n`]
  if (typeof content === 'string' || Buffer.isBuffer(content)) return inline('100644', content)
  if ('link' in content) return inline('120000', content.link)
  return [`M 160000 ${content.submodule} ${path}\n`]
}
