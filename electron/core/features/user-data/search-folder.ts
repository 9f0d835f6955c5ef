import { readdir, realpath, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Host } from '#core/config'
import { isMissing } from '#core/platform'
import { searchFiles, type Searched } from './byte-search.ts'

/** Small enough that the window's other queries get their turn. */
const FILES_A_TASK = 200

/** `skips` leaves a folder out. A link is followed only where `follows` says so. */
export interface Reach {
  skips?(path: string): boolean
  follows?(path: string): boolean
}

/** Searches every byte of every file under a folder. */
export async function searchFolder(
  host: Host,
  root: string,
  text: string,
  reach: Reach = {},
): Promise<Searched> {
  const found: Searched = { holding: [], unread: [] }
  const files: string[] = []
  const entered = new Set<string>()
  const noteUnread = (path: string) => (error: unknown) => {
    if (!isMissing(error)) found.unread.push(path)
  }

  async function walk(dir: string): Promise<void> {
    const real = await realpath(dir)
    if (entered.has(real)) return
    entered.add(real)
    for (const entry of await readdir(dir, { withFileTypes: true })) {
      const path = join(dir, entry.name)
      if (entry.isSymbolicLink() && !reach.follows?.(path)) continue
      const target = entry.isSymbolicLink() ? await stat(path).catch(noteUnread(path)) : entry
      if (target?.isFile()) files.push(path)
      else if (target?.isDirectory() && !reach.skips?.(path)) await walk(path).catch(noteUnread(path))
    }
  }
  await walk(root).catch(noteUnread(root))

  const due = files.toSorted()
  while (due.length > 0) {
    const { holding, unread } = await host.offload(searchFiles, text, due.splice(0, FILES_A_TASK))
    found.holding.push(...holding)
    // On Windows a lock that is held cannot be read, and it has no text.
    found.unread.push(...unread.filter((path) => !/lock$/i.test(path)))
  }
  return found
}
