// The working folder's files, as the user names them in a message or finds them in an answer.
import { stat } from 'node:fs/promises'
import { keyMaskOf, type Profile } from '#core/config'
import { pathIn, readablePath } from '#core/permissions'
import { exists, readTextFile, ripgrep } from '#core/platform'
import { compareText, fold, truncate } from '#shared/lib'
import { attempt } from '#shared/problems'

const MOST_LISTED = 50_000
const MOST_OFFERED = 30
const LISTING_MS = 2000
const SHOWN_CHARS = 200_000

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

/** Null unless there is such a file. A line number at the end is left off. */
export async function namedFile(profile: Profile, cwd: string, written: string): Promise<string | null> {
  // Merely looking at a network path would contact its host.
  if (/^[\\/]{2}/.test(written)) return null
  const found = await attempt(async () => {
    const path = await readablePath(profile, pathIn(profile, cwd, written.replace(/(:\d+)+$/, '')))
    return (await stat(path)).isFile() ? path : null
  })
  return found.ok ? found.value : null
}

/** It is shown, and never handed to the system, which might run it. */
export async function textOfNamed(profile: Profile, path: string): Promise<string | null> {
  const read = await attempt(() => readTextFile(path))
  return read.ok && read.value
    ? truncate((await keyMaskOf(profile)).hide(read.value.text), SHOWN_CHARS)
    : null
}
