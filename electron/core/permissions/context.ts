import type { Profile, Settings } from '#core/config'
import type { Cause } from '#shared/changes'
import type { Session } from '#shared/chat'
import type { PermissionAnswer, Question } from '#shared/permissions'
import type { Confinement } from './confinement.ts'

/** Puts a question of any kind to the user. Several may be open at once. It must settle when the signal aborts. */
export type Ask = (question: Question, cause: Cause, signal: AbortSignal) => Promise<PermissionAnswer>

/** Where the file and terminal tools work, and who can be asked. */
export interface Workspace {
  cwd: string
  yolo?: boolean
  /** Set while a skill's check runs. */
  confine?: Confinement
  /** Absent where nobody is there to answer. */
  ask?: Ask
}

/** What a decision on one call goes by. */
export interface CallContext {
  workspace: Workspace
  profile: Profile
  session: Session
  /** Read for this call, so a permission is as it is now and not as it was frozen. */
  settings: Settings
  cause: Cause
  /** `grants` holds the commands and files that the user has allowed for this session. */
  runtime: { grants: Map<string, string> }
  signal: AbortSignal
}
