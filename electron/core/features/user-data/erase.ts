import { heldFacts, rejectedRecords } from '#core/changes'
import { loadSettings, type Profile } from '#core/config'
import { allEntries, listRemoved } from '#core/features/memory-editor'
import { readMemoryFiles } from '#core/memory'
import { sessionsHolding } from '#core/sessions'
import { cleanEntry } from '#shared/memory'
import type { ErasePreview } from '#shared/memory-editor'
import { failure, Failure } from '#shared/problems'
import { lostWith, textsIn } from './from-history.ts'
import { pendingHolding } from './from-memory.ts'
import { STORES } from './register.ts'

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
  if (sessionIds.length > 0) await deleteSessions(profile, sessionIds)
  for (const { erase } of STORES) if (typeof erase === 'function') await erase(profile, text)
}

export async function deleteSessions(profile: Profile, ids: string[]): Promise<void> {
  for (const store of STORES) await store.deleteSessions?.(profile, ids)
}
