// Puts the ask phase together for one run.
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Asker } from '../ask/asker.js'
import { Archive } from '../ask/cache/archive.js'
import { Witness } from '../ask/cache/evidence.js'
import { FileResults } from '../ask/cache/file-results.js'
import { Records } from '../ask/cache/records.js'
import { actionsStore, folderStore, type Store } from '../ask/cache/store.js'
import { TreeHasher } from '../ask/cache/tree.js'
import { VerdictCache } from '../ask/cache/verdict-cache.js'
import { Launcher } from '../ask/launcher.js'
import { Sender } from '../ask/sender.js'
import { canReachModel } from '../auth/credentials.js'
import { credentialFiles } from '../auth/credential-files.js'
import { sealingSecret } from '../auth/seal-key.js'
import { userCacheFolder } from '../base/environment.js'
import { Fault } from '../base/fault.js'
import { once } from '../base/once.js'
import { locateClaude } from '../claude/install/locate.js'
import { findCacheService } from '../github/cache-service.js'
import { withAnswerStripped } from '../report/terminal.js'
import type { Runtime } from './runtime.js'

export interface Asking {
  asker: Asker
  /** Why verdicts could not be stored. It fills up as they are asked for. */
  storageProblems: ReadonlySet<string>
}

export interface Sealing {
  /** What stored verdicts are sealed with. */
  secret: string | undefined
  /**
   * Blocks that have no seal are reused too, so that a new credential gives a blocked change no
   * second try.
   */
  reusesUnsealedBlocks: boolean
}

export function createLauncher(runtime: Runtime): Launcher {
  const { options, host, guardedEnv, untrusted, deadline, log, workspace, scratch, redact } =
    runtime
  const { env, cwd, githubToken } = host
  const machine = {
    env: guardedEnv,
    cwd,
    untrusted,
    signal: deadline.signal,
    onProgress: log.progress,
  }
  const sessionDir = options['session-dir']
  return new Launcher({
    setting: { env, guardedEnv, githubToken, showsProgress: host.entry === 'action' },
    claude: once(() => locateClaude(options, machine)),
    sessionDir: () => sessionDir && workspace.target('session-dir', sessionDir),
    federation: runtime.federation,
    sandbox: runtime.sandbox,
    scratch,
    redact,
    cwd,
  })
}

export function createAsking(runtime: Runtime, sealing: Sealing = usualSealing(runtime)): Asking {
  const { options, host, log, sink, deadline } = runtime
  const launcher = createLauncher(runtime)
  const relaysEvents = options['output-format'] === 'stream-json'
  const relay = relaysEvents
    ? (text: string) => sink.write(withAnswerStripped(text, options))
    : undefined
  const archive = new Archive({
    stores: openStores(runtime),
    secret: sealing.secret,
    claudeVersion: async () => (await launcher.setup.claude()).version(),
    signal: deadline.signal,
    log,
  })
  const hasher = new TreeHasher(deadline.signal, credentialFiles(host.env))
  const records = new Records(archive, new Witness(hasher), !sealing.reusesUnsealedBlocks)
  const asker = new Asker({
    sender: new Sender(options, launcher, { log, relay, yieldTerminal: host.yieldTerminal }),
    cache: new VerdictCache(records, launcher, log),
    fileResults: new FileResults(records, launcher.setup.setting),
    requireCredential: () => requireCredential(runtime),
  })
  return { asker, storageProblems: archive.problems }
}

function usualSealing({ host }: Runtime): Sealing {
  return { secret: sealingSecret(host.env), reusesUnsealedBlocks: true }
}

function openStores({ options, host, workspace, deadline }: Runtime): Store[] {
  const { env, entry } = host
  const typed = options['cache-dir']
  const usual =
    entry === 'action' ? join(env.RUNNER_TEMP || tmpdir(), 'clr-action') : userCacheFolder(env)
  const folder = folderStore(
    typed === undefined ? join(usual, 'verdicts') : workspace.target('cache-dir', typed),
  )
  const service = entry === 'action' ? findCacheService(env) : undefined
  return service ? [folder, actionsStore(service, deadline.signal)] : [folder]
}

/**
 * On a laptop Claude Code may have a login of its own. A job has only what the workflow gives it.
 */
function requireCredential({ host, checkout, federation }: Runtime): void {
  if (host.entry !== 'action') {
    if (!federation.lacksToken) return
    const advice =
      "Set ANTHROPIC_IDENTITY_TOKEN_FILE to a file that holds the job's token, or use the Action."
    throw new Fault(`federation-rule-id needs an identity token. ${advice}`, { errorClass: 'auth' })
  }
  if (canReachModel(host.env) && !federation.lacksToken) return
  const event = checkout.trigger.event()
  if (event?.kind === 'pull_request' && event.withoutSecrets) {
    const problem =
      'There is no credential: GitHub gives no secrets to a pull request from a fork or from Dependabot.'
    const advice =
      'A maintainer can push it to a branch here, or on-error: warn lets it through unjudged.'
    throw new Fault(`${problem} ${advice}`, { errorClass: 'auth', unreachable: true })
  }
  if (federation.lacksToken) {
    const advice = 'Add "id-token: write" to the permissions of the workflow or the job.'
    throw new Fault(`GitHub gives this job no identity token. ${advice}`, { errorClass: 'auth' })
  }
  const advice =
    'Set the anthropic-api-key or claude-code-oauth-token input, and check that its secret exists. ' +
    'With no stored key, check that federation-rule-id has a value.'
  throw new Fault(`There is no credential. ${advice}`, { errorClass: 'auth' })
}
