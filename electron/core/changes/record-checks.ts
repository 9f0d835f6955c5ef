// What a waiting record must pass, besides its plan, before it is shown as ready or applied.
import type { FileEdit, Profile, Settings } from '#core/config'
import { isInside, isLink } from '#core/platform'
import { skillFolders } from '#core/skills'
import { failure } from '#shared/problems'
import { archiveChecker } from './curator-archive.ts'
import type { Disk } from './disk.ts'
import type { PendingRecord } from './queue.ts'
import { assertNoneProtected } from './undo-checks.ts'

/** The check throws if the record may not be applied. */
export function recordChecker(profile: Profile, settings: Settings) {
  const checkArchive = archiveChecker(profile, settings)
  return async (record: PendingRecord, disk: Disk): Promise<void> => {
    await checkArchive(record, disk)
    const edits = record.change.flatMap((step) => (step.kind === 'files' ? step.edits : []))
    if (edits.length === 0) return
    // A record is a file that anything may have written, an imported archive too.
    const roots = await skillFolders(profile, settings)
    const isUnderLink = ({ path }: FileEdit) =>
      edits.some((link) => isLink(link.after) && link.path !== path && isInside(link.path, path))
    const stray = edits.find(
      (edit) =>
        edit.subsystem === 'skills' &&
        (isUnderLink(edit) || !roots.some((root) => isInside(root, edit.path))),
    )
    if (stray) throw failure('skillPathOutside', { file: stray.path })
    await assertNoneProtected(profile, edits)
  }
}
