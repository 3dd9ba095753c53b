import { secretsOf } from '../auth/credentials.js'
import { redactor } from '../auth/redact.js'
import { asFault } from '../base/fault.js'
import { failedRun, type Work } from '../report/run.js'
import type { Policy } from '../verdict/decide.js'
import type { Host } from './host.js'

/**
 * A run that ended in an error. It may have had no runtime yet, so its secrets come from the host.
 */
export function failureOf(error: unknown, host: Host, policy: Policy): Work {
  const fault = asFault(error)
  const message = redactor(secretsOf(host.env, host.githubToken))(fault.message)
  return failedRun(fault.amend({}, message), policy)
}
