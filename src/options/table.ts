import { ERROR_CLASSES, type ErrorClass } from '../base/fault.js'
import { globs } from './globs.js'
import * as kind from './kinds.js'

export type Profile = 'local' | 'ci'

export interface Parameter {
  kind: kind.Kind<unknown>
  help: string
  /** The default in both profiles, written as a user would write it. */
  default?: string
  /** A profile's own default. */
  local?: string
  ci?: string
  /** Describes a default that depends on other parameters. Those are worked out in `derive.ts`. */
  derived?: string
  short?: string
  /** The Action has no such input. */
  cliOnly?: true
  /** A check file's front matter may set it. */
  inCheck?: true
  /**
   * It concerns this machine or this job and not the verdict, so the replay command leaves it out.
   */
  ambient?: true
}

const { text, path, toggle, seconds, oneOf, whole } = kind

const identifier = kind.matching('ID', 'an id from the Claude Console', /^[\w-]+$/)
const domains = kind.list(
  kind.matching(
    'HOST',
    'a host such as example.com or *.example.com, with no scheme or path',
    /^(\*\.(?=.*\.))?[a-z\d-]+(\.[a-z\d-]+)*$/i,
  ),
  (value) => value.split(/[,\s]/),
)

type RetryRow = { kind: kind.Kind<number>; help: string }

const classRetries = Object.fromEntries(
  ERROR_CLASSES.flatMap((name) => [
    [`retry-on-${name}`, { kind: whole(0, 255), help: `Retries after an error of class ${name}.` }],
    [`${name}-delay`, { kind: seconds, help: `Wait before each retry of class ${name}.` }],
  ]),
) as Record<`retry-on-${ErrorClass}` | `${ErrorClass}-delay`, RetryRow>

// prettier-ignore
export const GROUPS = {
  'Most used': {
    'checks': { kind: kind.checkNames, help: 'Run check files: all, their names, a folder (written with a slash), or a policy as OWNER/REPO[/FOLDER]@REF.' },
    'message': { kind: text, help: 'The question or task. On the command line, the words that are not flags.' },
    'expect': { kind: kind.answers, inCheck: true, help: 'The valid answers, such as yes|no. Setting it makes the run a gate.' },
    'paths': { kind: globs, inCheck: true, help: 'Show only changed files that match; skip the run if none does.' },
    'exclude': { kind: globs, inCheck: true, help: 'Leave matching files out of the diff. A step’s globs add to a check’s own.' },
    'context': { kind: kind.documents, inCheck: true, help: 'A tracked file of the team’s rules, such as a style guide, from the repository’s root. The base commit’s copy is used. A step’s files add to a check’s own.' },
    'model': { kind: kind.modelName, inCheck: true, help: 'The model. A full id is never swapped for an older one.' },
    'votes': { kind: kind.oddCount, default: '1', inCheck: true, help: 'Ask up to this many times, independently, and take the majority.' },
    'advisory': { kind: toggle, inCheck: true, help: 'Report what would block, and never fail the step.' },
    'override-by': { kind: kind.overriders, ambient: true, help: 'Who may lift a block with an approving review: write, maintain, admin, or a list of @logins.' },
    'comment': { kind: toggle, ambient: true, help: 'Keep one pull request comment up to date with the verdict.' },
    'max-budget-usd': { kind: kind.dollars, ci: '10', help: 'The most to spend over all attempts, votes and checks.' },
  },
  'The change': {
    'diff': { kind: { ...kind.revision, accepts: 'auto, none, a ref, A..B or A...B', placeholder: 'auto|none|REF|A..B' }, derived: 'auto for checks, and in ci when expect is set; else none', help: 'The change to show the model.' },
    'split': { kind: oneOf('auto', 'never', 'files'), inCheck: true, derived: 'auto for a gate in ci, unless it has json-schema or every answer passes; else never', help: 'auto judges a change that is too large in parts. files judges each file by itself, and asks only about those that changed.' },
    'list': { kind: toggle, ambient: true, help: 'List the checks that the change triggers, as JSON, and run none.' },
  },
  'The verdict': {
    'pass-on': { kind: kind.answers, inCheck: true, derived: 'local: every expected answer; ci: the first', help: 'The answers that pass; * passes them all.' },
    'expect-strategy': { kind: kind.strategy, default: 'fail', inCheck: true, help: 'After an invalid answer: fail, retry or default:VALUE.' },
    'on-error': { kind: oneOf('fail', 'warn'), default: 'fail', help: 'warn exits 0 after an outage, a spent quota or a fork’s missing credential.' },
    'cache-dir': { kind: path, ambient: true, derived: 'the user’s cache folder; in the Action, the job’s temporary folder', help: 'Where verdicts are stored for reuse.' },
    'no-cache': { kind: toggle, ambient: true, help: 'Ask afresh, and store nothing.' },
  },
  'Evaluation': {
    'eval': { kind: toggle, help: 'Measure the checks on labelled cases and past changes, and judge no change. It has no variable.' },
    'last': { kind: whole(1, 100_000), help: 'Evaluate on this many of the default branch’s newest changes too.' },
    'repeat': { kind: whole(1, 100), default: '1', help: 'Ask about each case this many times, independently.' },
    'against': { kind: kind.revision, help: 'Also run this commit’s wording, and list the verdicts that differ.' },
    'case': { kind: { ...path, placeholder: 'CASE' }, help: 'Evaluate only this case: a commit, or a range or patch that has a label.' },
    'shard': { kind: kind.matching('I/N', 'a share such as 2/4', /^[1-9]\d*\/[1-9]\d*$/), help: 'Evaluate only share I of N of the cases.' },
    'html': { kind: path, ambient: true, help: 'Write the evaluation as one web page to this file.' },
  },
  'Credentials': {
    'federation-rule-id': { kind: identifier, ambient: true, help: 'Sign in with the job’s identity and no stored key, under this federation rule.' },
    'organization-id': { kind: identifier, ambient: true, help: 'The Anthropic organisation that has the federation rule.' },
    'service-account-id': { kind: identifier, ambient: true, help: 'The service account that the federation rule signs in as.' },
    'workspace-id': { kind: identifier, ambient: true, help: 'The workspace to bill, if the federation rule covers several.' },
    'oidc-audience': { kind: kind.matching('AUDIENCE', 'an audience with no spaces', /^\S+$/), default: 'https://api.anthropic.com', ambient: true, help: 'The audience of the identity token that the Action asks GitHub for.' },
    'keyless': { kind: toggle, cliOnly: true, ambient: true, help: 'With clr init: write a workflow that needs no stored key.' },
  },
  'The prompt': {
    'message-file': { kind: path, help: 'Read the message from a file. On a pull request, the base commit’s copy is used.' },
    'file': { kind: kind.paths, help: 'A text file to show the model as data; - is stdin.' },
    'no-stdin': { kind: toggle, ambient: true, help: 'Ignore piped input.' },
    'system-prompt': { kind: text, help: 'Replace the system prompt.' },
    'system-prompt-file': { kind: path, help: 'Read system-prompt from a file, as message-file does.' },
    'append-system-prompt': { kind: text, help: 'Add to the system prompt.' },
    'append-system-prompt-file': { kind: path, help: 'Read append-system-prompt from a file, as message-file does.' },
    'no-ultrathink': { kind: toggle, ci: 'true', help: 'Do not end the message with "ultrathink".' },
  },
  'Output': {
    'output-format': { kind: oneOf('text', 'json', 'stream-json', 'summary'), derived: 'summary, or text when output-style is raw', help: 'Print Claude Code’s own format, or clr’s summary.' },
    'output-style': { kind: oneOf('summary', 'raw'), default: 'summary', help: 'What to print when output-format is not set.' },
    'summary-fields': { kind: kind.summaryFields, default: 'standard', help: 'minimal, standard, full or a list of fields.' },
    'strip-fences': { kind: toggle, help: 'Take the answer out of the code fence around it.' },
    'output-file': { kind: path, ambient: true, help: 'Also write what stdout gets to this file.' },
    'report': { kind: path, ambient: true, help: 'Write the run as versioned JSON to this file.' },
    'sarif': { kind: path, ambient: true, help: 'Write the findings as SARIF 2.1.0 to this file, for code scanning.' },
  },
  'The model and its tools': {
    'fallback-model': { kind: kind.modelName, help: 'The model to use when the first is overloaded.' },
    'effort': { kind: oneOf('low', 'medium', 'high', 'xhigh', 'max'), inCheck: true, help: 'How hard the model thinks.' },
    'verbose': { kind: toggle, help: 'Pass --verbose to Claude Code.' },
    'json-schema': { kind: kind.jsonObject, help: 'Require a reply that fits this JSON Schema. Its "answer" property is the answer.' },
    'mcp-config': { kind: kind.mcpConfigs, help: 'MCP servers to start.' },
    'max-turns': { kind: whole(1), inCheck: true, help: 'The most turns in one attempt.' },
    'tools': { kind: kind.toolNames, ci: 'Read,Grep,Glob', help: 'The built-in tools on offer; none removes them all.' },
    'allowed-tools': { kind: kind.toolRules, help: 'Tools to offer and permit, such as Edit or Bash(npm test).' },
    'disallowed-tools': { kind: kind.toolRules, help: 'Tools to deny.' },
    'add-dir': { kind: kind.paths, help: 'Another folder that tools may reach.' },
    'max-tokens': { kind: whole(1), local: '200000', help: 'Sent as CLAUDE_CODE_MAX_OUTPUT_TOKENS.' },
  },
  'Sandbox': {
    'allowed-domains': { kind: domains, help: 'Hosts that commands in the sandbox may reach, such as example.com or *.example.com.' },
    'no-sandbox': { kind: toggle, help: 'Run commands outside the sandbox, with the job’s credentials and network in reach.' },
  },
  'Claude Code': {
    'claude-bin': { kind: path, ambient: true, help: 'The Claude Code executable to run.' },
    'claude-version': { kind: kind.matching('VERSION', 'a version such as 2.1.358, or latest', /^(latest|\d+\.\d+\.\d+(-[\w.]+)?)$/), help: 'Run this version, installing it if need be.' },
    'trust-repo': { kind: toggle, local: 'true', help: 'Load the checkout’s and the user’s settings, hooks, MCP servers and CLAUDE.md.' },
  },
  'How it runs': {
    'profile': { kind: oneOf('local', 'ci'), derived: 'local for the CLI; ci for the Action and for checks', help: 'The set of defaults.' },
    'print': { kind: toggle, short: 'p', ambient: true, derived: 'on in ci, and whenever there is a message', help: 'Answer once and exit.' },
    'interactive': { kind: toggle, cliOnly: true, ambient: true, help: 'Hand the terminal to Claude Code, even with a message.' },
    'dry-run': { kind: toggle, ambient: true, help: 'Print the command and run nothing.' },
    'trace': { kind: toggle, ambient: true, help: 'Print the command to stderr, then run it.' },
    'verbosity': { kind: whole(0, 5), default: '3', ambient: true, help: '0 fatal errors only, 1 also why a gate blocked, 2 warnings, 3 progress, 4 and 5 trace.' },
    'timeout': { kind: seconds, local: '3600', ci: '900', derived: 'none in interactive mode', help: 'One deadline for the whole run; 0 for none.' },
    'max-sessions': { kind: whole(0), default: '30', ambient: true, help: 'The most Claude Code sessions that your clr runs hold on this machine; 0 for no limit.' },
  },
  'Folders': {
    'dir': { kind: path, help: 'The folder Claude Code works in. Other paths still start from the current folder.' },
    'subdir': { kind: kind.matching('NAME', 'a name without slashes', /^[^/\\]+$/), help: 'Work in <dir>/-NAME, which has its own conversation; . is dir itself.' },
    'session-dir': { kind: path, ambient: true, help: 'The folder that holds the conversation.' },
  },
  'Turning defaults off': {
    'no-skip-permissions': { kind: toggle, ci: 'true', help: 'Do not bypass Claude Code’s permission checks.' },
    'no-effort-max': { kind: toggle, ci: 'true', help: 'Do not default to --effort max in print mode.' },
    'no-chrome': { kind: toggle, help: 'Do not pass --chrome in interactive mode.' },
    'keep-claudecode': { kind: toggle, help: 'Leave CLAUDECODE in the child’s environment.' },
    'new-session': { kind: toggle, derived: 'on in ci unless session-dir is set', help: 'Do not continue the last conversation.' },
    'no-persist': { kind: toggle, derived: 'on in ci unless session-dir is set', help: 'Do not save the conversation.' },
  },
  'Repeating a run': {
    'commit': { kind: kind.revision, help: 'Work in a temporary copy of this commit. Paths then start from its root.' },
    'base': { kind: kind.revision, derived: 'the base of the pull request or merge group', help: 'The commit that message files, MCP files and checks are read from.' },
    'pr-text': { kind: kind.list(kind.matching('PACKED', 'the value from a replay command', /^[\w-]+$/), (value) => value.split(/\s/)), help: 'The pull request’s title and body, packed by the replay command.' },
    'cuts': { kind: kind.matching('N,N', 'the value from a replay command', /^\d+(,\d+)*$/), help: 'Where the diff is cut into parts, as the replay command gives it.' },
    'no-env': { kind: toggle, cliOnly: true, help: 'Ignore the CLR_ variables that set parameters.' },
  },
  'Retries': {
    'retry-override': { kind: whole(0, 255), help: 'Retries for every error class, beating the class’s own.' },
    'retry-override-delay': { kind: seconds, help: 'Wait before each retry, beating the class’s own.' },
    'retry-default': { kind: whole(0, 255), help: 'Retries for classes that have no count of their own.' },
    'retry-default-delay': { kind: seconds, help: 'Wait for classes that have no delay of their own.' },
    ...classRetries,
  },
} as const satisfies Record<string, Record<string, Parameter>>

type Intersect<Union> = (Union extends unknown ? (member: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never

type Table = Intersect<(typeof GROUPS)[keyof typeof GROUPS]>

export type Name = keyof Table

type ValueOf<Row> = Row extends { kind: kind.ListKind<infer Item> }
  ? Item[]
  : Row extends { kind: kind.Kind<infer Value> }
    ? [Value] extends [boolean]
      ? boolean
      : Row extends { default: string } | { local: string; ci: string }
        ? Value
        : Value | undefined
    : never

/** Every parameter as read: an unset list is empty and an unset switch is off. */
export type Values = { readonly [N in Name]: ValueOf<Table[N]> }

export const PARAMETERS = new Map(
  Object.values(GROUPS).flatMap((rows) => Object.entries(rows)),
) as Map<Name, Parameter>

export function isName(name: string): name is Name {
  return PARAMETERS.has(name as Name)
}

export function variableOf(name: Name): string {
  return `CLR_${name.toUpperCase().replaceAll('-', '_')}`
}
