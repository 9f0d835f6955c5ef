import { MEMORY_TARGETS, type MemoryTarget } from '#shared/memory-text.ts'
import type { MemoryFile, MemoryOverview } from '#shared/memory.ts'
import { heldFacts } from '../changes/record/held.ts'
import { acceptedHashes } from '../changes/record/history.ts'
import { editConfig, type ConfigEdit } from '../home/edit-config.ts'
import type { Profile } from '../home/host.ts'
import { currentMemoryFiles } from '../memory/read.ts'
import { blockingFindings } from '../memory/screen.ts'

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
