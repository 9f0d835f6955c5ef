// How far the user has read in each chat. It is kept apart from the rows, which come and go as they scroll or fold.
import { threadKey, type Place } from './store.ts'

interface Reading {
  /** The row at the top of the view, and how many pixels of it are above. Absent at the end of the chat. */
  top?: { key: string; offset: number }
  /** The calls whose detail is open. */
  openCalls: Set<string>
}

const readings = new Map<string, Reading>()

export function readingOf({ profile, sessionId }: Place): Reading {
  const key = threadKey(profile, sessionId)
  const reading = readings.get(key) ?? { openCalls: new Set() }
  readings.set(key, reading)
  return reading
}
