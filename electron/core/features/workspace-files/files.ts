// The working folder's files, as the user names them in a message or finds them in an answer.
import { stat } from 'node:fs/promises'
import { keyMaskOf, type Profile } from '#core/config'
import { pathIn, readablePath } from '#core/permissions'
import { exists, readTextFile, ripgrep } from '#core/platform'
import { compareText, fold, truncate } from '#shared/lib'
import type { NamedFile } from '#shared/permissions'
import { attempt } from '#shared/problems'

const MOST_LISTED = 50_000
const MOST_OFFERED = 30
const LISTING_MS = 2000
const SHOWN_CHARS = 200_000
/** As in a.ts:10, a.ts:10:4, a.ts:10-20 and a.ts#L10-L20. */
const LINES = /(?::|#L)(\d+)(?:-L?(\d+)|:\d+)?$/

/** A match in the file's name comes first, then the shortest path. */
export async function matchingFiles(dir: string, typed: string): Promise<string[]> {
  const [wanted, found] = [fold(typed), new Array<string>()]
  let seen = 0
  if (await exists(dir))
    await ripgrep({ dir, args: ['--files'], signal: AbortSignal.timeout(LISTING_MS) }, (line) => {
      if (fold(line).includes(wanted)) found.push(line.replace(/^\.\//, ''))
      return ++seen < MOST_LISTED
    })
  const isInName = (path: string) => Number(fold(path.slice(path.lastIndexOf('/') + 1)).includes(wanted))
  return found
    .toSorted((a, b) => isInName(b) - isInName(a) || a.length - b.length || compareText(a, b))
    .slice(0, MOST_OFFERED)
}

/** Null unless there is such a file. */
export async function namedFile(profile: Profile, cwd: string, written: string): Promise<NamedFile | null> {
  // Merely looking at a network path would contact its host.
  if (/^[\\/]{2}/.test(written)) return null
  const [, first, last] = LINES.exec(written) ?? []
  const lines = first ? [Number(first), Number(last ?? first)] : undefined
  const found = await attempt(async () => {
    const path = await readablePath(profile, pathIn(profile, cwd, written.replace(LINES, '')))
    return (await stat(path)).isFile() ? { path, lines } : null
  })
  return found.ok ? found.value : null
}

/** It is shown, and never handed to the system, which might run it. */
export async function withText(profile: Profile, file: NamedFile): Promise<NamedFile> {
  const read = await attempt(() => readTextFile(file.path))
  if (!read.ok || !read.value) return file
  const text = (await keyMaskOf(profile)).hide(read.value.text)
  return { ...file, text: truncate(text, SHOWN_CHARS), isCut: text.length > SHOWN_CHARS }
}
