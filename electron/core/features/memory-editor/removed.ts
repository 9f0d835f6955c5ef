import { catchUp, removedEntries } from '#core/changes'
import type { Profile } from '#core/config'
import { currentMemoryFiles } from '#core/memory'
import type { RemovedEntry } from '#shared/memory-editor'
import { allEntries } from './overview.ts'

export async function listRemoved(profile: Profile): Promise<RemovedEntry[]> {
  await catchUp(profile, 'memory')
  return removedEntries(profile, allEntries(await currentMemoryFiles(profile)))
}
