import type { DownloadProgress } from '#shared/models'

const TELL_MS = 250
/** Speed is averaged over this long, so that the time left does not jump about. */
const SPAN_MS = 8000

export type Meter = (phase: DownloadProgress['phase'], done: number, total: number) => void

/** Passes on every change of phase, and otherwise a few readings a second, with the speed. */
export function meter(tell: (progress: DownloadProgress) => void): Meter {
  let current: DownloadProgress['phase'] | undefined
  let readings: { at: number; done: number }[] = []
  let trailing: NodeJS.Timeout | undefined

  const read: Meter = (phase, done, total) => {
    clearTimeout(trailing)
    const at = performance.now()
    if (phase !== current) readings = []
    current = phase
    const wait = (readings.at(-1)?.at ?? -Infinity) + TELL_MS - at
    if (wait > 0) {
      // A throttled reading is sent later, in case no other follows it.
      trailing = setTimeout(read, wait + 1, phase, done, total).unref()
      return
    }
    readings = [...readings.filter((reading) => at - reading.at < SPAN_MS), { at, done }]
    const [first] = readings
    const speed = first && done > first.done ? (1000 * (done - first.done)) / (at - first.at) : undefined
    tell({ phase, done, total, bytesPerSecond: speed })
  }
  return read
}
