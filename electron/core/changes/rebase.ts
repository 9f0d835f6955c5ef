import type { FileEdit } from '#core/config'
import { encodeText, isLink, sameState, type FileState } from '#core/platform'
import { decodeText, mergeLines } from '#shared/lib'
import { failure } from '#shared/problems'

/** The same edit on the file as it is now: none if it is already made. It throws where the two collide. */
export function rebaseEdit(edit: FileEdit, current: FileState): FileEdit[] {
  if (sameState(current, edit.after)) return []
  if (sameState(current, edit.before)) return [{ ...edit, before: current }]

  const [base, mine, theirs] = [edit.before, edit.after, current].map((state) =>
    state && !isLink(state) && edit.subsystem !== 'memory' ? decodeText(state.bytes) : undefined,
  )
  const merged = base && mine && theirs && mergeLines(base.text, mine.text, theirs.text)
  if (merged === undefined) throw failure('laterEditCollides', { file: edit.label })
  return [{ ...edit, before: current, after: { bytes: encodeText(merged, theirs) } }]
}
