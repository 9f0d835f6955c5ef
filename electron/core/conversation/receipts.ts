import { listReceipts } from '#core/changes'
import type { Profile } from '#core/config'
import type { Receipt } from '#shared/changes'

/** The receipts of some calls. Some servers reuse call ids in each turn, so `since` narrows them. */
export async function receiptsOf(
  profile: Profile,
  sessionId: string,
  callIds: string[],
  since: number,
): Promise<Receipt[]> {
  if (callIds.length === 0) return []
  const receipts = await listReceipts(profile, sessionId)
  return receipts.filter(({ cause, at }) => cause && callIds.includes(cause.callId) && at >= since)
}
