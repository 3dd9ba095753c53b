import type { Env } from '../base/environment.js'
import { Fault } from '../base/fault.js'
import { stableCredential } from './credentials.js'
import { ownSecret } from './secret-inputs.js'

/** Whoever can read a stored verdict can try guesses against its seal for as long as they like. */
const SHORTEST_SEAL_KEY = 32

/**
 * What stored verdicts are sealed with: seal-key, else a model credential that is the same in every
 * job.
 */
export function sealingSecret(env: Env): string | undefined {
  return ownSecret(env, 'seal-key') ?? stableCredential(env)
}

export function refuseShortSealKey(env: Env): void {
  const key = ownSecret(env, 'seal-key')
  if (key === undefined || key.length >= SHORTEST_SEAL_KEY) return
  throw new Fault(
    `seal-key (CLR_SEAL_KEY) must have at least ${SHORTEST_SEAL_KEY} characters. Make one with: openssl rand -hex 32`,
  )
}
