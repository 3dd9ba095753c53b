// Rebuilds dist/ from nothing, since ncc leaves old chunks in place. A folder may be named in its stead.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { createRequire } from 'node:module'

const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js')
const target = process.argv[2] ?? 'dist'

rmSync(target, { recursive: true, force: true })
await Promise.all(
  ['action', 'cli'].map(async (entry) => {
    const args = [
      'build',
      `src/entries/${entry}/main.ts`,
      '-o',
      `${target}/${entry}`,
      '--license',
      'licenses.txt',
      '--no-cache',
      '--quiet',
    ]
    const [code] = (await once(spawn(process.execPath, [ncc, ...args], { stdio: 'inherit' }), 'exit')) as [number]
    if (code !== 0) process.exitCode = 1
  }),
)
