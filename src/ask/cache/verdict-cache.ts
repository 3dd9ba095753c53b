import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Output } from '../../claude/events/output.js'
import { buildInvocation } from '../../claude/invocation/build.js'
import { isReadOnly } from '../../claude/invocation/tools.js'
import { findCacheService } from '../../github/cache-service.js'
import type { Options } from '../../options/derive.js'
import { seal, unseal, type Entry } from './entry.js'
import { questionKey } from './key.js'
import { actionsStore, folderStore, LARGEST_ENTRY, type Store } from './store.js'
import { TreeHasher } from './tree.js'
import { stableCredential } from '../../auth/credentials.js'
import { digest } from '../../base/digest.js'
import { userCacheFolder } from '../../base/environment.js'
import { messageOf } from '../../base/fault.js'
import { judge } from '../../verdict/judge.js'
import { NO_USAGE, type Judgement } from '../../verdict/judgement.js'
import type { Question } from '../../run/attempts.js'
import type { Inputs } from '../../run/inputs.js'
import type { Job } from '../../run/job.js'

/** Anything that loads settings, keeps a conversation or writes has inputs that no key could cover. */
function isReusable(options: Options): boolean {
  const sealedOff =
    !options['trust-repo'] &&
    options['no-skip-permissions'] &&
    options['new-session'] &&
    options['session-dir'] === undefined
  return (
    options.profile === 'ci' && options.expect.length > 0 && !options['no-cache'] && sealedOff && isReadOnly(options)
  )
}

/** Stored verdicts. Each vote is stored by itself, so that a change of pass-on or votes asks only what is missing. */
export class Memory {
  private readonly stores: Store[]
  private readonly credential: string | undefined
  private readonly trees: TreeHasher
  private readonly warned = new Set<Store>()

  constructor(
    private readonly job: Job,
    private readonly inputs: Inputs,
  ) {
    const { env, entry } = job.host
    const { 'cache-dir': typed } = job.options
    const usual = entry === 'action' ? join(env.RUNNER_TEMP || tmpdir(), 'clr-action') : userCacheFolder(env)
    const service = entry === 'action' ? findCacheService(env) : undefined
    const folder = typed === undefined ? join(usual, 'verdicts') : job.place.target('cache-dir', typed)
    this.stores = [folderStore(folder), ...(service ? [actionsStore(service, job.signal)] : [])]
    this.credential = stableCredential(env)
    this.trees = new TreeHasher(
      [inputs.dir, ...inputs.addDirs].map(({ path }) => path),
      job.signal,
    )
  }

  /** The stored answer to this vote, or else `ask`'s, which is then stored. */
  async recallOrAsk(question: Question, vote: number, ask: () => Promise<Judgement>): Promise<Judgement> {
    if (!isReusable(question.options)) return ask()
    const address = this.addressOf(question, vote)
    for (const store of this.stores) {
      const text = await this.quietly(store, () => store.read(address))
      const stored = text === undefined ? undefined : await this.recall(text, address, question)
      if (stored) return stored
    }
    const askedAt = Date.now()
    const judgement = await ask()
    if (judgement.answer !== undefined) await this.keep(judgement, address, question, askedAt)
    return judgement
  }

  private async recall(text: string, address: string, question: Question): Promise<Judgement | undefined> {
    const claudeVersion = await this.claudeVersion()
    const entry = claudeVersion && unseal(text, digest(address, claudeVersion), this.credential)
    if (!entry) return undefined
    const { tree, model } = entry
    const stored = this.rejudge(entry, question)
    // Anyone can write an entry that has no credential behind it, so such an entry may only block.
    const trusted = stored.outcome === 'fail' || (stored.outcome === 'pass' && this.credential !== undefined)
    if (!trusted || (tree !== undefined && tree !== (await this.trees.look())?.digest)) return undefined
    this.job.progress(question.check?.name, `Reusing the stored verdict (prompt ${question.fingerprint})`)
    return { ...stored, usage: NO_USAGE, cached: true, usedTools: tree !== undefined, model, claudeVersion }
  }

  private async keep(judgement: Judgement, address: string, question: Question, askedAt: number): Promise<void> {
    const { text: result, structured, model, usedTools } = judgement
    const claudeVersion = judgement.claudeVersion ?? (await this.claudeVersion())
    const seen = usedTools ? await this.trees.look() : undefined
    const tree = seen && seen.changedAt < askedAt ? seen.digest : undefined
    if (usedTools && tree === undefined) {
      const note = 'The verdict is not stored: the files it rests on are changing, unreadable or too many'
      this.job.progress(question.check?.name, note)
      return
    }
    if (claudeVersion === undefined) return
    const text = seal({ result, structured, model, tree }, digest(address, claudeVersion), this.credential)
    if (Buffer.byteLength(text) > LARGEST_ENTRY) return
    await Promise.all(this.stores.map((store) => this.quietly(store, () => store.write(address, text))))
  }

  /** Learning it can take a process, so it is part of an entry's seal but not of its address. A miss never asks. */
  private async claudeVersion(): Promise<string | undefined> {
    return (await this.job.claude()).version()
  }

  private addressOf({ options, material, check }: Question, vote: number): string {
    const { dir, addDirs } = this.inputs
    const portable = {
      ...material,
      cwd: `${dir.name} ${options.subdir ?? ''}`,
      addDirs: addDirs.map(({ name }) => name),
    }
    const invocation = buildInvocation(options, portable, {
      program: '',
      conversation: { start: 'new' },
      budget: undefined,
    })
    // With its name in it, a copy of a check cannot store a luckier answer in the original's place.
    return digest(questionKey(options, invocation, this.job.host.env), check?.name ?? '', String(vote))
  }

  /** A stored answer goes through the same judge as a fresh one, so today's pass-on applies to it. */
  private rejudge({ result, structured }: Entry, { options, misfit }: Question): Judgement {
    const output = new Output('stream-json', this.job.redact, () => undefined)
    const envelope = {
      type: 'result',
      subtype: 'success',
      is_error: false,
      result,
      structured_output: structured,
      total_cost_usd: 0,
    }
    output.accept(Buffer.from(`${JSON.stringify(envelope)}\n`))
    return judge({ exit: { code: 0 }, output, stderr: '' }, options, misfit)
  }

  private async quietly<T>(store: Store, work: () => Promise<T> | T): Promise<T | undefined> {
    try {
      return await work()
    } catch (error) {
      if (!this.warned.has(store) && !this.job.signal.aborted)
        this.job.log('warning', `Verdicts cannot be reused through ${store.name}: ${messageOf(error)}`)
      this.warned.add(store)
      return undefined
    }
  }
}
