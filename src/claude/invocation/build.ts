import type { Options } from '../../options/derive.js'
import { isInlineConfig } from '../../options/kinds.js'
import {
  allowsCacheMarks,
  environmentChange,
  type EnvironmentChange,
  type JobEnvironment,
} from './environment.js'
import type { Input, Prompt } from './prompt.js'
import { accessFlags } from './tools.js'

/** An argument that is `prefix` and the path of a temporary file that will hold `file`. */
export interface FileArgument {
  file: string
  prefix?: string
  /** The text may hold a token, so it is never printed. */
  secret?: boolean
}

export type Argument = string | { message: string } | FileArgument

export type WireFormat = 'text' | 'json' | 'stream-json'

/** One start of Claude Code: the value behind the dry run, the trace and the spawn. */
export interface Invocation extends EnvironmentChange {
  program: string
  args: Argument[]
  cwd: string
  stdin?: Input
  /** What the child prints. Undefined in interactive mode. */
  format?: WireFormat
}

export type Conversation =
  | { start: 'new'; id?: string }
  | { start: 'continue'; transcript: string }
  | { start: 'resume'; transcript: string }

/** What the options refer to, read and located. */
export interface Material {
  cwd: string
  prompt: Prompt | undefined
  /** The prompt holds text that is not the user's own. */
  hasData: boolean
  dataHasMention: boolean
  systemPrompt: string | undefined
  appendSystemPrompt: string | undefined
  schema: string | undefined
  addDirs: string[]
  /** Paths, or the JSON itself. */
  mcpConfigs: string[]
}

/** What all the invocations of one run have in common. */
export interface Setting extends JobEnvironment {
  /** The caller shows progress whatever the profile. */
  showsProgress: boolean
}

/** What differs from one attempt to the next. */
export interface Attempt {
  program: string
  conversation: Conversation
  budget: number | undefined
}

/**
 * Windows allows 32,766 characters for a whole command line, so longer texts travel another way
 * everywhere.
 */
const INLINE_BYTES = 8000

/** Claude Code runs these as its own commands even after `--`, unless a space follows. */
const SUBCOMMAND =
  /^(accept-program|agents|attach|auth|auto-mode|config|doctor|gateway|import|install|kill|logs|mcp|plugins?|purge|remote-control|respawn|rm|setup-token|stop|ultrareview|update|upgrade)$/

export function buildInvocation(
  options: Options,
  material: Material,
  setting: Setting,
  attempt: Attempt,
): Invocation {
  const { print } = options
  const { prompt, dataHasMention } = material
  const format = print ? wireFormat(options, setting) : undefined
  const stdin = print ? pipedInput(options, material, setting) : undefined
  const defaultEffort = print && !options['no-effort-max'] ? 'max' : undefined
  const args: Argument[] = [
    ...accessFlags(options),
    ...toggle('chrome', !print && !options['no-chrome']),
    ...flag('effort', options.effort ?? defaultEffort),
    ...flag('model', options.model),
    ...flag('fallback-model', options['fallback-model']),
    ...systemPromptFlags(material, attempt.conversation),
    ...material.addDirs.map((folder) => `--add-dir=${folder}`),
    ...material.mcpConfigs.map(mcpFlag),
    ...toggle('verbose', options.verbose || format === 'stream-json'),
  ]
  if (format) args.push(...printFlags(options, material, format, attempt.budget))
  args.push(...conversationFlags(attempt.conversation))
  if (prompt && !stdin) args.push(...messageArguments(prompt.own))
  const environment = environmentChange(options, setting, {
    dataHasMention,
    marked: stdin?.marked ?? false,
  })
  return { ...environment, program: attempt.program, args, cwd: material.cwd, stdin, format }
}

/**
 * Events show progress and tool use, and their last one holds all that `text` and `json` would
 * print.
 */
function wireFormat(options: Options, { showsProgress }: Setting): WireFormat {
  const asked = options['output-format']
  // Only events show a blocking answer that was taken back, or an answer that Claude Code drops at
  // its budget.
  const canBlock = options.expect.some((answer) => !options['pass-on'].includes(answer))
  const canLoseAnswer = asked === 'summary' && options['max-budget-usd'] !== undefined
  if (options.strictReplies || showsProgress || canBlock || canLoseAnswer) return 'stream-json'
  return asked === 'summary' ? 'json' : asked
}

/** The prompt, unless it can go on the command line. */
function pipedInput(
  options: Options,
  { prompt, hasData }: Material,
  { env }: Setting,
): Input | undefined {
  if (prompt === undefined) return undefined
  if (!options.literalPrompt && !hasData && fitsInline(prompt.own)) return undefined
  // A saved conversation would collect a mark with each run, and the API takes only four.
  const isOneOff = options['new-session'] && options['no-persist']
  return { ...prompt, marked: prompt.shared !== undefined && isOneOff && allowsCacheMarks(env) }
}

function toggle(name: string, enabled: boolean): string[] {
  return enabled ? [`--${name}`] : []
}

function fitsInline(text: string): boolean {
  return Buffer.byteLength(text) <= INLINE_BYTES && !text.includes('\0')
}

function flag(name: string, value: string | number | undefined): string[] {
  return value === undefined ? [] : [`--${name}`, String(value)]
}

/** A server's settings often hold a token, and anyone on the machine can read a command line. */
function mcpFlag(config: string): Argument {
  const prefix = '--mcp-config='
  return isInlineConfig(config) ? { file: config, prefix, secret: true } : prefix + config
}

function systemPromptFlags(material: Material, { start }: Conversation): Argument[] {
  const textFlag = (name: string, text: string | undefined): Argument[] =>
    text === undefined || fitsInline(text) ? flag(name, text) : [`--${name}-file`, { file: text }]
  const flags = [
    ...textFlag('system-prompt', material.systemPrompt),
    ...textFlag('append-system-prompt', material.appendSystemPrompt),
  ]
  // A continued conversation would otherwise keep its first system prompt and ignore this one.
  return flags.length > 0 && start !== 'new' ? [...flags, '--system-prompt-snapshot', 'off'] : flags
}

function printFlags(
  options: Options,
  material: Material,
  format: WireFormat,
  budget: number | undefined,
): string[] {
  const implied = options['output-style'] === 'raw' && format === 'text'
  const hasBlocks = material.prompt?.shared !== undefined
  return [
    '--print',
    ...flag('input-format', hasBlocks ? 'stream-json' : undefined),
    // These events show when the reply has begun, and so when the API's cache holds the shared
    // block.
    ...toggle('include-partial-messages', hasBlocks && options['output-format'] !== 'stream-json'),
    ...flag('output-format', implied ? undefined : format),
    ...flag('json-schema', material.schema),
    ...flag('max-turns', options['max-turns']),
    ...flag('max-budget-usd', budget),
    ...toggle('no-session-persistence', options['no-persist']),
  ]
}

function conversationFlags(conversation: Conversation): string[] {
  if (conversation.start === 'new') return flag('session-id', conversation.id)
  return conversation.start === 'continue' ? ['-c'] : flag('resume', conversation.transcript)
}

function messageArguments(prompt: string): Argument[] {
  const message = SUBCOMMAND.test(prompt) ? `${prompt} ` : prompt
  return prompt.startsWith('-') ? ['--', { message }] : [{ message }]
}
