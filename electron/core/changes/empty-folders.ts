// What a move would leave behind, since a change holds only files.
import { mkdir, readdir, rmdir } from 'node:fs/promises'
import { join } from 'node:path'
import { ifAbsent } from '#core/platform'

/** Git needs its empty folders, and Hermes restores no skill onto a folder that is still there. */
export async function carryEmptyFolders(from: string, to: string): Promise<void> {
  const entries = await readdir(from, { withFileTypes: true }).catch(ifAbsent())
  if (!entries?.every((entry) => entry.isDirectory())) return
  await mkdir(to, { recursive: true })
  for (const { name } of entries) await carryEmptyFolders(join(from, name), join(to, name))
  await rmdir(from)
}
