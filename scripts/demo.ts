// Runs a suite and an evaluation in a scratch repository: on your credential if there is one, else on a scripted API.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { verdict } from '../__tests__/support/api.js'
import { Box, CLI, REAL_CLAUDE } from '../__tests__/support/box.js'
import { Project } from '../__tests__/support/repos.js'

const CHECKS = ['migration-safety', 'personal-data-in-logs', 'weakened-tests']
const MIGRATION = 'db/migrations/0042_rename_email.sql'
const MEANINGS = { 0: 'nothing was wrong', 5: 'something was blocked, or came out against its label' }

/** Stands in for a model. It knows a few words, so the evaluation has a miss to find. */
function scriptedJudge({ prompt }: { prompt: string }) {
  const isAboutMigrations = /migration/i.test(prompt.slice(prompt.lastIndexOf('Request:')))
  const [, quote] = /^\+(.*(?:rename|drop default|\btype bigint).*)$/im.exec(prompt) ?? []
  if (!isAboutMigrations || quote === undefined) return verdict('yes', 'Nothing in this change breaks the rule.')
  const path = /^\+\+\+ b\/(.*)$/m.exec(prompt)?.[1]
  const message = 'Add the new column first, and drop the old one in a later release.'
  return verdict('no', 'The previous release still reads that column.', [{ path, quote, message }])
}

const box = new Box()
const hasCredential = Boolean(process.env.ANTHROPIC_API_KEY || process.env.CLAUDE_CODE_OAUTH_TOKEN)

/** Runs clr where you can watch it, and says whether it reached its verdicts. */
async function show(heading: string, words: string[]) {
  console.log(`\n## ${heading}\n\n$ clr ${words.join(' ')}\n`)
  const args = [CLI, ...words, '--no-cache', '--max-budget-usd=2', '--claude-bin', REAL_CLAUDE]
  const env = hasCredential ? process.env : box.env
  const child = spawn(process.execPath, args, { cwd: box.work, env, stdio: ['ignore', 'inherit', 'inherit'] })
  const [code] = await once(child, 'exit')
  console.log(`\nclr exited with ${code}: ${MEANINGS[code] ?? 'there was no verdict'}.`)
  if (!(code in MEANINGS)) process.exitCode = 1
}

try {
  if (hasCredential) {
    console.log('Asking the model with your credential. Each of the two runs has a budget of $2.')
  } else {
    console.log('No ANTHROPIC_API_KEY: the real Claude Code runs, but every answer and cost below is SCRIPTED.')
    await box.api(scriptedJudge, { bills: true })
  }

  const project = new Project(box)
  await box.clr(['init', ...CHECKS], { cwd: project.author })
  project.commit({})
  project.clone()
  box.write(MIGRATION, 'ALTER TABLE users RENAME COLUMN email TO email_address;\n')

  await show('A suite of three checks judges a new migration', ['check'])
  await show('An evaluation tries one of them on its labelled cases', ['eval', 'migration-safety'])
} finally {
  await box.close()
}
