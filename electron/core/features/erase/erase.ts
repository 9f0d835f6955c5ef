import {
  catchUp,
  heldFacts,
  readQueue,
  reject,
  rejectedRecords,
  writeAsUser,
  type MemoryStep,
  type PendingRecord,
} from '#core/changes'
import { loadSettings, ownPath, type Profile } from '#core/config'
import { dropUnsent } from '#core/external-memory'
import { allEntries, listRemoved } from '#core/features/memory-editor'
import { dropRepliesHolding, TELEGRAM_FILE } from '#core/features/telegram'
import { readMemoryFiles } from '#core/memory'
import { forgetStates } from '#core/models'
import { exists } from '#core/platform'
import { sessionsHolding } from '#core/sessions'
import { cleanEntry, MEMORY_TARGETS } from '#shared/memory'
import type { ErasePreview } from '#shared/memory-editor'
import { failure, Failure } from '#shared/problems'
import { deleteSessions } from './delete-sessions.ts'
import { eraseFromRecord, lostWith, textsIn } from './from-history.ts'
import { eraseFromSearch } from './from-search.ts'

async function pendingHolding(profile: Profile, text: string): Promise<PendingRecord[]> {
  const holds = (step: { operations: object[] }) =>
    step.operations.some((operation) =>
      Object.entries(operation).some(
        ([field, value]) => field !== 'action' && String(value ?? '').includes(text),
      ),
    )
  return (await readQueue(profile, 'memory')).filter(({ change }) => change.some(holds))
}

/** Where else a text stands, for the user to see before erasing it. */
export async function previewErase(profile: Profile, entry: string): Promise<ErasePreview> {
  const text = cleanEntry(entry)
  const live = allEntries(await readMemoryFiles(profile, await loadSettings(profile)))
  const pending = await pendingHolding(profile, text)
  const past = [
    ...(await listRemoved(profile)).map((removed) => removed.text),
    ...(await heldFacts(profile)).map(({ content }) => content),
  ]
  const lost = [
    ...past.filter((other) => other.includes(text)),
    ...pending.flatMap(({ change }) => textsIn(change)),
    ...(await rejectedRecords(profile)).flatMap((record) => lostWith(record, text)),
  ]
  return {
    sessions: await sessionsHolding(profile, text),
    pending: pending.length,
    otherEntries: live.filter((other) => other !== text && other.includes(text)),
    alsoErased: [...new Set(lost).difference(new Set([text, '', ...live]))],
  }
}

/** Removes an entry and every trace of it that Talaria keeps. This alone cannot be undone. */
export async function eraseForGood(profile: Profile, entry: string, sessionIds: string[]): Promise<void> {
  const text = cleanEntry(entry)
  if (!text) throw failure('entryEmpty')
  // A file that cannot be read may hold the text, and "erased" would then be untrue.
  for (const { problem } of Object.values(await readMemoryFiles(profile, await loadSettings(profile))))
    if (problem) throw new Failure(problem)
  // First, as a busy session refuses, and then nothing else should have happened either.
  if (sessionIds.length > 0) await deleteSessions(profile, sessionIds, profile.host.now())
  await dropUnsent(profile, { holding: text })
  if (await exists(ownPath(profile, TELEGRAM_FILE))) await dropRepliesHolding(profile, text)
  await eraseFromSearch(profile, text)
  await forgetStates(profile.host)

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
