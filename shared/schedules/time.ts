// Between instants and what a clock shows in some time zone.
import { DAY_MS } from '#shared/lib'

const formats = new Map<string, Intl.DateTimeFormat>()

function offsetText(time: number, timeZone: string): string {
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' })
  formats.set(timeZone, format)
  return /[+-]\d\d:\d\d/.exec(format.format(time))?.[0] ?? '+00:00'
}

export const offsetAt = (time: number, zone: string) =>
  -Date.parse(`1970-01-01T00:00${offsetText(time, zone)}`)

/** 2030-01-01T09:00:00 */
export const wallTime = (time: number, zone: string) =>
  new Date(time + offsetAt(time, zone)).toISOString().slice(0, 19)

/** 2030-01-01T09:00:00+01:00. The offset must be the zone's own, or Hermes assumes that the zone has changed. */
export const zonedTime = (time: number, zone: string) => wallTime(time, zone) + offsetText(time, zone)

/** A time skipped by daylight saving moves forward by the gap. An ambiguous time resolves to its first occurrence. */
export function instantOf(wall: string, zone: string): number {
  const shown = Date.parse(`${wall}Z`)
  if (Number.isNaN(shown)) return shown
  const before = shown - offsetAt(shown - DAY_MS, zone)
  const after = shown - offsetAt(shown + DAY_MS, zone)
  return [before, after].find((time) => time + offsetAt(time, zone) === shown) ?? before
}

/** In the largest unit that divides it. */
export function inUnits(minutes: number) {
  if (minutes % 1440 === 0) return { unit: 'day', count: minutes / 1440 } as const
  if (minutes % 60 === 0) return { unit: 'hour', count: minutes / 60 } as const
  return { unit: 'minute', count: minutes } as const
}
