// Reads and writes the user's own files, keeping any legacy code page that they use.
import { failure, Failure } from '#shared/problems'
import { decodeAnyText, type AnyText } from '../text/any-text.ts'
import { readBytes, sameBytes } from './read.ts'
import { removeFile, writeAtomically } from './write.ts'

const MIB = 2 ** 20
export const READ_LIMIT = 32 * MIB
/** An edit is stored with the whole file, before and after. */
export const EDIT_LIMIT = 2 * MIB

export type TextFile = AnyText & { bytes: Uint8Array }

/** Null where there is no file. */
export function readUserFile(path: string, limit = EDIT_LIMIT): Promise<Uint8Array | null> {
  return readBytes(path, limit).catch((error: unknown) => {
    const code = error instanceof Failure && error.problem.code
    if (code === 'fileTooLarge') throw failure('fileTooLargeForTool', { path, mebibytes: limit / MIB })
    throw code === 'notAFile' ? failure('fileNotText', { path }) : error
  })
}

export async function readTextFile(path: string, limit = EDIT_LIMIT): Promise<TextFile | null> {
  const bytes = await readUserFile(path, limit)
  if (!bytes) return null
  const decoded = await decodeAnyText(bytes)
  if (!decoded) throw failure('fileNotText', { path })
  return { ...decoded, bytes }
}

/** Puts `after` in the place of `before`, unless the file has changed since. Null is no file. */
export async function replaceUserFile(
  path: string,
  before: Uint8Array | null,
  after: Uint8Array | null,
  mode?: number,
): Promise<void> {
  async function assertUnchanged() {
    if (!sameBytes(await readBytes(path, READ_LIMIT), before)) throw failure('fileChanged', { path })
  }
  if (after) await writeAtomically(path, after, { mode, beforeRename: assertUnchanged })
  else await assertUnchanged().then(() => removeFile(path))
}
