// Claude Code passes over a tool name that it does not know, letter case included, without a word.
// A slip would leave the judge without a tool, or leave a denied tool on offer.
import { didYouMean } from './suggest.js'

/** Claude Code's built-in tools. Some exist only on one platform, plan or mode. */
export const BUILT_IN_TOOLS = `
  Agent Artifact AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree
  ExitPlanMode ExitWorktree Glob Grep ListAgents ListMcpResourcesTool LSP Monitor NotebookEdit
  PowerShell PushNotification Read ReadMcpResourceDirTool ReadMcpResourceTool ReadNotifications
  RefreshMcpTools RemoteTrigger ReportFindings ScheduleWakeup SendMessage SendUserFile Skill
  StructuredOutput Task TaskCreate TaskGet TaskList TaskOutput TaskStop TaskUpdate TodoWrite
  ToolSearch WebFetch WebSearch Workflow Write`
  .trim()
  .split(/\s+/)

/** Tools of earlier versions. They do no harm in a rule, but can no longer be offered. */
const FORMER_TOOLS = [
  'BashOutput',
  'KillBash',
  'KillShell',
  'LS',
  'MultiEdit',
  'NotebookRead',
  'SlashCommand',
]

const WHOLE_SETS = ['none', 'default']
const MCP_PREFIX = 'mcp__'
const RULE = /^([\w*][\w*.-]*)(\(.*\))?$/

/** A tool to offer, spelled as Claude Code needs it. A rule or a wildcard would offer nothing. */
export function parseToolName(typed: string): string | undefined {
  if (!/^[\w.*-]+$/.test(typed)) return undefined
  return mcpName(typed) ?? spelledAsIn([...BUILT_IN_TOOLS, ...WHOLE_SETS], typed)
}

/**
 * A tool, a wildcard such as Web*, or a rule such as Bash(npm test), with the name spelled right.
 */
export function parseToolRule(typed: string): string | undefined {
  const [, name, specifier = ''] = RULE.exec(typed) ?? []
  if (name === undefined) return undefined
  const isWildcard = name.includes('*') && /^[A-Z*]/.test(name)
  const known = parseToolName(name) ?? spelledAsIn(FORMER_TOOLS, name)
  if (known !== undefined) return known + specifier
  return isWildcard ? typed : undefined
}

export function suggestTool(typed: string): string {
  const name = typed.replace(/\(.*/s, '')
  return spelledAsIn(BUILT_IN_TOOLS, name) ? '' : didYouMean(name, BUILT_IN_TOOLS)
}

/** Only the server knows its tools, so what follows the prefix is taken as typed. */
function mcpName(typed: string): string | undefined {
  if (!typed.toLowerCase().startsWith(MCP_PREFIX)) return undefined
  return MCP_PREFIX + typed.slice(MCP_PREFIX.length)
}

function spelledAsIn(names: readonly string[], typed: string): string | undefined {
  return names.find((name) => name.toLowerCase() === typed.toLowerCase())
}
