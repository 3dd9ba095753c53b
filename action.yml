# Written by "npm run generate" from src/options/table.ts and src/report/outputs.ts.
name: clr merge gate
description: Ask Claude Code a question about a change, and pass or fail the step on its answer.
branding:
  icon: check-square
  color: green
inputs:
  anthropic-api-key:
    description: An Anthropic API key.
  claude-code-oauth-token:
    description: A token from `claude setup-token`, in place of an API key.
  github-token:
    description: Fetches missing commits and posts the comment. Claude Code never gets it.
    default: ${{ github.token }}
  policy-token:
    description: Reads a private policy repository that `checks` names. The CLI reads CLR_POLICY_TOKEN.
  seal-key:
    description: A secret of 32 characters or more that seals stored verdicts. The CLI reads CLR_SEAL_KEY.
  checks:
    description: "Run check files: all, their names, a folder (written with a slash), or a policy as
      OWNER/REPO[/FOLDER]@REF. One item a line."
  message:
    description: The question or task. On the command line, the words that are not flags.
  expect:
    description: The valid answers, such as yes|no. Setting it makes the run a gate. One item a line. An empty value is an error.
    default: (not set)
  paths:
    description: Show only changed files that match; skip the run if none does. One item a line.
  exclude:
    description: Leave matching files out of the diff. A step’s globs add to a check’s own. One item a line.
  context:
    description: A tracked file of the team’s rules, such as a style guide, from the repository’s root. The base commit’s
      copy is used. A step’s files add to a check’s own. One item a line.
  model:
    description: The model. A full id is never swapped for an older one. Takes a model alias or id.
  votes:
    description: "Ask up to this many times, independently, and take the majority. Takes an odd number from 1 to 15. Default: 1."
  advisory:
    description: Report what would block, and never fail the step. Takes true, false, 1 or 0.
  override-by:
    description: "Who may lift a block with an approving review: write, maintain, admin, or a list of @logins. One item a line."
  comment:
    description: Keep one pull request comment up to date with the verdict. Takes true, false, 1 or 0.
  max-budget-usd:
    description: "The most to spend over all attempts, votes and checks. Takes an amount from 0.0001 to 1000000, such as
      2.50. Default: ci: 10."
  diff:
    description: "The change to show the model. Takes auto, none, a ref, A..B or A...B. Default: auto for checks, and in ci
      when expect is set; else none."
  split:
    description: "auto judges a change that is too large in parts. files judges each file by itself, and asks only about
      those that changed. Takes one of auto, never, files. Default: auto for a gate in ci, unless it has json-schema or
      every answer passes; else never."
  list:
    description: List the checks that the change triggers, as JSON, and run none. Takes true, false, 1 or 0.
  pass-on:
    description: "The answers that pass; * passes them all. One item a line. Default: local: every expected answer; ci: the
      first. An empty value is an error."
    default: (not set)
  expect-strategy:
    description: "After an invalid answer: fail, retry or default:VALUE. Takes fail, retry or default:VALUE. Default: fail."
  on-error:
    description: "warn exits 0 after an outage, a spent quota or a fork’s missing credential. Takes one of fail, warn.
      Default: fail."
  cache-dir:
    description: "Where verdicts are stored for reuse. Default: the user’s cache folder; in the Action, the job’s temporary folder."
  no-cache:
    description: Ask afresh, and store nothing. Takes true, false, 1 or 0.
  eval:
    description: Measure the checks on labelled cases and past changes, and judge no change. It has no variable. Takes true,
      false, 1 or 0.
  last:
    description: Evaluate on this many of the default branch’s newest changes too. Takes a whole number from 1 to 100000.
  repeat:
    description: "Ask about each case this many times, independently. Takes a whole number from 1 to 100. Default: 1."
  against:
    description: Also run this commit’s wording, and list the verdicts that differ. Takes a commit, branch or tag.
  case:
    description: "Evaluate only this case: a commit, or a range or patch that has a label. Takes a path."
  shard:
    description: Evaluate only share I of N of the cases. Takes a share such as 2/4.
  html:
    description: Write the evaluation as one web page to this file.
  federation-rule-id:
    description: Sign in with the job’s identity and no stored key, under this federation rule. Takes an id from the Claude Console.
  organization-id:
    description: The Anthropic organisation that has the federation rule. Takes an id from the Claude Console.
  service-account-id:
    description: The service account that the federation rule signs in as. Takes an id from the Claude Console.
  workspace-id:
    description: The workspace to bill, if the federation rule covers several. Takes an id from the Claude Console.
  oidc-audience:
    description: "The audience of the identity token that the Action asks GitHub for. Takes an audience with no spaces.
      Default: https://api.anthropic.com."
  message-file:
    description: Read the message from a file. On a pull request, the base commit’s copy is used.
  file:
    description: A text file to show the model as data; - is stdin. One item a line.
  no-stdin:
    description: Ignore piped input. Takes true, false, 1 or 0.
  system-prompt:
    description: Replace the system prompt.
  system-prompt-file:
    description: Read system-prompt from a file, as message-file does.
  append-system-prompt:
    description: Add to the system prompt.
  append-system-prompt-file:
    description: Read append-system-prompt from a file, as message-file does.
  no-ultrathink:
    description: 'Do not end the message with "ultrathink". Takes true, false, 1 or 0. Default: ci: true.'
  output-format:
    description: "Print Claude Code’s own format, or clr’s summary. Takes one of text, json, stream-json, summary. Default:
      summary, or text when output-style is raw."
  output-style:
    description: "What to print when output-format is not set. Takes one of summary, raw. Default: summary."
  summary-fields:
    description: "minimal, standard, full or a list of fields. One item a line. Default: standard."
  strip-fences:
    description: Take the answer out of the code fence around it. Takes true, false, 1 or 0.
  output-file:
    description: Also write what stdout gets to this file.
  report:
    description: Write the run as versioned JSON to this file.
  sarif:
    description: Write the findings as SARIF 2.1.0 to this file, for code scanning.
  fallback-model:
    description: The model to use when the first is overloaded. Takes a model alias or id.
  effort:
    description: How hard the model thinks. Takes one of low, medium, high, xhigh, max.
  verbose:
    description: Pass --verbose to Claude Code. Takes true, false, 1 or 0.
  json-schema:
    description: Require a reply that fits this JSON Schema. Its "answer" property is the answer. Takes a JSON object.
  mcp-config:
    description: MCP servers to start. One item a line.
  max-turns:
    description: The most turns in one attempt. Takes a whole number from 1 to 4294967295.
  tools:
    description: "The built-in tools on offer; none removes them all. One item a line. Default: ci: Read,Grep,Glob."
  allowed-tools:
    description: Tools to offer and permit, such as Edit or Bash(npm test). One item a line.
  disallowed-tools:
    description: Tools to deny. One item a line.
  add-dir:
    description: Another folder that tools may reach. One item a line.
  max-tokens:
    description: "Sent as CLAUDE_CODE_MAX_OUTPUT_TOKENS. Takes a whole number from 1 to 4294967295. Default: local: 200000."
  allowed-domains:
    description: Hosts that commands in the sandbox may reach, such as example.com or *.example.com. One item a line.
  no-sandbox:
    description: Run commands outside the sandbox, with the job’s credentials and network in reach. Takes true, false, 1 or 0.
  claude-bin:
    description: The Claude Code executable to run.
  claude-version:
    description: Run this version, installing it if need be. Takes a version such as 2.1.358, or latest.
  trust-repo:
    description: "Load the checkout’s and the user’s settings, hooks, MCP servers and CLAUDE.md. Takes true, false, 1 or 0.
      Default: local: true."
  profile:
    description: "The set of defaults. Takes one of local, ci. Default: local for the CLI; ci for the Action and for checks."
  print:
    description: "Answer once and exit. Takes true, false, 1 or 0. Default: on in ci, and whenever there is a message."
  dry-run:
    description: Print the command and run nothing. Takes true, false, 1 or 0.
  trace:
    description: Print the command to stderr, then run it. Takes true, false, 1 or 0.
  verbosity:
    description: "0 fatal errors only, 1 also why a gate blocked, 2 warnings, 3 progress, 4 and 5 trace. Takes a whole
      number from 0 to 5. Default: 3."
  timeout:
    description: "One deadline for the whole run; 0 for none. Takes a number of seconds up to 2000000. Default: ci: 900;
      none in interactive mode."
  max-sessions:
    description: "The most Claude Code sessions that your clr runs hold on this machine; 0 for no limit. Takes a whole
      number from 0 to 4294967295. Default: 30."
  dir:
    description: The folder Claude Code works in. Other paths still start from the current folder.
  subdir:
    description: Work in <dir>/-NAME, which has its own conversation; . is dir itself. Takes a name without slashes.
  session-dir:
    description: The folder that holds the conversation.
  no-skip-permissions:
    description: "Do not bypass Claude Code’s permission checks. Takes true, false, 1 or 0. Default: ci: true."
  no-effort-max:
    description: "Do not default to --effort max in print mode. Takes true, false, 1 or 0. Default: ci: true."
  no-chrome:
    description: Do not pass --chrome in interactive mode. Takes true, false, 1 or 0.
  keep-claudecode:
    description: Leave CLAUDECODE in the child’s environment. Takes true, false, 1 or 0.
  new-session:
    description: "Do not continue the last conversation. Takes true, false, 1 or 0. Default: on in ci unless session-dir is set."
  no-persist:
    description: "Do not save the conversation. Takes true, false, 1 or 0. Default: on in ci unless session-dir is set."
  commit:
    description: Work in a temporary copy of this commit. Paths then start from its root. Takes a commit, branch or tag.
  base:
    description: "The commit that message files, MCP files and checks are read from. Takes a commit, branch or tag. Default:
      the base of the pull request or merge group."
  pr-text:
    description: The pull request’s title and body, packed by the replay command. One item a line.
  cuts:
    description: Where the diff is cut into parts, as the replay command gives it. Takes the value from a replay command.
  retry-override:
    description: Retries for every error class, beating the class’s own. Takes a whole number from 0 to 255.
  retry-override-delay:
    description: Wait before each retry, beating the class’s own. Takes a number of seconds up to 2000000.
  retry-default:
    description: Retries for classes that have no count of their own. Takes a whole number from 0 to 255.
  retry-default-delay:
    description: Wait for classes that have no delay of their own. Takes a number of seconds up to 2000000.
  retry-on-transient:
    description: Retries after an error of class transient. Takes a whole number from 0 to 255.
  transient-delay:
    description: Wait before each retry of class transient. Takes a number of seconds up to 2000000.
  retry-on-account:
    description: Retries after an error of class account. Takes a whole number from 0 to 255.
  account-delay:
    description: Wait before each retry of class account. Takes a number of seconds up to 2000000.
  retry-on-auth:
    description: Retries after an error of class auth. Takes a whole number from 0 to 255.
  auth-delay:
    description: Wait before each retry of class auth. Takes a number of seconds up to 2000000.
  retry-on-service:
    description: Retries after an error of class service. Takes a whole number from 0 to 255.
  service-delay:
    description: Wait before each retry of class service. Takes a number of seconds up to 2000000.
  retry-on-process:
    description: Retries after an error of class process. Takes a whole number from 0 to 255.
  process-delay:
    description: Wait before each retry of class process. Takes a number of seconds up to 2000000.
  retry-on-validation:
    description: Retries after an error of class validation. Takes a whole number from 0 to 255.
  validation-delay:
    description: Wait before each retry of class validation. Takes a number of seconds up to 2000000.
  retry-on-runner:
    description: Retries after an error of class runner. Takes a whole number from 0 to 255.
  runner-delay:
    description: Wait before each retry of class runner. Takes a number of seconds up to 2000000.
  retry-on-unknown:
    description: Retries after an error of class unknown. Takes a whole number from 0 to 255.
  unknown-delay:
    description: Wait before each retry of class unknown. Takes a number of seconds up to 2000000.
outputs:
  outcome:
    description: pass, skipped, fail, invalid or error. With checks, the worst that blocks, or else the worst.
  waiver:
    description: "advisory, override or outage: why a fail, invalid or error does not fail the step. Otherwise empty."
  answer:
    description: The answer, spelled as in expect. Empty if there was no valid one.
  reason:
    description: The model’s reason, or what went wrong.
  findings:
    description: A JSON array of {check, path, line, message, severity}. If they pass 100,000 bytes, the last item says how
      many are left out.
  result:
    description: The reply, cut to 100,000 bytes.
  result-file:
    description: The path of a file that holds the whole reply.
  structured-output:
    description: The structured reply, as JSON. Past 100,000 bytes it is empty, with a warning, and result-file has it.
  results:
    description: "With checks: a JSON object of {outcome, answer, reason, waiver} by check name."
  checks:
    description: "With checks: a JSON array of the names of those that the change triggers."
  exit-code:
    description: The step’s exit code.
  error-class:
    description: transient, account, auth, service, process, validation, runner or unknown. Empty if there was no error.
  attempts:
    description: How many times Claude Code was started.
  cached:
    description: true if a stored verdict was reused and nothing was asked.
  model:
    description: The model that answered.
  num-turns:
    description: Turns, over all attempts.
  duration-ms:
    description: How long the run took.
  command:
    description: The command that repeats the run in a clone. With checks, it repeats the worst one.
  session-id:
    description: Claude Code’s session id.
  is-error:
    description: true if the run or Claude Code reported an error.
  subtype:
    description: The subtype of Claude Code’s result.
  input-tokens:
    description: Input tokens, over all attempts, without those written to or read from the prompt cache.
  cache-creation-input-tokens:
    description: Input tokens written to the API’s prompt cache.
  cache-read-input-tokens:
    description: Input tokens read from the API’s prompt cache, at a small part of the price.
  output-tokens:
    description: Output tokens, over all attempts.
  total-cost-usd:
    description: The cost that Claude Code reported, over all attempts.
runs:
  using: node24
  main: dist/action/index.js
