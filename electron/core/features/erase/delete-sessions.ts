import type { Profile } from '#core/config'
import { dropUnsent } from '#core/external-memory'
import { forgetStates } from '#core/models'
import { deleteRows } from '#core/sessions'

export async function deleteSessions(profile: Profile, ids: string[], now: number): Promise<void> {
  await deleteRows(profile, ids, now)
  await dropUnsent(profile, { sessionIds: ids })
  await forgetStates(profile.host, 'conversation')
}
