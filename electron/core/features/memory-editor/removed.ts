import { catchUp, removedEntries } from '#core/changes'
import { loadSettings, type Profile } from '#core/config'
import { readMemoryFiles } from '#core/memory'
import type { RemovedEntry } from '#shared/memory-editor'
import { allEntries } from './overview.ts'

export async function listRemoved(profile: Profile): Promise<RemovedEntry[]> {
  await catchUp(profile, 'memory')
  return removedEntries(profile, allEntries(await readMemoryFiles(profile, await loadSettings(profile))))
}
