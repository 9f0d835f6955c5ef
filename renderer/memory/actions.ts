import type { Saved } from '#shared/changes.ts'
import type { MemoryEdit } from '#shared/ipc.ts'
import { expectResult } from '../app/late-result.ts'
import { showPending } from '../approvals/store.ts'
import { i18n } from '../lib/i18n.ts'
import { call } from '../lib/ipc.ts'
import { refresh } from '../lib/remote.ts'
import { toast } from '../ui/toasts.tsx'
import type { FileRef } from './store.ts'

/** Resolves once the views show the result, so that a draft can go without a flicker. */
export async function saveEdit(
  { profile, target }: FileRef,
  edit: MemoryEdit,
  acknowledged?: boolean,
): Promise<Saved> {
  const saved = await call('memory.edit', { profile, target, edit, acknowledged })
  await refresh(profile, ['memory'])
  return saved
}

export async function undoChange(profile: string, id: number): Promise<void> {
  const { status } = await call('history.undo', { profile, id })
  toast(i18n.t(status === 'saved' ? 'history.didUndo' : 'history.nothingLeft'))
}

/** Confirms a change, and offers to take it back. */
export function offerUndo(profile: string, saved: Saved, text: string): void {
  if (saved.status === 'saved')
    toast(text, { label: i18n.t('common.undo'), run: () => undoChange(profile, saved.changeId) })
}

export async function makeRoom({ profile, target }: FileRef): Promise<void> {
  const deliver = expectResult()
  const { pendingId, freed, placed } = await call('memory.makeRoom', { profile, target })
  const parts = [
    i18n.t('memory.proposalFrees', { count: freed }),
    placed > 0 && i18n.t('memory.proposalPlaces', { count: placed }),
  ]
  deliver(parts.filter(Boolean).join(' '), () => showPending({ profile, subsystem: 'memory', id: pendingId }))
}
