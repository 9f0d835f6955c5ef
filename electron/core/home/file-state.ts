import { lstat, readlink, realpath } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path'
import { LIMITS } from '#shared/limits.ts'
import { isLink, type FileEdit, type FileState } from './file-edit.ts'
import { ignoreMissing, readFailure } from './file-errors.ts'
import { readBytes } from './read-file.ts'

/** With `asLink`, a link is read as itself; otherwise as the file behind it. */
export async function readState(path: string, asLink = false): Promise<FileState> {
  try {
    const stats = await lstat(path).catch(ignoreMissing)
    if (!stats) return null
    if (asLink && stats.isSymbolicLink()) return { bytes: await readlink(path, 'buffer'), mode: stats.mode }
    const bytes = await readBytes(path, LIMITS.skillFolderBytes)
    return bytes && { bytes, mode: stats.isFile() ? stats.mode : undefined }
  } catch (error) {
    throw readFailure(path, error)
  }
}

/** What stands at an edit's path now. */
export function readEditedFile({ path, before, after }: FileEdit): Promise<FileState> {
  return readState(path, isLink(before) || isLink(after))
}

/** Where a path leads once links are resolved, whether or not its last parts exist. */
export async function resolveLinks(path: string): Promise<string> {
  try {
    return await realpath(path)
  } catch {
    const target = await readlink(path).catch(() => undefined)
    const parent = dirname(path) === path ? path : await resolveLinks(dirname(path))
    if (target === undefined) return join(parent, basename(path))
    throw readFailure(path, new Error(`the link leads to ${target}, which does not exist`))
  }
}

export function isInside(dir: string, path: string): boolean {
  const way = relative(dir, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}
