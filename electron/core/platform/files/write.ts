// write-file-atomic is not used: it ignores a short write, never syncs the folder, and offers no
// moment before the rename at which to compare the file again.
import { constants } from 'node:fs'
import { access, mkdir, open, readdir, realpath, rename, rm, stat, unlink } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { logged } from '#shared/problems'
import { errorCode, ifAbsent, ignoreMissing, isMissing, writeFailure } from './errors.ts'
import { realOrSame } from './state.ts'
import { sweepTemporaries, temporaryBeside, temporaryPrefix } from './temporaries.ts'

export interface WriteOptions {
  /** For a new file. An existing one keeps its own. */
  mode?: number
  /** Runs when only the rename is left. It throws to call the write off. */
  beforeRename?: () => Promise<void>
}

/** Replaces a file wholly or not at all. A link stays a link, and mode and owner are kept. */
export async function writeAtomically(
  path: string,
  data: Uint8Array | string,
  options: WriteOptions = {},
): Promise<void> {
  let temporary: string | undefined
  try {
    const target = (await realpath(path).catch(ignoreMissing)) ?? path
    temporary = temporaryBeside(target)
    await mkdir(dirname(target), { recursive: true })
    await sweepTemporaries(dirname(target))
    await writeBeside(target, temporary, data, options.mode)
    await options.beforeRename?.()
    await renameWithRetry(temporary, target)
    await syncFolder(dirname(target))
  } catch (error) {
    if (temporary) await rm(temporary, { force: true }).catch(logged('removing a temporary file'))
    throw writeFailure(path, error)
  }
}

/** Clears what a killed writer left beside a file. The caller holds that file's lock. */
export async function removeTemporaries(path: string): Promise<void> {
  const target = await realOrSame(path)
  for (const name of await readdir(dirname(target)).catch(ifAbsent([]))) {
    if (name.startsWith(temporaryPrefix(target))) await removeFile(join(dirname(target), name))
  }
}

/** True for the one caller that removed the file, however many try at once. */
export const removeFile = (path: string) => changeIfPresent(path, dirname(path), () => unlink(path))

/** False if there was nothing to move. A link is moved as itself. */
export const moveFile = (from: string, to: string) =>
  changeIfPresent(from, dirname(to), () => rename(from, to))

async function changeIfPresent(path: string, folder: string, change: () => Promise<void>): Promise<boolean> {
  try {
    await retryWhileHeld(change)
    await syncFolder(folder)
    return true
  } catch (error) {
    if (isMissing(error)) return false
    throw writeFailure(path, error)
  }
}

export function renameWithRetry(from: string, to: string): Promise<void> {
  return retryWhileHeld(() => rename(from, to))
}

async function writeBeside(target: string, temporary: string, data: Uint8Array | string, mode?: number) {
  const existing = await stat(target).catch(ignoreMissing)
  // A rename would replace even a file that its owner made read-only.
  if (existing) await access(target, constants.W_OK)

  await using file = await open(temporary, 'wx', existing ? 0o600 : mode)
  await file.writeFile(data)
  if (existing) {
    // Another user may own the file, and some file systems have no owners or modes.
    await file.chown(existing.uid, existing.gid).catch(() => undefined)
    await file.chmod(existing.mode & 0o7777).catch(() => undefined)
  }
  await file.sync()
}

/** On Windows a virus scanner, an indexer or an editor holds a file for a moment. */
async function retryWhileHeld(action: () => Promise<void>): Promise<void> {
  for (let wait = 10; ; wait *= 2) {
    try {
      return await action()
    } catch (error) {
      if (wait > 1000 || !['EPERM', 'EBUSY', 'EACCES'].includes(errorCode(error))) throw error
      await sleep(wait)
    }
  }
}

async function syncFolder(dir: string): Promise<void> {
  try {
    await using folder = await open(dir, 'r')
    await folder.sync()
  } catch {
    // Windows and some network mounts cannot sync a folder. The rename has happened all the same.
  }
}
