// Runs one gate on a sample migration: on your credential if there is one, else on a scripted API.
import { verdict } from '../__tests__/support/api.js'
import { Box, CLI, GATE, REAL_CLAUDE } from '../__tests__/support/box.js'
import { spawn } from 'node:child_process'
import { once } from 'node:events'

const FILE = 'db/migrations/0042_rename_email.sql'
const QUESTION = 'Can this migration run while the previous release is still live?'
const REASON = 'Renaming users.email breaks the previous release, which still reads that column.'

const box = new Box()
box.write(FILE, 'ALTER TABLE users RENAME COLUMN email TO email_address;\n')
const own = Boolean(process.env.ANTHROPIC_API_KEY || process.env.CLAUDE_CODE_OAUTH_TOKEN)
if (own) console.log('Asking the model with your credential.')
else {
  console.log(
    'No ANTHROPIC_API_KEY: the real Claude Code runs, but the answer below is SCRIPTED and no model is asked.',
  )
  await box.api(
    verdict('no', REASON, [
      { path: FILE, line: 1, message: 'Add the new column first, and drop the old one in a later release.' },
    ]),
  )
}

console.log(`\n$ clr --profile ci --expect 'yes|no' --file ${FILE} '${QUESTION}'\n`)
const args = [CLI, ...GATE, '--no-cache', '--claude-bin', REAL_CLAUDE, '--file', FILE, QUESTION]
const child = spawn(process.execPath, args, {
  cwd: box.work,
  env: own ? process.env : box.env,
  stdio: ['ignore', 'inherit', 'inherit'],
})
const [code] = await once(child, 'exit')
await box.close()
const meaning = { 0: 'the gate passed it', 5: 'the gate blocked it' }[code]
console.log(`\nclr exited with ${code}: ${meaning ?? 'there was no verdict'}.`)
process.exitCode = meaning ? 0 : 1
