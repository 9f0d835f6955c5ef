// Which paths under a skills folder history follows, and the quick test of whether one has changed.
import { lstatSync, statSync, type Dirent, type Stats } from 'node:fs'
import { errorCode } from '#core/platform'
import { SKIPPED_FOLDERS } from '#core/skills'
import { LOOK_AGAIN } from './copies.ts'

export const GONE = -1
export const UNREADABLE = -2
const SCRATCH =
  /^(\.?cache|\.?tmp|\.coverage|\.DS_Store|Thumbs\.db|4913)$|\.(py[co]|log|tmp|sw[a-p]|egg-info)$|~$|^#.*#$|^\.#|(token|cookies)\.json$/

/** Whether a name is one that a skill's scripts or an editor write as they please: a cache, a package, a log or a login. */
export const isScratch = (name: string) =>
  SCRATCH.test(name) || (SKIPPED_FOLDERS.has(name) && !name.startsWith('.git'))

/** A Python environment can have any name. */
export const isEnvironment = (entries: Dirent[]) => entries.some(({ name }) => name === 'pyvenv.cfg')

/** Whether history follows a name. Outside a skill, a dot file is Hermes's bookkeeping. */
export function isFollowed(name: string, isFolder: boolean, inSkill: boolean): boolean {
  if (SKIPPED_FOLDERS.has(name)) return false
  return inSkill ? !isScratch(name) : isFolder || !name.startsWith('.')
}

const sumOf = (stats?: Stats) =>
  stats ? stats.ctimeMs + stats.mtimeMs + stats.size + (stats.ino % 1e6) : GONE

/** One number, because thousands are compared around every command. */
export function stampOf(path: string): number {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false })
    return stats?.isSymbolicLink()
      ? sumOf(stats) + sumOf(statSync(path, { throwIfNoEntry: false }))
      : sumOf(stats)
  } catch (error) {
    return ['ENOTDIR', 'ELOOP'].includes(errorCode(error)) ? GONE : UNREADABLE
  }
}

/** A second write within one tick of the file system's clock would leave the stamp as it is. */
export function trustedStamp(stamp: number, { ctimeMs }: Stats): number {
  const tickMs = ctimeMs % 1000 === 0 ? 2000 : 20
  return Math.abs(Date.now() - ctimeMs) < tickMs ? LOOK_AGAIN : stamp
}
