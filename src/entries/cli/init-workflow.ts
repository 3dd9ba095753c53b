export const GATE_WORKFLOW_FILE = '.github/workflows/clr.yml'

/** How the workflow signs in. */
interface SignIn {
  permissions: string[]
  inputs: string[]
  /** What the user must set up by hand. */
  steps: string[]
}

const WITH_KEY: SignIn = {
  permissions: [],
  inputs: ['anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}'],
  steps: [
    'Add the repository secret ANTHROPIC_API_KEY, for example with: gh secret set ANTHROPIC_API_KEY',
  ],
}

const KEYLESS: SignIn = {
  permissions: ['id-token: write # to sign in with no stored key'],
  inputs: [
    'federation-rule-id: ${{ vars.ANTHROPIC_FEDERATION_RULE_ID }}',
    'organization-id: ${{ vars.ANTHROPIC_ORGANIZATION_ID }}',
    'service-account-id: ${{ vars.ANTHROPIC_SERVICE_ACCOUNT_ID }}',
    'seal-key: ${{ secrets.CLR_SEAL_KEY }} # optional: with it, a pass is reused',
  ],
  steps: [
    'In the Claude Console, add a federation rule that trusts GitHub Actions for this repository.',
    'Add the repository variables ANTHROPIC_FEDERATION_RULE_ID, ANTHROPIC_ORGANIZATION_ID and\n' +
      '   ANTHROPIC_SERVICE_ACCOUNT_ID, for example with: gh variable set NAME',
    'To reuse passes, add a seal key: openssl rand -hex 32 | gh secret set CLR_SEAL_KEY',
  ],
}

const LAST_STEPS = [
  `In ${GATE_WORKFLOW_FILE}, replace org/clr-action with the repository that hosts clr for you.`,
  'Try the checks on your working tree with "clr check", and on your history with "clr eval --last 20".',
  'Commit the files. To watch a check before it blocks anyone, put "advisory: true" in its front matter.',
  'Make the status check "clr" required, in a ruleset for your default branch (Settings > Rules).',
]

function indented(lines: readonly string[], columns: number): string {
  return lines.map((line) => `${' '.repeat(columns)}${line}\n`).join('')
}

export function gateWorkflow(keyless: boolean): string {
  const { permissions, inputs } = keyless ? KEYLESS : WITH_KEY
  return `name: clr

on:
  pull_request:
    # A new base branch is an edit, and it changes what would be merged.
    types: [opened, synchronize, reopened, edited]
  merge_group:

permissions:
  contents: read
  pull-requests: write # to comment, and to read the reviews that override a check
${indented(permissions, 2)}
jobs:
  clr:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: org/clr-action@v1
        with:
${indented([...inputs, 'checks: all', 'comment: true', 'override-by: write'], 10)}`
}

export function stepsLeft(keyless: boolean): string {
  const steps = [...(keyless ? KEYLESS : WITH_KEY).steps, ...LAST_STEPS]
  return `\nThese steps are left:\n${steps.map((step, index) => `${index + 1}. ${step}\n`).join('')}`
}
