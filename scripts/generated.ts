// The files that are written from the parameter table.
import { stringify } from 'yaml'
import { describeDefault } from '../src/options/help.js'
import { SECRET_INPUTS } from '../src/options/inputs.js'
import { SUMMARY_FIELDS } from '../src/options/kinds.js'
import { GROUPS, PARAMETERS, type Parameter } from '../src/options/table.js'
import { OUTPUTS } from '../src/report/outputs.js'

const NOTICE = 'Written by "npm run generate" from src/options/table.ts and src/report/outputs.ts.'

function describeInput(parameter: Parameter): string {
  const { help, kind, local, ...rest } = parameter
  const fallback = describeDefault({ ...rest, help, kind, local: parameter.ci === undefined ? local : undefined })
  const form = kind.split
    ? 'One item a line.'
    : ['TEXT', 'PATH'].includes(kind.placeholder ?? '')
      ? ''
      : `Takes ${kind.accepts}.`
  return [help, form, fallback && `Default: ${fallback}.`].filter(Boolean).join(' ')
}

/** Inputs declare no default, which would reach the Action as if it had been typed and beat the CLR_ variables. */
function actionYaml(): string {
  const described = (texts: [string, string][]): Record<string, object> =>
    Object.fromEntries(texts.map(([name, description]) => [name, { description }]))
  const inputs = described([
    ...Object.entries(SECRET_INPUTS),
    ...[...PARAMETERS]
      .filter(([, { cliOnly }]) => !cliOnly)
      .map(([name, row]): [string, string] => [name, describeInput(row)]),
  ])
  const action = {
    name: 'clr merge gate',
    description: 'Ask Claude Code a question about a change, and pass or fail the step on its answer.',
    branding: { icon: 'check-square', color: 'green' },
    inputs: { ...inputs, 'github-token': { ...inputs['github-token'], default: '${{ github.token }}' } },
    outputs: described(Object.entries(OUTPUTS)),
    runs: { using: 'node24', main: 'dist/action/index.js' },
  }
  return `# ${NOTICE}\n${stringify(action, { lineWidth: 120 })}`
}

function table(columns: string[], rows: string[][]): string {
  const cell = (text: string): string =>
    text.replace(/[|<*]/g, (char) => (char === '|' || !text.startsWith('`') ? `\\${char}` : char))
  return [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.map(cell).join(' | ')} |`).join('\n')
}

function referencePage(): string {
  const named = (texts: Record<string, string>): string[][] =>
    Object.entries(texts).map(([name, text]) => [`\`${name}\``, text])
  const groups = Object.entries(GROUPS).map(([group, parameters]) => {
    const rows = Object.entries<Parameter>(parameters).map(([name, row]) => [
      `\`${name}\`${row.short ? ` (\`-${row.short}\`)` : ''}${row.inCheck ? ' †' : ''}`,
      row.kind.placeholder === undefined ? 'switch' : `\`${row.kind.placeholder}\`${row.kind.split ? ', list' : ''}`,
      describeDefault(row),
      row.help + (row.cliOnly ? ' CLI only.' : ''),
    ])
    return `### ${group}\n\n${table(['Name', 'Value', 'Default', 'Meaning'], rows)}`
  })
  return `<!-- ${NOTICE} -->

# Reference

## Parameters

Each parameter is a flag (\`--max-turns\`), a variable (\`CLR_MAX_TURNS\`) and an Action input (\`max-turns\`). A flag
or input beats a check's front matter, which beats the variable, which beats the profile's default. Empty means
unset. A switch also takes \`--name=false\`. A list accumulates over repeated flags; in an input or a variable, write
one item a line. A check file may set those marked †.

${groups.join('\n\n')}

The summary's fields are ${SUMMARY_FIELDS.map((field) => `\`${field}\``).join(', ')}. \`standard\` is the first seven;
\`minimal\` is \`subtype\`, \`is_error\` and \`total_cost_usd\`.

## Inputs without a flag

${table(['Input', 'Meaning'], named(SECRET_INPUTS))}

\`github-token\` defaults to the job's token. The CLI reads \`ANTHROPIC_API_KEY\`, \`CLAUDE_CODE_OAUTH_TOKEN\` and
\`GITHUB_TOKEN\`, or leaves it to Claude Code's own login.

## Step outputs

All are set on every outcome, before the step fails.

${table(['Output', 'Meaning'], named(OUTPUTS))}
`
}

export const GENERATED: Record<string, string> = { 'action.yml': actionYaml(), 'docs/reference.md': referencePage() }
