import { setMaxListeners } from 'node:events'
import type { Change, Repository } from '../git/repository.js'
import type { Claude } from '../claude/install/locate.js'
import { readEvent, type GitHubEvent, type MergeGroup, type PullRequest } from '../github/event.js'
import type { Options } from '../options/derive.js'
import { secretsOf } from '../auth/credentials.js'
import type { Env } from '../base/environment.js'
import { EXIT, Fault } from '../base/fault.js'
import { once } from '../base/once.js'
import { redactor, type Redact } from '../auth/redact.js'
import { Scratch } from '../base/scratch.js'
import { withoutUntrustedCode } from '../base/search-path.js'
import type { Host, Level } from './host.js'
import { Place } from '../workspace/workspace.js'
import { Sink } from './sink.js'

const LEAST_VERBOSITY: Record<Level, number> = { warning: 2, progress: 3, trace: 0 }

/** What all the questions of one run share: one deadline, one checkout, one Claude Code. */
export class Job {
  readonly scratch = new Scratch()
  readonly place: Place
  /** The folders that the change under review can put programs in. */
  readonly untrusted: string[]
  /** What every child process starts from. */
  readonly env: Env
  readonly redact: Redact
  readonly sink: Sink
  /** Aborts, with a Fault, at the deadline or on cancellation. */
  readonly signal: AbortSignal
  private readonly stopper = new AbortController()
  private readonly endsAt: number
  private readonly timer: NodeJS.Timeout | undefined
  private known: { event: GitHubEvent | undefined } | undefined

  constructor(
    readonly options: Options,
    readonly host: Host,
  ) {
    this.place = new Place(host.cwd, options)
    const folders = options['trust-repo'] ? [] : [this.place.checkout, host.env.GITHUB_WORKSPACE]
    this.untrusted = folders.flatMap((folder) => folder || [])
    this.env = withoutUntrustedCode(host.env, this.untrusted)
    this.redact = redactor(secretsOf(host.env, host.githubToken))
    this.sink = new Sink(options, host, this.place)
    this.signal = this.stopper.signal
    setMaxListeners(0, this.signal)
    host.cancelled.addEventListener('abort', () => {
      this.stopper.abort(host.cancelled.reason)
    })
    const { timeout } = options
    this.endsAt = timeout ? (process.uptime() + timeout) * 1000 : Infinity
    const late = new Fault(`The run timed out after ${timeout} s. Raise timeout, or ask for less.`, {
      errorClass: 'process',
      exitCode: EXIT.deadline,
    })
    this.timer = timeout
      ? setTimeout(() => {
          this.stop(late)
        }, timeout * 1000)
      : undefined
  }

  readonly repository = once(async (): Promise<Repository> => {
    if (this.place.checkout !== undefined) return this.open(this.place.checkout)
    throw new Fault(
      'There is no git checkout here to take the change from. Run clr in a repository (in a workflow, after actions/checkout), or set diff to none.',
    )
  })

  readonly claude = once(async (): Promise<Claude> => {
    const { locateClaude } = await import('../claude/install/locate.js')
    const { env, untrusted } = this
    const { cwd } = this.host
    const onProgress = (line: string): void => {
      this.log('progress', line)
    }
    return locateClaude(this.options, { env, cwd, untrusted, signal: this.signal, onProgress })
  })

  event(): GitHubEvent | undefined {
    this.known ??= { event: readEvent(this.host.env) }
    return this.known.event
  }

  /** The change under review, if there is one. */
  async change(): Promise<Change | undefined> {
    const { diff, checks } = this.options
    const onLaptop = this.host.entry === 'cli' && !this.host.env.GITHUB_EVENT_NAME
    if (diff === 'none' || (diff === 'auto' && !this.event() && !(onLaptop && checks.length > 0))) return undefined
    return (await this.repository()).change()
  }

  /** The pull request or the merge group that this run judges. */
  review(): PullRequest | MergeGroup | undefined {
    const event = this.host.env.GITHUB_EVENT_NAME === 'push' ? undefined : this.event()
    return event?.kind === 'push' ? undefined : event
  }

  /** The commit that the judge's own files come from. */
  readonly base = once(async (): Promise<string | undefined> => {
    const source = this.options.base ?? this.review()
    return source === undefined ? undefined : (await this.repository()).base(source)
  })

  /** Loaded on first use, which keeps git out of a run that has no need of it. */
  async open(root: string): Promise<Repository> {
    const { Repository } = await import('../git/repository.js')
    const { env } = this
    const { entry, githubToken: token } = this.host
    const disposable = entry === 'action' || Boolean(env.CI || env.GITHUB_EVENT_NAME)
    const context = { root, env, token, disposable, signal: this.signal, offline: this.options['dry-run'] }
    return new Repository(context, this.options, () => this.event(), this.scratch)
  }

  log(level: Level, text: string): void {
    if (this.options.verbosity >= LEAST_VERBOSITY[level]) this.host.log(level, this.redact(text))
  }

  /** Progress on one question. The local profile is as quiet as Claude Code itself. */
  progress(check: string | undefined, text: string): void {
    if (check === undefined && (this.options.profile === 'ci' || this.host.entry === 'action'))
      this.log('progress', text)
    if (check !== undefined && this.options.verbosity >= LEAST_VERBOSITY.progress)
      this.host.track(check, this.redact(text))
  }

  remainingMs(): number {
    return this.endsAt - process.uptime() * 1000
  }

  stop(fault: Fault): void {
    this.stopper.abort(fault)
  }

  /** Ends whatever is still going, and removes the temporary files. */
  close(): void {
    clearTimeout(this.timer)
    this.stop(new Fault('The run is over.'))
    this.scratch.remove()
  }
}
