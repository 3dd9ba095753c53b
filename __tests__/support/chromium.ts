import which from 'which'
import type { Box } from './box.js'

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

/** Opens a file in a headless Chromium from PATH. */
export function chromium(box: Box, page: string, flags: string[]) {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const args = ['--headless', ...QUIET, ...asRoot, ...flags, `file://${page}`]
  return box.start(which.sync('chromium'), args, { env: { PATH: '/usr/bin:/bin' } })
}
