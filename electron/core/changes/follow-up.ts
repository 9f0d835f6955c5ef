import type { Profile, Settings } from '#core/config'
import { mirrorChange } from '#core/external-memory'
import { bookChange, type ClosedChange } from './skill-bookkeeping.ts'

/** For whoever closed a change's entry, once its locks are free. The change stands even if this fails. */
export async function followUp(profile: Profile, settings: Settings, change: ClosedChange): Promise<void> {
  await bookChange(profile, change).catch(() => undefined)
  await mirrorChange(profile, settings, change.files).catch(() => undefined)
}
