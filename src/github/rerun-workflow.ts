import { posix } from 'node:path'
import { Fault } from '../base/fault.js'

// Nothing from the event is written into the script: it all arrives in variables.
const SCRIPT = `api="$GITHUB_API_URL/repos/$GITHUB_REPOSITORY"

if [ "$FROM_FORK" = true ]; then
  echo "::notice::A fork's pull request gets a read-only token. Re-run $GATE by hand."
  exit 0
fi

permission=$(gh api "$api/collaborators/$REVIEWER/permission" --jq .permission)
if [ "$permission" != write ] && [ "$permission" != admin ]; then
  echo "The reviewer has no write access, so the review changes nothing."
  exit 0
fi

if [ "$REVIEW" = "submitted changes_requested" ]; then
  overrides=$(gh api --paginate "$api/pulls/$NUMBER/reviews" --jq \\
    '.[] | select(.user.login == env.REVIEWER and (.body // "" | test("clr-override"; "i"))) | .id')
  if [ -z "$overrides" ]; then
    echo "The reviewer has no override to withdraw."
    exit 0
  fi
fi

run=$(gh api "$api/actions/workflows/$GATE/runs?head_sha=$HEAD_SHA&per_page=100" --jq \\
  '[.workflow_runs[] | select(.event == "pull_request" or .event == "pull_request_target") | .id] | max // empty')
if [ -z "$run" ]; then
  echo "::notice::$GATE has not run on this commit. It reads the reviews when it does."
  exit 0
fi

# Another review may start the run again between our look and our request.
for _ in 1 2 3; do
  # A run in progress may have read the reviews already, and cannot be repeated until it ends.
  while true; do
    state=$(gh api "$api/actions/runs/$run" --jq '.status + " " + (.conclusion // "")')
    [[ "$state" == completed* ]] && break
    sleep 15
  done

  if [ "$REVIEW" != "submitted approved" ]; then
    request=rerun # An override may be gone, so a job that passed must look again.
  elif [ "$state" = "completed success" ]; then
    echo "The gate has passed already."
    exit 0
  else
    request=rerun-failed-jobs
  fi
  gh api --method POST --silent "$api/actions/runs/$run/$request" && exit 0
  sleep 15
done
echo "::error::Run $run could not be started again. Re-run it by hand, or push if it is over 30 days old."
exit 1`

/** The workflow that runs the gate again when a review gives an override or takes one back. */
export function rerunWorkflow(gateWorkflowFile: string): string {
  const gate = posix.basename(gateWorkflowFile)
  if (!/^[\w.-]+\.ya?ml$/.test(gate)) {
    throw new Fault(
      `${gateWorkflowFile}: name the workflow with letters, digits, dots and dashes, and .yml.`,
    )
  }
  return `# Runs ${gate} again when a review gives an override or takes one back.
# The gate itself decides whether the override counts.
name: clr override

on:
  pull_request_review:
    types: [submitted, edited, dismissed]

permissions:
  actions: write
  pull-requests: read

jobs:
  rerun:
    if: >-
      github.event.action == 'submitted' && github.event.review.state == 'approved'
      && contains(github.event.review.body, 'clr-override')
      || github.event.action == 'submitted' && github.event.review.state == 'changes_requested'
      || github.event.action == 'dismissed' && contains(github.event.review.body, 'clr-override')
      || github.event.action == 'edited' && contains(github.event.changes.body.from, 'clr-override')
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - name: Run the gate again
        shell: bash
        env:
          GATE: ${gate}
          GH_TOKEN: \${{ github.token }}
          GH_ENTERPRISE_TOKEN: \${{ github.token }}
          NUMBER: \${{ github.event.pull_request.number }}
          HEAD_SHA: \${{ github.event.pull_request.head.sha }}
          FROM_FORK: \${{ github.event.pull_request.head.repo.full_name != github.repository }}
          REVIEWER: \${{ github.event.review.user.login }}
          REVIEW: \${{ github.event.action }} \${{ github.event.review.state }}
        run: |
${SCRIPT.replace(/^(?=.)/gm, ' '.repeat(10))}
`
}
