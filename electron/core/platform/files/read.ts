import { existsSync, lstatSync, readFileSync, statSync, type Stats } from 'node:fs'
import { readdir, readFile, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { LIMITS, type DecodedText } from '#shared/lib'
import { failure } from '#shared/problems'
import { decodeOrFail } from '../text/encoding.ts'
import { cannotRead, ignoreMissing, isMissing, readFailure } from './errors.ts'

/** A file's bytes. Only a missing file gives null; whatever else keeps it from being read throws. */
export async function readBytes(path: string, limit: number = LIMITS.fileBytes): Promise<Uint8Array | null> {
  try {
    checkReadable(path, await stat(path), limit)
    return await readFile(path)
  } catch (error) {
    if (!isMissing(error)) throw readFailure(path, error)
    return nullUnlessLink(path)
  }
}

/** `readBytes` for tasks. */
export function readBytesSync(path: string, limit: number = LIMITS.fileBytes): Uint8Array | null {
  try {
    checkReadable(path, statSync(path), limit)
    return readFileSync(path)
  } catch (error) {
    if (!isMissing(error)) throw readFailure(path, error)
    return nullUnlessLink(path)
  }
}

export async function readText(path: string): Promise<DecodedText | null> {
  const bytes = await readBytes(path)
  return bytes && decodeOrFail(bytes, path)
}

/** A missing folder has no entries. */
export async function entriesIn(dir: string) {
  return (await readdir(dir, { withFileTypes: true }).catch(ignoreMissing).catch(cannotRead(dir))) ?? []
}

export async function exists(path: string): Promise<boolean> {
  return stat(path).then(
    () => true,
    () => false,
  )
}

export function sameBytes(a: Uint8Array | null, b: Uint8Array | null): boolean {
  return a && b ? Buffer.compare(a, b) === 0 : a === b
}

export function checkSize(path: string, bytes: number, limit: number = LIMITS.fileBytes): void {
  if (bytes > limit) throw failure('fileTooLarge', { path, bytes, mebibytes: limit / 2 ** 20 })
}

function checkReadable(path: string, stats: Stats, limit: number): void {
  // Reading a named pipe would wait for ever.
  if (!stats.isFile()) throw failure('notAFile', { path })
  checkSize(path, stats.size, limit)
}

/** A link to a drive that is not mounted must not read as an empty file. */
function nullUnlessLink(path: string): null {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (!stats && dirname(path) !== path) return nullUnlessLink(dirname(path))
  if (stats?.isSymbolicLink() && !existsSync(path)) throw failure('danglingLink', { path })
  return null
}
