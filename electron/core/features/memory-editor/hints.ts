import { loadSettings, type Profile } from '#core/config'
import { currentMemoryFiles, readMemoryFiles, readNotes } from '#core/memory'
import { loadCatalog } from '#core/skills'
import type { Hint } from '#shared/memory-editor'
import { findHints, findNoteHints } from './hint-rules.ts'
import { allEntries } from './overview.ts'

/** What deserves a second look in memory, found without a model. */
export async function memoryHints(profile: Profile): Promise<Hint[]> {
  const settings = await loadSettings(profile)
  const entries = allEntries(await readMemoryFiles(profile, settings))
  if (entries.length === 0) return []
  const { skills } = await loadCatalog(profile, settings)
  const usable = skills.filter(({ blocked }) => !blocked).map(({ name, path }) => ({ name, path }))
  return profile.host.offload(findHints, entries, usable, profile.host.userHome)
}

export async function noteHints(profile: Profile): Promise<Hint[]> {
  const { entries } = await readNotes(profile)
  return entries.length === 0
    ? []
    : profile.host.offload(
        findNoteHints,
        entries,
        allEntries(await currentMemoryFiles(profile)),
        profile.host.userHome,
      )
}
