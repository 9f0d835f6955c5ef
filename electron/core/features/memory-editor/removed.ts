import { catchUp, removedEntries } from '#core/changes'
import type { Profile } from '#core/config'
import { currentMemoryFiles, readNotes } from '#core/memory'
import { parseNote } from '#shared/memory'
import type { RemovedEntry } from '#shared/memory-editor'
import { allEntries } from './overview.ts'

export async function listRemoved(profile: Profile): Promise<RemovedEntry[]> {
  await catchUp(profile, 'memory')
  const live = [...allEntries(await currentMemoryFiles(profile)), ...(await readNotes(profile)).entries]
  return removedEntries(
    profile,
    live.flatMap((entry) => [entry, parseNote(entry).text]),
  )
}
