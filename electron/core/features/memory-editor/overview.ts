import { acceptedHashes, heldFacts } from '#core/changes'
import type { Profile } from '#core/config'
import { blockingFindings, currentMemoryFiles } from '#core/memory'
import { MEMORY_TARGETS, type MemoryTarget } from '#shared/memory'
import type { HeldFact, MemoryFile, MemoryOverview } from '#shared/memory-editor'
import { logged } from '#shared/problems'
import { likeness, trigramsOf } from './likeness.ts'

export function allEntries(files: Record<MemoryTarget, MemoryFile>): string[] {
  return MEMORY_TARGETS.flatMap((target) => files[target].entries)
}

const LEAST_LIKENESS = 0.3

function withConflict(fact: HeldFact, entries: string[]): HeldFact {
  if (fact.replaces === null || entries.includes(fact.replaces)) return fact
  const target = trigramsOf(fact.replaces)
  const [closest] = entries
    .map((entry) => ({ entry, score: likeness(target, trigramsOf(entry)) }))
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .toSorted((a, b) => b.score - a.score)
  return { ...fact, conflict: { closest: closest?.entry } }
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
    held: held
      .filter(({ content }) => !entries.includes(content))
      .map((fact) => withConflict(fact, files[fact.target].entries)),
    withheld: entries
      .map((entry) => ({ entry, findings: blockingFindings(entry, accepted) }))
      .filter(({ findings }) => findings.length > 0),
  }
}
