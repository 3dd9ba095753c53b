// Reads what a run is about: its subject and its questions.
import { ownSecret } from '../auth/secret-inputs.js'
import { Fault } from '../base/fault.js'
import type { Layers } from '../checks/check.js'
import { loadChecks } from '../checks/load.js'
import type { GitContext } from '../git/git.js'
import { ignoredVariables } from '../options/inputs.js'
import { isGate } from '../options/derive.js'
import type { Settings } from '../options/resolve.js'
import { questionOf, readInstructions, type Question } from '../plan/question.js'
import { judgesSomething, readSubject, type Subject } from '../plan/subject.js'
import { readStdin } from '../workspace/stdin.js'
import type { Runtime } from './runtime.js'

export async function load(
  runtime: Runtime,
  settings: Settings,
  layers: Layers,
): Promise<{ subject: Subject; questions: Question[] }> {
  const { options, workspace, checkout, redact } = runtime
  warnOfIgnoredVariables(runtime)
  if (options.diff === 'auto') await checkout.trigger.settle()
  if (options.commit !== undefined) workspace.copy = await (await checkout.repository()).copy()
  const questions = await loadQuestions(runtime, settings, layers)
  const subject = await readSubject(options, {
    workspace,
    checkout,
    redact,
    piped: await readPiped(runtime),
  })
  refuseLoneEmptyPipe(runtime, subject)
  refuseMissingMessage(runtime, subject, questions)
  await refuseUselessGlobs(runtime, subject, questions)
  return { subject, questions }
}

export async function loadQuestions(
  runtime: Runtime,
  settings: Settings,
  layers: Layers,
): Promise<Question[]> {
  const { options, workspace, checkout } = runtime
  const instructions = await readInstructions(options, checkout)
  if (options.checks.length === 0) return [{ ...instructions, ...settings }]
  const checks = await loadChecks(options.checks, {
    layers,
    workspace,
    checkout,
    policyContext: () => policyContext(runtime),
  })
  return checks.map((check) => questionOf(check, instructions))
}

function policyContext({ host, guardedEnv, scratch, deadline }: Runtime): GitContext {
  const token = ownSecret(host.env, 'policy-token') ?? host.githubToken
  return {
    root: scratch.folder(),
    env: guardedEnv,
    token,
    signal: deadline.signal,
    offline: false,
    disposable: true,
  }
}

function warnOfIgnoredVariables({ host, log }: Runtime): void {
  const ignored = host.entry === 'action' ? ignoredVariables(host.env) : []
  if (ignored.length > 0)
    log.warning(
      `Ignoring ${ignored.join(', ')}: the Action takes its parameters from "with:" alone.`,
    )
}

function readsStdin({ options, host }: Runtime): boolean {
  if (!options.print || options['no-stdin']) return false
  // A dry run waits for nothing, and only a file is sure to end.
  if (options['dry-run'] && host.stdin.kind !== 'file') return false
  // In a git hook, which is where checks often run, stdin is git's and not the user's.
  return options.file.includes('-') || options.checks.length === 0
}

async function readPiped(runtime: Runtime): Promise<Buffer | undefined> {
  const { options, host, deadline, log } = runtime
  if (!readsStdin(runtime)) return undefined
  const asked = options.file.includes('-')
  if (asked && host.entry === 'action') {
    throw new Fault('file: - is stdin, and an Action has none. Write the text to a file first.')
  }
  return readStdin(host.stdin, asked, deadline, log)
}

/**
 * Nothing can tell for sure whether the user made an empty pipe or a runner did. With nothing else
 * to judge, it fails.
 */
function refuseLoneEmptyPipe(runtime: Runtime, { change, data }: Subject): void {
  const { options, host } = runtime
  const hasNothingElse = options.judgesChanges && isGate(options) && !change && data.length === 0
  if (hasNothingElse && host.stdin.kind === 'pipe' && readsStdin(runtime)) {
    const advice = 'Check what feeds stdin, or use --no-stdin to ask about the files as they are.'
    throw new Fault(`Nothing came down the pipe, and there is no diff or file to judge. ${advice}`)
  }
}

/**
 * Without a terminal Claude Code has no interactive mode to fall back on, and a gate would pass
 * unjudged.
 */
function refuseMissingMessage(
  { options, host }: Runtime,
  subject: Subject,
  questions: readonly Question[],
): void {
  const hasPrompt =
    subject.change !== undefined ||
    subject.data.length > 0 ||
    questions.every(({ text }) => text !== undefined)
  const isStrandedGate =
    judgesSomething(options) && !options.interactive && host.stdin.kind !== 'terminal'
  if (!hasPrompt && !options['dry-run'] && (options.print || isStrandedGate)) {
    throw new Fault('There is no message. Give one, or set message-file.')
  }
}

async function refuseUselessGlobs(
  runtime: Runtime,
  { change }: Subject,
  questions: readonly Question[],
): Promise<void> {
  const root = runtime.workspace.checkout
  const globs = questions.flatMap(({ options }) => [...options.paths, ...options.exclude])
  const absolute = globs.find((glob) => root !== undefined && glob.startsWith(`${root}/`))
  if (absolute)
    throw new Fault(
      `${absolute} would match nothing: paths and exclude start from the repository's root.`,
    )

  if (
    change ||
    questions.every(({ options }) => options.paths.length === 0) ||
    (await lacksCommits(runtime))
  )
    return
  const { name } = runtime.checkout.trigger
  const cause = name ? `a ${name} event describes no change` : 'there is no GitHub event here'
  throw new Fault(`paths narrows the diff, and there is none: ${cause}. Set diff to a ref or A..B.`)
}

async function lacksCommits({ options, checkout }: Runtime): Promise<boolean> {
  return options['dry-run'] && ((await checkout.repositoryIfAny())?.incomplete ?? false)
}

/** What a dry run leaves out, as comments for its script. */
export async function describeDryRunGaps(runtime: Runtime): Promise<string> {
  const { options, host } = runtime
  const { kind } = host.stdin
  const gaps: string[] = []
  const wouldReadStdin =
    options.print &&
    !options['no-stdin'] &&
    kind !== 'file' &&
    (kind === 'pipe' || options.file.includes('-'))
  if (wouldReadStdin)
    gaps.push('A dry run does not wait for stdin. A real run adds it to the prompt.')
  if (await lacksCommits(runtime)) {
    gaps.push(
      'A dry run fetches nothing. A real run fetches the base, and adds the diff to the prompt.',
    )
  }
  if (options.commit !== undefined)
    gaps.push('A real run makes the temporary copy that this command works in.')
  return gaps.map((gap) => `# ${gap}\n`).join('')
}
