import type { RemovedEntry } from '#shared/memory.ts'
import { catchUp } from '../changes/history.ts'
import { removedEntries } from '../changes/record/history.ts'
import type { Profile } from '../home/host.ts'
import { loadSettings } from '../home/settings.ts'
import { readMemoryFiles } from '../memory/read.ts'
import { allEntries } from './overview.ts'

export async function listRemoved(profile: Profile): Promise<RemovedEntry[]> {
  await catchUp(profile, 'memory')
  return removedEntries(profile, allEntries(await readMemoryFiles(profile, await loadSettings(profile))))
}
