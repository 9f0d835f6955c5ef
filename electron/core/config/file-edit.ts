// What the planners of memory and skills give the write path.
import { isLink, readState, type FileState } from '#core/platform'
import type { Subsystem } from '#shared/changes'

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

/** The current state of the file at an edit's path. */
export function readEditedFile({ path, before, after }: FileEdit): Promise<FileState> {
  return readState(path, isLink(before) || isLink(after))
}
