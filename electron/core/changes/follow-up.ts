import { dropIndex, type Profile, type Settings } from '#core/config'
import { mirrorChange } from '#core/external-memory'
import { logged } from '#shared/problems'
import { bookChange, type ClosedChange } from './skill-bookkeeping.ts'

/** For whoever closed a change's entry, once its locks are free. The change stands even if this fails. */
export async function followUp(profile: Profile, settings: Settings, change: ClosedChange): Promise<void> {
  if (change.files.some(({ subsystem }) => subsystem === 'skills')) dropIndex(profile, 'skills')
  await bookChange(profile, change).catch(logged("recording a skill's change"))
  await mirrorChange(profile, settings, change.files).catch(logged('queueing a change for external memory'))
}
