import { Fault } from '../../base/fault.js'
import { at, stringAt } from '../../base/json.js'
import { get, isNotFound, repositoryPath, type GitHub } from '../client.js'

/** From least to most. Each includes those before it. */
const ROLES = ['write', 'maintain', 'admin'] as const

type Role = (typeof ROLES)[number]

/** Who may override: whoever has the role, and, where logins are given, is one of them. */
export interface Overriders {
  role: Role
  logins: string[] | undefined
}

export function parseOverriders(overrideBy: readonly string[]): Overriders {
  const items = overrideBy.map((item) => item.trim().toLowerCase())
  const role = ROLES.find((name) => name === items[0])
  if (role !== undefined && items.length === 1) return { role, logins: undefined }
  if (items.every((item) => /^@[\w-]+$/.test(item))) {
    // A listed login needs write access too: its owner may have left, or given the name up.
    return { role: 'write', logins: items.map((item) => item.slice(1)) }
  }
  throw new Fault(
    `override-by: "${overrideBy.join(', ')}" is not understood. ` +
      'Give one of write, maintain and admin, or a list of @logins.',
  )
}

/** Why this person may not override, if they may not. */
export async function roleFlaw(
  github: GitHub,
  login: string,
  allowed: Overriders,
): Promise<string | undefined> {
  if (allowed.logins && !allowed.logins.includes(login.toLowerCase())) {
    return 'The reviewer is not listed in override-by.'
  }
  const role = await fetchRole(github, login)
  if (role !== undefined && ROLES.indexOf(role) >= ROLES.indexOf(allowed.role)) return undefined
  return `The reviewer does not have the ${allowed.role} role in this repository.`
}

async function fetchRole(github: GitHub, login: string): Promise<Role | undefined> {
  let access: unknown
  try {
    access = await get(
      github,
      `${repositoryPath(github)}/collaborators/${encodeURIComponent(login)}/permission`,
    )
  } catch (error) {
    if (isNotFound(error)) return undefined
    throw error
  }
  const permission = stringAt(access, 'permission')
  if (permission === 'admin') return 'admin'
  if (permission !== 'write') return undefined
  // `permission` calls a maintainer a writer, and `role_name` may be that of a custom role.
  const maintains =
    stringAt(access, 'role_name') === 'maintain' || at(access, 'user.permissions.maintain') === true
  return maintains ? 'maintain' : 'write'
}
