import type { Profile } from './table.js'

/** What a profile turns on, beyond the defaults in the parameter table. */
export interface Capabilities {
  /**
   * Nobody is watching: there is no interactive mode, permission prompt, update or saved
   * conversation.
   */
  unattended: boolean
  /** Claude Code is kept from the runner's tokens and from .git. */
  guardsSecrets: boolean
  /** The prompt is only text. An @path attaches nothing, and a leading / runs no command. */
  literalPrompt: boolean
  /** A gate judges the event's change, and gets a reason and findings with its answer. */
  judgesChanges: boolean
  /** Only a whole, successful result counts as a reply. */
  strictReplies: boolean
}

function all(enabled: boolean): Capabilities {
  return {
    unattended: enabled,
    guardsSecrets: enabled,
    literalPrompt: enabled,
    judgesChanges: enabled,
    strictReplies: enabled,
  }
}

export const CAPABILITIES: Record<Profile, Capabilities> = { local: all(false), ci: all(true) }
