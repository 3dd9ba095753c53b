import { secretsOf } from '../auth/credentials.js'
import { Federation, withFederation } from '../auth/federation.js'
import { growingRedactor, type Redact } from '../auth/redact.js'
import { Sandbox } from '../auth/sandbox/sandbox.js'
import { refuseShortSealKey } from '../auth/seal-key.js'
import { Deadline } from '../base/deadline.js'
import type { Env } from '../base/environment.js'
import type { Log } from '../base/log.js'
import { Scratch } from '../base/scratch.js'
import { Repository } from '../git/repository.js'
import type { Options } from '../options/derive.js'
import { Checkout } from '../workspace/checkout.js'
import { Workspace } from '../workspace/workspace.js'
import { guardEnvironment } from './guard-environment.js'
import type { Host } from './host.js'
import { createLog } from './log.js'
import { Sink } from './sink.js'
import { triggerOf } from './trigger.js'

/** What a run holds from its start to its end. Each phase is given only the parts that it needs. */
export interface Runtime {
  options: Options
  host: Host
  deadline: Deadline
  scratch: Scratch
  redact: Redact
  log: Log
  sink: Sink
  workspace: Workspace
  checkout: Checkout
  /** The folders in which clr looks for no program, above all those of the change under review. */
  untrusted: string[]
  /** What every child process starts from. */
  guardedEnv: Env
  federation: Federation
  sandbox: Sandbox
}

export function openRuntime(options: Options, entry: Host): Runtime {
  refuseShortSealKey(entry.env)
  const host = { ...entry, env: withFederation(entry.env, options) }
  const deadline = new Deadline(options.timeout, host.cancelled)
  const scratch = new Scratch()
  const { redact, addSecret } = growingRedactor(secretsOf(host.env, host.githubToken))
  const workspace = new Workspace(host.cwd, options, deadline.signal)
  const { untrusted, guardedEnv } = guardEnvironment(host, workspace, options, scratch)
  const trigger = triggerOf(host, options['dry-run'])

  const git = {
    env: guardedEnv,
    token: host.githubToken,
    signal: deadline.signal,
    offline: options['dry-run'],
    disposable: trigger.isJob,
  }
  const openRepository = (root: string): Repository =>
    new Repository({ ...git, root }, options, trigger.event, scratch)
  const checkout = new Checkout(workspace, options, trigger, openRepository)
  const log = createLog(options, host, redact)
  const sink = new Sink(options, host.print, workspace)
  const { signal } = deadline
  const federation = new Federation({
    env: host.env,
    fetchToken: host.identityToken?.bind(undefined, options['oidc-audience']),
    onToken: addSecret,
    scratch,
    signal,
    log,
  })
  const sandbox = new Sandbox({ env: guardedEnv, checkout: workspace.checkout, untrusted, signal })
  return {
    options,
    host,
    deadline,
    scratch,
    redact,
    log,
    sink,
    workspace,
    checkout,
    untrusted,
    guardedEnv,
    federation,
    sandbox,
  }
}

/** Ends whatever is still going, and removes the temporary files. */
export function closeRuntime({ deadline, scratch, federation, sandbox }: Runtime): void {
  deadline.close()
  federation.close()
  sandbox.close()
  scratch.remove()
}
