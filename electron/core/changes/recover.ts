import { loadSettings, readEditedFile, withLocks, type FileEdit, type Profile } from '#core/config'
import { entriesOf } from '#core/memory'
import { exists, removeTemporaries, sameState, writeAtomically, type FileState } from '#core/platform'
import { entriesNotIn } from '#shared/memory'
import { Failure } from '#shared/problems'
import { applyEdit, removeEmptyFolders, reversed } from './apply.ts'
import { followUp } from './follow-up.ts'
import { rebaseEdit } from './rebase.ts'
import { closeChange, dropChange, openChanges, type OpenChange } from './record/journal.ts'

/** Settles the changes that a dead process left open. */
export async function recover(profile: Profile): Promise<void> {
  for (const { id, files } of await openChanges(profile)) {
    // A living writer holds these locks until it has closed its entry.
    const finished = await withLocks(
      profile,
      files.map(({ lock }) => lock),
      async () => {
        const orphan = (await openChanges(profile)).find((change) => change.id === id)
        return orphan && (await settle(profile, orphan))
      },
    )
    if (finished) await followUp(profile, await loadSettings(profile), finished)
  }
}

/** Finishes a change that has written a file, and forgets one that has not. Others' edits since are left alone. */
async function settle(profile: Profile, change: OpenChange): Promise<OpenChange | undefined> {
  for (const { path } of change.files) await removeTemporaries(path)
  const found = await Promise.all(
    change.files.map(async (edit) => ({ edit, now: await readEditedFile(edit) })),
  )
  if (!found.some(({ edit, now }) => hasLanded(edit, now))) {
    await abandon(profile, change)
    return undefined
  }
  for (const { edit, now } of found) if (sameState(now, edit.before)) await applyEdit(edit)
  for (const edit of change.files) if (!edit.after) await removeEmptyFolders(edit)
  await closeChange(profile, change.id)
  return change
}

/** Whether an edit shows in a file, which another program may have edited since. */
function hasLanded(edit: FileEdit, now: FileState): boolean {
  if (sameState(now, edit.after)) return true
  if (sameState(now, edit.before)) return false
  const [before, after, current] =
    edit.subsystem === 'memory' ? [edit.before, edit.after, now].map(entriesOf) : []
  if (before && after && current) {
    const [added, removed] = [entriesNotIn(after, before), entriesNotIn(before, after)]
    return (
      added.every((entry) => current.includes(entry)) && !removed.some((entry) => current.includes(entry))
    )
  }
  try {
    return rebaseEdit(reversed(edit), now).length > 0
  } catch (error) {
    if (error instanceof Failure) return false
    throw error
  }
}

/** For `catch`, in callers that can go on without the journal. The next write reports what is wrong. */
export function unlessBug(error: unknown): void {
  if (!(error instanceof Failure)) throw error
}

export const tryRecover = (profile: Profile) => recover(profile).catch(unlessBug)

/** Forgets an open change, and puts the record that it claimed back in the queue. */
export async function abandon(profile: Profile, { id, files, pending }: OpenChange): Promise<void> {
  for (const edit of files) if (!edit.before) await removeEmptyFolders(edit)
  if (pending && !(await exists(pending.path))) await writeAtomically(pending.path, pending.bytes)
  await dropChange(profile, id)
}
