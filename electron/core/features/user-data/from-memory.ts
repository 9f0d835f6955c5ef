import {
  catchUp,
  readQueue,
  reject,
  writeAsUser,
  type MemoryStep,
  type PendingRecord,
  type QueueStep,
} from '#core/changes'
import { loadSettings, type Profile } from '#core/config'
import { allEntries } from '#core/features/memory-editor'
import { readMemoryFiles } from '#core/memory'
import { MEMORY_TARGETS } from '#shared/memory'
import { eraseFromRecord } from './from-history.ts'

export async function pendingHolding(profile: Profile, text: string): Promise<PendingRecord[]> {
  const holds = (step: QueueStep) =>
    step.kind !== 'files' &&
    step.operations.some((operation) =>
      Object.entries(operation).some(
        ([field, value]) => field !== 'action' && String(value ?? '').includes(text),
      ),
    )
  return (await readQueue(profile, 'memory')).filter(({ change }) => change.some(holds))
}

/** Takes a text out of the two files, the writes that wait, and the history of both. */
export async function eraseFromMemory(profile: Profile, text: string): Promise<void> {
  await catchUp(profile, 'memory')
  const files = await readMemoryFiles(profile, await loadSettings(profile))
  const removals = MEMORY_TARGETS.filter((target) => files[target].entries.includes(text)).map(
    (target): MemoryStep => ({
      kind: 'memory',
      target,
      operations: [{ action: 'remove', matched_entry: text }],
    }),
  )
  if (removals.length > 0) await writeAsUser(profile, removals)
  const waiting = await pendingHolding(profile, text)
  await reject(
    profile,
    'memory',
    waiting.map(({ id }) => id),
  )
  const live = allEntries(files).filter((other) => other !== text)
  const unread = await eraseFromRecord(profile, text, live, [])
  if (unread.length === 0) return

  const { findConversions } = await import('#core/memory/convert.ts')
  const holdsText = (bytes: Uint8Array) =>
    findConversions(bytes).some((reading) => reading.text.includes(text))
  await eraseFromRecord(profile, text, live, unread.filter(holdsText))
}
