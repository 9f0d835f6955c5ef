import { sameState } from '../home/file-edit.ts'
import { readEditedFile } from '../home/file-state.ts'
import type { Profile } from '../home/host.ts'
import { withLocks } from '../home/lock.ts'
import { exists } from '../home/read-file.ts'
import { writeAtomically } from '../home/write-file.ts'
import { applyEdit } from './apply.ts'
import { closeChange, dropChange, openChanges, type OpenChange } from './record/journal.ts'

/** Settles the changes that a dead process left open. */
export async function recover(profile: Profile): Promise<void> {
  for (const { id, files } of await openChanges(profile)) {
    // A living writer holds these locks until it has closed its entry.
    await withLocks(
      profile,
      files.map(({ lock }) => lock),
      async () => {
        const orphan = (await openChanges(profile)).find((change) => change.id === id)
        if (orphan) await settle(profile, orphan)
      },
    )
  }
}

/** Finishes a change that has written a file, and forgets one that has not. Others' edits since are left alone. */
async function settle(profile: Profile, change: OpenChange): Promise<void> {
  const found = await Promise.all(
    change.files.map(async (edit) => ({ edit, now: await readEditedFile(edit) })),
  )
  if (!found.some(({ edit, now }) => sameState(now, edit.after))) {
    await abandon(profile, change)
    return
  }
  for (const { edit, now } of found) if (sameState(now, edit.before)) await applyEdit(edit)
  await closeChange(profile, change.id)
}

/** Forgets an open change, and puts the record that it claimed back in the queue. */
export async function abandon(profile: Profile, { id, pending }: OpenChange): Promise<void> {
  if (pending && !(await exists(pending.path))) await writeAtomically(pending.path, pending.bytes)
  await dropChange(profile, id)
}
