import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { canReachModel, isOn } from '../auth/credentials.js'
import { sealingSecret } from '../auth/seal-key.js'
import { userCacheFolder, type Env } from '../base/environment.js'
import { codeOf, Fault, messageOf } from '../base/fault.js'
import type { Sealing } from '../runtime/asking.js'
import type { Runtime } from '../runtime/runtime.js'

/** A gate reuses a block that has no seal, and no such pass. Here that would skew every rate. */
export function sealingFor(runtime: Runtime): Sealing {
  return { secret: secretFor(runtime), reusesUnsealedBlocks: false }
}

function secretFor({ host, options }: Runtime): string | undefined {
  const { env, entry } = host
  const secret = sealingSecret(env)
  if (secret !== undefined || options['no-cache']) return secret
  if (entry === 'cli' && !isOn(env.CI)) return usersOwnKey(env)
  // With no credential at all, that is the error to report.
  if (!canReachModel(env)) return undefined
  throw new Fault(
    'This job has no credential that lasts, so its samples could not be reused. ' +
      'Set seal-key (CLR_SEAL_KEY) to a random secret, or set no-cache to pay for every run.',
  )
}

/** Made on first use, and kept outside the folder of the samples, which may be shared. */
function usersOwnKey(env: Env): string {
  const path = join(userCacheFolder(env), 'evaluation-key')
  try {
    mkdirSync(dirname(path), { recursive: true })
    if (!existsSync(path))
      writeFileSync(path, randomBytes(32).toString('hex'), { mode: 0o600, flag: 'wx' })
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') {
      throw new Fault(
        `The key for stored samples could not be saved: ${messageOf(error)}. Set CLR_SEAL_KEY.`,
      )
    }
  }
  const key = readFileSync(path, 'utf8').trim()
  if (key === '') throw new Fault(`${path} is empty. Delete it, and a new key is made.`)
  return key
}
