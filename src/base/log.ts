/** Where a run says what it is doing. Credentials are removed on the way out. */
export interface Log {
  warning: (text: string) => void
  progress: (text: string) => void
  trace: (text: string) => void
  /** What one question is doing now. `check` is its name, if it is a check. */
  status: (check: string | undefined, text: string) => void
}
