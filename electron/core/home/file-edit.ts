import { constants } from 'node:fs'
import type { Subsystem } from '#shared/changes.ts'
import { sameBytes } from './read-file.ts'

/** A file's content, or null where there is no file. As in git, a link is its target under a link's mode. */
export type FileState = { bytes: Uint8Array; mode?: number } | null

export interface FileEdit {
  subsystem: Subsystem
  /** "MEMORY.md", or "release-notes/SKILL.md". */
  label: string
  path: string
  /** The lock that Hermes takes to write this file. */
  lock: string
  before: FileState
  after: FileState
}

export function isLink(state: FileState): boolean {
  return ((state?.mode ?? 0) & constants.S_IFMT) === constants.S_IFLNK
}

export function sameState(a: FileState, b: FileState): boolean {
  return isLink(a) === isLink(b) && sameBytes(a?.bytes ?? null, b?.bytes ?? null)
}

export function stateOf(bytes: Uint8Array | null): FileState {
  return bytes && { bytes }
}
