// Entry points for writes, deletions and commands. Without a provider, they load nothing more.
import { ownPath, type FileEdit, type Profile, type Settings } from '#core/config'
import { exists, onProblem } from '#core/platform'
import type { Problem } from '#shared/problems'
import { mayRecall, OUTBOX_FILE } from './options.ts'
import type { Unsent } from './outbox.ts'

/** Queues the entries that a change added to memory or took from it. */
export async function mirrorChange(profile: Profile, settings: Settings, files: FileEdit[]): Promise<void> {
  const edits = files.filter(({ subsystem }) => subsystem === 'memory')
  if (edits.length > 0 && mayRecall(settings))
    await (await import('./mirror.ts')).queueEdits(profile, settings, edits)
}

/** For a command that is about to exit. Resolves to a warning if something stays unsent. */
export async function sendBeforeExit(profile: Profile, settings: Settings): Promise<Problem | undefined> {
  return mayRecall(settings) ? (await import('./deliver.ts')).deliverBriefly(profile, settings) : undefined
}

/** Runs even if the provider is off, since it may be turned on again. */
export async function dropUnsent(profile: Profile, which: Unsent): Promise<void> {
  if (!(await exists(ownPath(profile, OUTBOX_FILE)))) return
  const { dropItems } = await import('./outbox.ts')
  // A corrupt outbox sends nothing, so there is nothing to drop.
  await dropItems(profile, which).catch(onProblem('databaseCorrupt', () => undefined))
}
