import { showPending } from '#renderer/features/approvals'
import { call, refresh, t } from '#renderer/lib'
import { expectResult } from '#renderer/ui'
import type { Saved } from '#shared/changes'
import type { EntryTarget } from '#shared/memory'
import type { MemoryEdit } from '#shared/memory-editor'
import type { FileRef } from './store.ts'

/** Resolves once the views show the result, so that a draft can go without a flicker. */
export async function saveEdit(
  { profile, target }: { profile: string; target: EntryTarget },
  edit: MemoryEdit,
  acknowledged?: boolean,
): Promise<Saved> {
  const saved = await call('memory.edit', { profile, target, edit, acknowledged })
  await refresh(profile, ['memory'])
  return saved
}

export async function makeRoom({ profile, target }: FileRef): Promise<void> {
  const deliver = expectResult()
  const { pendingId, freed, placed } = await call('memory.makeRoom', { profile, target })
  const parts = [
    t('memory.proposalFrees', { count: freed }),
    placed > 0 && t('memory.proposalPlaces', { count: placed }),
  ]
  deliver(parts.filter(Boolean).join(' '), () => showPending({ profile, subsystem: 'memory', id: pendingId }))
}
