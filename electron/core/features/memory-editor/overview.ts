import { acceptedHashes, heldFacts } from '#core/changes'
import { editConfig, type ConfigEdit, type Profile } from '#core/config'
import { blockingFindings, currentMemoryFiles } from '#core/memory'
import { MEMORY_TARGETS, type MemoryTarget } from '#shared/memory'
import type { MemoryFile, MemoryOverview } from '#shared/memory-editor'

export function allEntries(files: Record<MemoryTarget, MemoryFile>): string[] {
  return MEMORY_TARGETS.flatMap((target) => files[target].entries)
}

/** The files stay readable even where history.db is not. */
export async function memoryOverview(profile: Profile): Promise<MemoryOverview> {
  const [files, held, accepted] = await Promise.all([
    currentMemoryFiles(profile),
    heldFacts(profile).catch(() => []),
    acceptedHashes(profile).catch(() => []),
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

export const MEMORY_KEYS = {
  memory: { enabled: 'memory_enabled', limit: 'memory_char_limit' },
  user: { enabled: 'user_profile_enabled', limit: 'user_char_limit' },
} as const

export async function configureMemory(
  profile: Profile,
  target: MemoryTarget,
  to: { enabled?: boolean; limit?: number },
): Promise<void> {
  await editConfig(profile, () =>
    (['enabled', 'limit'] as const).flatMap((name): ConfigEdit[] =>
      to[name] === undefined ? [] : [[['memory', MEMORY_KEYS[target][name]], to[name]]],
    ),
  )
}
