import type { PhraseCode } from '#shared/problems'
import type { Receipt } from './types.ts'

const REMOVALS: Partial<Record<PhraseCode, 'archive' | 'delete'>> = {
  changeArchiveSkill: 'archive',
  changeDeleteSkill: 'delete',
}

/** The key of the words for how a write ended. "Saved" would mislead where a skill was taken away. */
export function outcomeKey({ status, summary }: Receipt) {
  const removal = REMOVALS[summary.code]
  return removal && (status === 'saved' || status === 'undone' || status === 'refused')
    ? (`receipts.${removal}.${status}` as const)
    : (`receipts.${status}` as const)
}
