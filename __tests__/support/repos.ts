import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import type { Box } from './box.js'

type Files = Record<string, string | Buffer | null>

/** A project with a bare remote, an author's clone, and checkouts made the way actions/checkout makes them. */
export class Project {
  remote: string
  author: string

  constructor(
    public box: Box,
    files: Files = { 'README.md': 'start\n' },
  ) {
    this.remote = box.folder('remote.git')
    this.author = box.folder('author')
    this.git(this.remote, 'init', '--bare', '-b', 'main')
    this.git(this.remote, 'config', 'uploadpack.allowAnySHA1InWant', 'true')
    this.git(this.remote, 'config', 'uploadpack.allowFilter', 'true')
    this.git(this.author, 'init', '-b', 'main')
    this.git(this.author, 'remote', 'add', 'origin', this.url)
    this.commit(files)
  }

  get url() {
    return `file://${this.remote}`
  }

  git(cwd: string, ...args: string[]) {
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'gc.auto=0']
    return execFileSync('git', [...identity, ...args], {
      cwd,
      env: this.box.env,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 2 ** 28,
    }).trim()
  }

  /** Commits on the author's branch and pushes it. `null` deletes a file. */
  commit(files: Files = {}) {
    for (const [name, content] of Object.entries(files)) {
      if (content === null) fs.rmSync(join(this.author, name), { recursive: true })
      else this.box.write(join(this.author, name), content)
    }
    this.git(this.author, 'add', '--all')
    this.git(this.author, 'commit', '--allow-empty', '-m', Object.keys(files).slice(0, 3).join(' ') || 'nothing')
    return this.push()
  }

  push() {
    this.git(this.author, 'push', '--force', 'origin', 'HEAD')
    return this.git(this.author, 'rev-parse', 'HEAD')
  }

  branch(name: string) {
    this.git(this.author, 'checkout', ...(this.git(this.author, 'branch', '--list', name) ? [] : ['-b']), name)
  }

  /** GitHub's test merge of a branch into main. */
  merge(branch = 'feature') {
    this.git(this.author, 'checkout', '--detach', 'main')
    this.git(this.author, 'merge', '--no-ff', '-m', 'test merge', branch)
    this.git(this.author, 'push', '--force', 'origin', 'HEAD:refs/pull/7/merge')
    const [merge, base, head] = this.git(this.author, 'rev-parse', 'HEAD', 'HEAD^1', 'HEAD^2').split('\n')
    this.git(this.author, 'checkout', branch)
    return { merge, base, head }
  }

  /** Depth 0 is all history. */
  checkout(commit: string, { depth = 1, into = this.box.work, filter = false } = {}) {
    fs.rmSync(into, { recursive: true, force: true })
    fs.mkdirSync(into, { recursive: true })
    this.git(into, 'init', '-b', 'unborn')
    this.git(into, 'remote', 'add', 'origin', this.url)
    const scope = depth
      ? [`--depth=${depth}`, 'origin', commit]
      : ['origin', '+refs/heads/*:refs/remotes/origin/*', commit]
    this.git(into, 'fetch', '--no-tags', ...(filter ? ['--filter=blob:none'] : []), ...scope)
    this.git(into, 'update-ref', 'refs/remotes/pull/7/merge', commit)
    this.git(into, 'checkout', '--detach', commit)
  }

  clone(into = this.box.work) {
    this.git(this.box.root, 'clone', this.url, into)
    return into
  }

  event(name: string, payload: object, sha?: string) {
    const path = this.box.write(
      join(fs.mkdtempSync(join(this.box.root, 'event-')), 'event.json'),
      JSON.stringify(payload),
    )
    return { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_SHA: sha, GITHUB_REPOSITORY: 'org/app' }
  }

  pullRequestEvent({ merge, base, head }, more = {}, name = 'pull_request') {
    const repo = { full_name: 'org/app' }
    const pull_request = {
      number: 7,
      title: 'A title',
      body: 'A body',
      base: { sha: base, ref: 'main', repo },
      head: { sha: head, repo },
      ...more,
    }
    return this.event(name, { number: 7, pull_request }, name === 'pull_request' ? merge : base)
  }

  /** Opens a pull request with these files, checks its merge out at depth 1, and returns the job's variables. */
  pullRequest(files: Files, more = {}) {
    this.branch('feature')
    this.commit(files)
    const commits = this.merge()
    this.checkout(commits.merge)
    return this.pullRequestEvent(commits, more)
  }
}
