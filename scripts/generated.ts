// The files that are written from the parameter table.
import { stringify } from 'yaml'
import { describeDefault } from '../src/options/help.js'
import { MARKED_INPUTS, OMITTED, SECRET_INPUTS } from '../src/options/inputs.js'
import { isSwitch, SUMMARY_FIELDS, type Kind } from '../src/options/kinds.js'
import { GROUPS, PARAMETERS, type Parameter } from '../src/options/table.js'
import { OUTPUTS } from '../src/report/outputs.js'

const NOTICE = 'Written by "npm run generate" from src/options/table.ts and src/report/outputs.ts.'

interface Declaration {
  description: string
  default?: string
}

function describeInput(parameter: Parameter): string {
  // The Action starts in the ci profile, so a ci default makes the local one beside the point.
  const local = parameter.ci === undefined ? parameter.local : undefined
  const defaults = describeDefault({ ...parameter, local })
  const sentences = [parameter.help, describeForm(parameter.kind), defaults && `Default: ${defaults}.`]
  return sentences.filter(Boolean).join(' ')
}

function describeForm(kind: Kind<unknown>): string {
  if (kind.split) return 'One item a line.'
  if (kind.placeholder === 'TEXT' || kind.placeholder === 'PATH') return ''
  return `Takes ${kind.accepts}.`
}

function declare(descriptions: Record<string, string>): Record<string, Declaration> {
  return Object.fromEntries(Object.entries(descriptions).map(([name, description]) => [name, { description }]))
}

/** A real default would reach the Action as if it had been typed, and beat a check's front matter. */
function declareInputs(): Record<string, Declaration> {
  const inputs = declare(SECRET_INPUTS)
  inputs['github-token'] = { description: SECRET_INPUTS['github-token'], default: '${{ github.token }}' }
  for (const [name, parameter] of PARAMETERS) {
    if (parameter.cliOnly) continue
    const description = describeInput(parameter)
    inputs[name] = MARKED_INPUTS.includes(name)
      ? { description: `${description} An empty value is an error.`, default: OMITTED }
      : { description }
  }
  return inputs
}

function actionYaml(): string {
  const action = {
    name: 'clr merge gate',
    description: 'Ask Claude Code a question about a change, and pass or fail the step on its answer.',
    branding: { icon: 'check-square', color: 'green' },
    inputs: declareInputs(),
    outputs: declare(OUTPUTS),
    runs: { using: 'node24', main: 'dist/action/index.js' },
  }
  return `# ${NOTICE}\n${stringify(action, { lineWidth: 120 })}`
}

function table(columns: string[], rows: string[][]): string {
  const divider = columns.map(() => '---')
  const lines = [columns, divider, ...rows].map((cells) => `| ${cells.map(escapeCell).join(' | ')} |`)
  return lines.join('\n')
}

/** Inside a code span, only the table's own separator needs escaping. */
function escapeCell(text: string): string {
  const special = text.startsWith('`') ? /\|/g : /[|<*]/g
  return text.replace(special, '\\$&')
}

function namedRows(descriptions: Record<string, string>): string[][] {
  return Object.entries(descriptions).map(([name, description]) => [`\`${name}\``, description])
}

function parameterRow(name: string, parameter: Parameter): string[] {
  let title = `\`${name}\``
  if (parameter.short) title += ` (\`-${parameter.short}\`)`
  if (parameter.inCheck) title += ' †'
  const meaning = parameter.cliOnly ? `${parameter.help} CLI only.` : parameter.help
  return [title, describeValue(parameter.kind), describeDefault(parameter), meaning]
}

function describeValue(kind: Kind<unknown>): string {
  if (isSwitch(kind)) return 'switch'
  const placeholder = `\`${kind.placeholder}\``
  return kind.split ? `${placeholder}, list` : placeholder
}

function referencePage(): string {
  const groups = Object.entries(GROUPS).map(([group, parameters]) => {
    const rows = Object.entries<Parameter>(parameters).map(([name, row]) => parameterRow(name, row))
    return `### ${group}\n\n${table(['Name', 'Value', 'Default', 'Meaning'], rows)}`
  })
  return `<!-- ${NOTICE} -->

# Reference

## Parameters

Each parameter is a flag (\`--max-turns\`), a variable (\`CLR_MAX_TURNS\`) and an Action input (\`max-turns\`). A flag
or input beats a check's front matter, which beats the variable, which beats the profile's default. The Action reads
no such variable. A switch also takes \`--name=false\`. A list accumulates over repeated flags; in an input or a
variable, write one item a line. A check file may set those marked †.

Empty means unset, except where a mistyped variable could then let a change through: an empty \`expect\` or \`pass-on\`
in the Action or the \`ci\` profile is an error, and so is an empty \`checks\` with no message. To pass an optional value
on to the Action, write \`\${{ inputs.expect || '${OMITTED}' }}\`.

${groups.join('\n\n')}

The summary's fields are ${SUMMARY_FIELDS.map((field) => `\`${field}\``).join(', ')}. \`standard\` is the first seven;
\`minimal\` is \`subtype\`, \`is_error\` and \`total_cost_usd\`.

## Inputs without a flag

${table(['Input', 'Meaning'], namedRows(SECRET_INPUTS))}

\`github-token\` defaults to the job's token. The CLI reads \`ANTHROPIC_API_KEY\`, \`CLAUDE_CODE_OAUTH_TOKEN\` and
\`GITHUB_TOKEN\`, or leaves it to Claude Code's own login.

## Step outputs

All are set on every outcome, before the step fails.

${table(['Output', 'Meaning'], namedRows(OUTPUTS))}
`
}

export const GENERATED: Record<string, string> = { 'action.yml': actionYaml(), 'docs/reference.md': referencePage() }
