// Mirrors memory writes to the provider. It works from file edits, so an undo is mirrored too.
import type { FileEdit, Profile, Settings } from '#core/config'
import { entriesOf } from '#core/memory'
import { sha256 } from '#core/platform'
import { targetLabelled } from '#shared/memory'
import { agreedConnection } from './connection.ts'
import { queueItems, type Item } from './outbox.ts'

function itemsOf({ label, before, after }: FileEdit): Item[] {
  const [had, has] = [entriesOf(before), entriesOf(after)]
  // A provider would bring a folder's note back in any folder.
  if (targetLabelled(label) === 'notes') return []
  // A file converted from another encoding has gained nothing.
  if (!had || !has) return []
  const hashOf = (text: string) => sha256(`${label}\n${text}`).slice(0, 32)
  const [old, now] = [new Set(had), new Set(has)]
  return [
    ...[...old.difference(now)].map((text): Item => ({ kind: 'remove', hash: hashOf(text) })),
    ...[...now.difference(old)].map((text): Item => ({ kind: 'add', hash: hashOf(text), text })),
  ]
}

export async function queueEdits(profile: Profile, settings: Settings, edits: FileEdit[]): Promise<void> {
  const items = edits.flatMap(itemsOf)
  if (items.length > 0) await queueItems(profile, (await agreedConnection(profile, settings)).id, items)
}
