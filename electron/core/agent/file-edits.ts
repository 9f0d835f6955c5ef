import { keyMaskOf, type Profile } from '#core/config'
import { readablePath, writablePath } from '#core/permissions'
import { readTextFile, replaceUserFile } from '#core/platform'
import { listMessages } from '#core/sessions'
import { mergeLines } from '#shared/lib'
import type { EditState, FileChange } from '#shared/permissions'
import { failure } from '#shared/problems'

type Text = string | null

export async function findEdit(profile: Profile, sessionId: string, callId: string): Promise<FileChange> {
  const edit = (await listMessages(profile, sessionId))
    .flatMap((message) => (message.role === 'tool' && message.callId === callId && message.edit) || [])
    .at(-1)
  if (!edit) throw failure('editGone')
  return edit
}

/** Applies the change from `from` to `to` onto `now`. Undefined if a later change conflicts. */
export function carry(from: Text, to: Text, now: Text): Text | undefined {
  if (now === from) return to
  return from === null || to === null || now === null ? undefined : mergeLines(from, to, now)
}

export function stateOf({ before, after }: FileChange, now: Text): EditState {
  if (now === before) return 'reverted'
  if (carry(after, before, now) !== undefined) return 'applied'
  return carry(before, after, now) === undefined ? 'overtaken' : 'reverted'
}

/** With keys masked, as they are in a stored edit. */
export async function textNow(profile: Profile, path: string): Promise<Text> {
  const file = await readTextFile(await readablePath(profile, path))
  return file && (await keyMaskOf(profile)).hide(file.text)
}

/** Read from the file itself, so it is also right after a restart or a `git checkout`. */
export async function editState(profile: Profile, edit: FileChange): Promise<EditState> {
  return stateOf(edit, await textNow(profile, edit.path))
}

/** Reverts an edit, or applies it again. Later changes to other lines stay. */
export async function setEditState(
  profile: Profile,
  edit: FileChange,
  wanted: Exclude<EditState, 'overtaken'>,
): Promise<void> {
  const path = await writablePath(profile, edit.path)
  const file = await readTextFile(path)
  const mask = await keyMaskOf(profile)
  const now = file && mask.hide(file.text)
  if (stateOf(edit, now) === wanted) return
  const text =
    wanted === 'reverted' ? carry(edit.after, edit.before, now) : carry(edit.before, edit.after, now)
  if (text === undefined) throw failure('editOvertaken', { path })
  const restored = text && mask.restoreAll(text)
  await replaceUserFile(
    path,
    file?.bytes ?? null,
    restored === null ? null : (file?.encode(restored, path) ?? Buffer.from(restored)),
  )
}
