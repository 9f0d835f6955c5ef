import { acceptedHashes, heldFacts } from '#core/changes'
import type { Profile } from '#core/config'
import { blockingFindings, currentMemoryFiles } from '#core/memory'
import { MEMORY_TARGETS, type MemoryTarget } from '#shared/memory'
import type { MemoryFile, MemoryOverview } from '#shared/memory-editor'
import { logged } from '#shared/problems'

export function allEntries(files: Record<MemoryTarget, MemoryFile>): string[] {
  return MEMORY_TARGETS.flatMap((target) => files[target].entries)
}

/** Works even if history.db cannot be read. */
export async function memoryOverview(profile: Profile): Promise<MemoryOverview> {
  const [files, held, accepted] = await Promise.all([
    currentMemoryFiles(profile),
    heldFacts(profile).catch(logged('reading the held facts', [])),
    acceptedHashes(profile).catch(logged('reading the trusted entries', [])),
  ])
  const entries = allEntries(files)
  return {
    files,
    held: held.filter(({ content }) => !entries.includes(content)),
    withheld: entries
      .map((entry) => ({ entry, findings: blockingFindings(entry, accepted) }))
      .filter(({ findings }) => findings.length > 0),
  }
}
