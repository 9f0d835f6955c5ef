import type { Problem } from '#shared/problems'

export interface ServerStatus {
  name: string
  /** Its command or its address, with keys masked. */
  target: string
  isRemote: boolean
  enabled: boolean
  /** It is not started until the user agrees. */
  needsConsent: boolean
  isImported: boolean
  isSignedIn: boolean
  /** As of when it last ran. Absent if it never has. */
  tools?: { name: string; description: string; isReadOnly: boolean; isAlwaysAllowed: boolean }[]
  /** What its tools take in a prefix. */
  tokens?: number
  /** Its tools are in a new session's prefix. Otherwise the agent searches for them. */
  isListed: boolean
  problem?: Problem
}
