import type { Profile } from '../home/host.ts'
import type { Settings } from '../home/settings.ts'
import { mirrorChange } from '../recall/hooks.ts'
import { bookChange, type ClosedChange } from '../usage/after-change.ts'

/** For whoever closed a change's entry, once its locks are free. The change stands even if this fails. */
export async function followUp(profile: Profile, settings: Settings, change: ClosedChange): Promise<void> {
  await bookChange(profile, change).catch(() => undefined)
  await mirrorChange(profile, settings, change.files).catch(() => undefined)
}
