import type { Options } from '../../options/derive.js'
import { isInlineConfig } from '../../options/kinds.js'
import { environmentChange, type EnvironmentChange, type EnvironmentFacts } from './environment.js'
import { defaultSystemPrompt, replySchema } from '../../plan/instructions.js'
import { accessFlags } from './tools.js'

/** A word as it is, a message, or `prefix` and the path of a temporary file that will hold `file`. */
export type Argument = string | { message: string } | { file: string; prefix?: string }

export type WireFormat = 'text' | 'json' | 'stream-json'

/** One start of Claude Code: the value behind the dry run, the trace and the spawn. */
export interface Invocation extends EnvironmentChange {
  program: string
  args: Argument[]
  cwd: string
  stdin?: string
  /** What the child prints. Undefined in interactive mode. */
  format?: WireFormat
}

export type Conversation =
  { start: 'new'; id?: string } | { start: 'continue'; transcript: string } | { start: 'resume'; transcript: string }

/** What the options refer to, read and located. */
export interface Material extends EnvironmentFacts {
  cwd: string
  prompt: string | undefined
  hasData: boolean
  systemPrompt: string | undefined
  appendSystemPrompt: string | undefined
  addDirs: string[]
  /** Paths, or the JSON itself. */
  mcpConfigs: string[]
  /** The caller shows progress whatever the profile. */
  live: boolean
}

/** What differs from one attempt to the next. */
export interface Attempt {
  program: string
  conversation: Conversation
  budget: number | undefined
}

/** Windows allows 32,766 characters for a whole command line, so longer texts travel another way everywhere. */
const INLINE_BYTES = 8000

/** Claude Code runs these as its own commands even after `--`, unless a space follows. */
const SUBCOMMAND =
  /^(accept-program|agents|attach|auth|auto-mode|config|doctor|gateway|import|install|kill|logs|mcp|plugins?|purge|remote-control|respawn|rm|setup-token|stop|ultrareview|update|upgrade)$/

export function buildInvocation(options: Options, material: Material, attempt: Attempt): Invocation {
  const { print } = options
  const { prompt } = material
  const format = print ? wireFormat(options, material.live) : undefined
  const piped = print && prompt !== undefined && (options.profile === 'ci' || material.hasData || !fitsInline(prompt))
  const args: Argument[] = [
    ...accessFlags(options),
    ...(print || options['no-chrome'] ? [] : ['--chrome']),
    ...flag('effort', options.effort ?? (print && !options['no-effort-max'] ? 'max' : undefined)),
    ...flag('model', options.model),
    ...flag('fallback-model', options['fallback-model']),
    ...systemPromptFlags(options, material, attempt.conversation),
    ...material.addDirs.map((folder) => `--add-dir=${folder}`),
    ...material.mcpConfigs.map(mcpFlag),
    ...(options.verbose || format === 'stream-json' ? ['--verbose'] : []),
    ...(format ? printFlags(options, format, attempt.budget) : []),
    ...conversationFlags(attempt.conversation),
    ...(prompt === undefined || piped ? [] : messageArguments(prompt)),
  ]
  const stdin = piped ? prompt : undefined
  return { ...environmentChange(options, material), program: attempt.program, args, cwd: material.cwd, stdin, format }
}

/** Events show progress and tool use, and their last one holds all that `text` and `json` would print. */
function wireFormat(options: Options, live: boolean): WireFormat {
  const asked = options['output-format']
  if (options.profile === 'ci' || live) return 'stream-json'
  return asked === 'summary' ? 'json' : asked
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
  return isInlineConfig(config) ? { file: config, prefix } : prefix + config
}

function systemPromptFlags(options: Options, material: Material, { start }: Conversation): Argument[] {
  const textFlag = (name: string, text: string | undefined): Argument[] =>
    text === undefined || fitsInline(text) ? flag(name, text) : [`--${name}-file`, { file: text }]
  const flags = [
    ...textFlag('system-prompt', material.systemPrompt ?? defaultSystemPrompt(options)),
    ...textFlag('append-system-prompt', material.appendSystemPrompt),
  ]
  // A continued conversation would otherwise keep its first system prompt and ignore this one.
  return flags.length > 0 && start !== 'new' ? [...flags, '--system-prompt-snapshot', 'off'] : flags
}

function printFlags(options: Options, format: WireFormat, budget: number | undefined): string[] {
  const implied = options['output-style'] === 'raw' && format === 'text'
  return [
    '--print',
    ...flag('output-format', implied ? undefined : format),
    ...flag('json-schema', replySchema(options)),
    ...flag('max-turns', options['max-turns']),
    ...flag('max-budget-usd', budget),
    ...(options['no-persist'] ? ['--no-session-persistence'] : []),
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
