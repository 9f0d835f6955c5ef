import { constants } from 'node:fs'
import { lstat, readlink, realpath } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path'
import { LIMITS } from '#shared/lib'
import { ifAbsent, ignoreMissing, readFailure } from './errors.ts'
import { readBytes, sameBytes } from './read.ts'

/** A file's content, or null where there is no file. As in git, a link is its target under a link's mode. */
export type FileState = { bytes: Uint8Array; mode?: number } | null

export function isLink(state: FileState): boolean {
  return ((state?.mode ?? 0) & constants.S_IFMT) === constants.S_IFLNK
}

export function sameState(a: FileState, b: FileState): boolean {
  return isLink(a) === isLink(b) && sameBytes(a?.bytes ?? null, b?.bytes ?? null)
}

export function stateOf(bytes: Uint8Array | null): FileState {
  return bytes && { bytes }
}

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

/** Where a path leads once links are resolved, whether or not its last parts exist. */
export async function resolveLinks(path: string): Promise<string> {
  try {
    return await realpath(path)
  } catch {
    // Its last parts do not exist yet, or it is a link to nothing.
    const target = await readlink(path).catch(ifAbsent())
    const parent = dirname(path) === path ? path : await resolveLinks(dirname(path))
    if (target === undefined) return join(parent, basename(path))
    throw readFailure(path, new Error(`the link leads to ${target}, which does not exist`))
  }
}

export function isInside(dir: string, path: string): boolean {
  const way = relative(dir, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

/** Those that exist, with their links resolved, each once. */
export async function existingPaths(paths: string[]): Promise<string[]> {
  return [...new Set((await Promise.all(paths.map((path) => realpath(path).catch(ifAbsent([]))))).flat())]
}

export const realOrSame = (path: string) => realpath(path).catch(ifAbsent(path))
