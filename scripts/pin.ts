// Copies the devDependency's version and checksums from the lock file to the pin that clr installs.
import { readFileSync, writeFileSync } from 'node:fs'

const PACKAGE = 'node_modules/@anthropic-ai/claude-code'
const packages: Record<string, { version: string; integrity: string }> = JSON.parse(
  readFileSync('package-lock.json', 'utf8'),
).packages
const platforms = Object.entries(packages)
  .filter(([name]) => name.startsWith(`${PACKAGE}-`))
  .map(([name, { integrity }]) => [name.slice(PACKAGE.length + 1), integrity])
const pin = { version: packages[PACKAGE].version, integrity: Object.fromEntries(platforms) }
writeFileSync('src/claude/install/pin.json', `${JSON.stringify(pin, null, 2)}\n`)
