import { mkdir, rmdir, symlink } from 'node:fs/promises'
import { dirname } from 'node:path'
import { readEditedFile, type FileEdit } from '#core/config'
import { isLink, isMissing, removeFile, sameState, writeAtomically, writeFailure } from '#core/platform'
import { failure } from '#shared/problems'

export function reversed(edit: FileEdit): FileEdit {
  return { ...edit, before: edit.after, after: edit.before }
}

/** Takes one file from `before` to `after`. It throws if a program that takes no lock got in between. */
export async function applyEdit(edit: FileEdit): Promise<void> {
  const { path, before, after } = edit
  const beforeRename = async () => {
    if (!sameState(await readEditedFile(edit), before)) throw failure('fileChanged', { path })
  }
  if (after && !isLink(after)) {
    // A write goes through a link, and this one must take the link's place.
    if (isLink(before)) await beforeRename().then(() => removeFile(path))
    const mode = after.mode && after.mode & 0o777
    await writeAtomically(path, after.bytes, {
      mode,
      beforeRename: isLink(before) ? undefined : beforeRename,
    })
    return
  }

  await beforeRename()
  await removeFile(path)
  if (!after) {
    await removeEmptyFolders(edit)
    return
  }
  try {
    await mkdir(dirname(path), { recursive: true })
    await symlink(Buffer.from(after.bytes), path)
  } catch (error) {
    throw writeFailure(path, error)
  }
}

/** As far up as the skill's own folder, which is where a label starts. */
export async function removeEmptyFolders({ path, label }: FileEdit): Promise<void> {
  let dir = path
  for (let level = label.split('/').length; level > 1; level--) {
    dir = dirname(dir)
    const removed = await rmdir(dir).then(() => true, isMissing)
    if (!removed) return
  }
}
