import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { isMissing, readBytesSync, readFailure, type Task } from '#core/platform'
import { LIMITS } from '#shared/lib'
import { problemOf, type Problem } from '#shared/problems'

export interface QueueFile {
  id: string
  path: string
  /** Its content, or why that could not be read. */
  content: Uint8Array | Problem
}

function namesIn(dir: string): string[] {
  try {
    return readdirSync(dir).filter((name) => name.endsWith('.json') && !name.startsWith('.'))
  } catch (error) {
    if (isMissing(error)) return []
    throw readFailure(dir, error)
  }
}

/** The records in a folder: all, or those with one of `ids`. An id is never joined into a path. */
export const readQueueFolder: Task<[dir: string, ids?: string[]], QueueFile[]> = {
  name: 'readQueueFolder',
  run(dir, ids) {
    const wanted = ids && new Set(ids)
    return namesIn(dir).flatMap((name): QueueFile[] => {
      const file = { id: name.slice(0, -'.json'.length), path: join(dir, name) }
      if (wanted && !wanted.has(file.id)) return []
      try {
        const bytes = readBytesSync(file.path, LIMITS.pendingRecordBytes)
        // A copy, as a small Buffer shares a pool that would be cloned along with it.
        return bytes ? [{ ...file, content: new Uint8Array(bytes) }] : []
      } catch (error) {
        return [{ ...file, content: problemOf(error) }]
      }
    })
  },
}
