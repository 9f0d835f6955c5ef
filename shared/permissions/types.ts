/** A file before and after a tool changed it; null where it did not exist. */
export interface FileChange {
  path: string
  before: string | null
  after: string
}

/** `overtaken`: the same lines have been changed again since. */
export type EditState = 'applied' | 'reverted' | 'overtaken'

/** What the agent wants to do, and may not without being asked. */
export type Question =
  | { kind: 'command'; command: string; cwd: string; offersAlways: boolean }
  | { kind: 'write'; change: FileChange }

export const PERMISSIONS = ['once', 'session', 'always', 'deny'] as const
export type Permission = (typeof PERMISSIONS)[number]

export const APPROVAL_MODES = ['manual', 'smart', 'off'] as const
export const COMMAND_LISTS = ['allowed', 'denied'] as const
export type CommandList = (typeof COMMAND_LISTS)[number]
