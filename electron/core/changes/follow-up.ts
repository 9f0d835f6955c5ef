import type { Actor } from '#shared/changes.ts'
import type { FileEdit } from '../home/file-edit.ts'
import type { Profile } from '../home/host.ts'
import type { Settings } from '../home/settings.ts'
import { mirrorChange } from '../recall/hooks.ts'
import { bookChange } from '../usage/after-change.ts'

/** For whoever closed a change's entry, once its locks are free. The change stands even if this fails. */
export async function followUp(
  profile: Profile,
  settings: Settings,
  { files, actor }: { files: FileEdit[]; actor: Actor },
): Promise<void> {
  await bookChange(profile, files, actor).catch(() => undefined)
  await mirrorChange(profile, settings, files).catch(() => undefined)
}
