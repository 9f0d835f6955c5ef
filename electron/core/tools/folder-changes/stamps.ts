import { lstatSync } from 'node:fs'
import { defineTask } from '#core/platform'

export interface Stamp {
  /** Differs once the file has been written. */
  stamp: string
  size: number
  touchedAt: number
  mode: number
}

function stampOf(path: string): Stamp | undefined {
  try {
    const stats = lstatSync(path)
    const { size, mode, mtimeMs, ctimeMs, ino } = stats
    return stats.isFile()
      ? { stamp: `${size} ${mtimeMs} ${ctimeMs} ${ino}`, size, touchedAt: ctimeMs, mode: mode & 0o777 }
      : undefined
  } catch {
    // It has gone, or a file has taken its folder's place.
    return undefined
  }
}

export const stampFiles = defineTask('stampFiles', (paths: string[]) => paths.map(stampOf))
