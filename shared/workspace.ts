/** A file before and after a tool changed it; null where it did not exist. */
export interface FileChange {
  path: string
  before: string | null
  after: string
}

/** What the agent wants to do, and may not without being asked. */
export type Question =
  { kind: 'command'; command: string; cwd: string } | { kind: 'write'; change: FileChange }

export type Permission = 'once' | 'session' | 'always' | 'deny'
