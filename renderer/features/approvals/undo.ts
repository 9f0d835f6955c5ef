import { call, t } from '#renderer/lib'
import { toast } from '#renderer/ui'
import type { Saved } from '#shared/changes'

export async function undoChange(profile: string, id: number): Promise<void> {
  const { status } = await call('history.undo', { profile, id })
  toast(t(status === 'saved' ? 'history.didUndo' : 'history.nothingLeft'))
}

/** Confirms a change, and offers to take it back. */
export function offerUndo(profile: string, saved: Saved, text: string): void {
  if (saved.status === 'saved')
    toast(text, { label: t('common.undo'), run: () => undoChange(profile, saved.changeId) })
}
