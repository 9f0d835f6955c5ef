// What the planners of memory and skills give the write path.
import { isLink, readState, type FileState } from '#core/platform'
import type { Subsystem } from '#shared/changes'
import type { Profile } from './host.ts'
import { ownPath, soulPath } from './paths.ts'

export interface FileEdit {
  /** SOUL.md is edited as text, and filed with memory. */
  subsystem: Subsystem | 'soul'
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

export const filedUnder = ({ subsystem }: Pick<FileEdit, 'subsystem'>) =>
  subsystem === 'soul' ? 'memory' : subsystem

export const soulFile = (profile: Profile) =>
  ({
    subsystem: 'soul',
    label: 'SOUL.md',
    path: soulPath(profile),
    lock: ownPath(profile, 'soul.lock'),
  }) as const
