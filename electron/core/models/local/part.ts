// A download on disk: the bytes so far, a note of what they are to become, and a lock.
import { mkdir, readFile, rm, stat, statfs, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import type { Host } from '#core/config'
import { ifAbsent, ignoreMissing, writeFailure } from '#core/platform'
import { parseJson } from '#shared/lib'
import { formatBytes } from '#shared/models'
import { failure } from '#shared/problems'
import { modelsDir } from './places.ts'

/** Disk space to leave free, so that a download cannot fill the disk that the home is on. */
const SPARE_BYTES = 200e6

const note = z.object({ source: z.string(), sha256: z.string(), bytes: z.int() })
export type PartNote = z.infer<typeof note>

export const partOf = (path: string) => `${path}.part`
const noteOf = (path: string) => `${path}.part.json`

export const sizeOf = async (path: string) => (await stat(path).catch(ignoreMissing))?.size

export async function readNote(path: string): Promise<PartNote | undefined> {
  return note.safeParse(parseJson(await readFile(noteOf(path), 'utf8').catch(ifAbsent('')))).data
}

export async function discardPart(path: string): Promise<void> {
  for (const leftover of [partOf(path), noteOf(path)]) await rm(leftover, { force: true })
}

/** Keeps what is there only if it is part of this very file, and checks that the rest will fit. */
export async function preparePart(path: string, wanted: PartNote): Promise<void> {
  const size = (await sizeOf(partOf(path))) ?? 0
  const kept = (await readNote(path))?.sha256 === wanted.sha256 && size <= wanted.bytes ? size : 0
  const { bavail, bsize } = await statfs(dirname(path))
  const free = bavail * bsize + size - kept
  const needed = wanted.bytes - kept + SPARE_BYTES
  if (kept < wanted.bytes && free < needed)
    throw failure('downloadNoRoom', {
      path: dirname(path),
      needed: formatBytes(needed),
      free: formatBytes(free),
    })
  if (kept > 0) return
  await writeFile(partOf(path), '')
  await writeFile(noteOf(path), JSON.stringify(wanted))
}

/** The system lets go of the lock when its process ends, so a crash leaves none behind. */
export async function holdingModel<T>(
  host: Host,
  file: string,
  work: (path: string) => Promise<T>,
): Promise<T> {
  const { tryLock } = await import('#core/platform/files/lock-native.ts')
  const path = join(modelsDir(host), file)
  const locks = join(modelsDir(host), '.locks')
  let release: (() => void) | undefined
  try {
    await mkdir(locks, { recursive: true })
    release = tryLock(join(locks, `${file}.lock`))
    if (!release) throw failure('downloadBusy', { file })
    return await work(path)
  } catch (error) {
    throw writeFailure(path, error)
  } finally {
    release?.()
  }
}
