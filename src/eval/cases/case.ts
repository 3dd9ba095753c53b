export interface Label {
  should: 'pass' | 'block'
  note: string | undefined
}

/** One change to judge. */
export interface Case {
  /** As the `case` parameter names it: a commit's id, FROM..TO, or a patch's path. */
  id: string
  kind: 'commit' | 'range' | 'patch'
  /** Commits, or for the end of a patch a tree. */
  from: string
  to: string
  /** A commit's message. */
  message: string
  /**
   * The message could give a label away, so the judge was not shown it. Known once the case is
   * staged.
   */
  messageWithheld: boolean
  /**
   * Every check is asked about a change from the history. Other cases are for the checks that label
   * them.
   */
  isHistory: boolean
  reverted: boolean
  /** By the check's name. */
  labels: Map<string, Label>
}

export function newCase(kind: Case['kind'], id: string, from: string, to: string): Case {
  return {
    id,
    kind,
    from,
    to,
    message: '',
    messageWithheld: false,
    isHistory: false,
    reverted: false,
    labels: new Map(),
  }
}

export function subjectOf({ message }: Case): string {
  return message.split('\n', 1)[0] ?? ''
}

export function isFor(check: string, { isHistory, labels }: Case): boolean {
  return isHistory || labels.has(check)
}
