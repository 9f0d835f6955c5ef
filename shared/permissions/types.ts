import type { Phrase } from '#shared/problems'

/** A file before and after a tool changed it; null where it did not exist. */
export interface FileChange {
  path: string
  before: string | null
  after: string
}

/** `overtaken`: the same lines have been changed again since. */
export type EditState = 'applied' | 'reverted' | 'overtaken'

/** How commands are kept from the home. `watched` is no fence, but a comparison before and after. */
export type Protection = 'bubblewrap' | 'unshare' | 'sandbox-exec' | 'watched'

export interface ProtectionStatus {
  kind: Protection
  summary: Phrase
  /** How to get a better one. */
  advice?: Phrase
}

/** An answer keeps its place here, which is its key in the window. */
export const PERMISSIONS = ['once', 'session', 'always', 'deny', 'prefix', 'freely'] as const
export type Permission = (typeof PERMISSIONS)[number]
/** A reason is a no, and the model gets it. */
export type PermissionAnswer = Permission | { reason: string }

/** What the agent wants to do, and may not without being asked. */
export type Question = { cwd: string; why?: Phrase; danger?: Phrase; offers: Permission[] } & (
  | {
      kind: 'command'
      command: string
      protection: Protection
      /** What the answer `prefix` would allow. */
      prefixes?: string[]
      /** Where the answer `freely` would hold. */
      folder?: string
    }
  | { kind: 'write'; change: FileChange }
  | { kind: 'hook'; command: string }
)

export const APPROVAL_MODES = ['manual', 'smart', 'off'] as const
/** The last two list folders: those chosen with the fence, and those chosen without one. */
export const COMMAND_LISTS = ['allowed', 'denied', 'free', 'unfenced'] as const
export type CommandList = (typeof COMMAND_LISTS)[number]

/** Settings also lists the guards that the user has agreed to, the findings they have overruled, and what open sessions are allowed. */
export const PERMISSION_LISTS = [...COMMAND_LISTS, 'hooks', 'overruled', 'sessions'] as const
export type PermissionList = (typeof PERMISSION_LISTS)[number]
