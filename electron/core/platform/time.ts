// Times as Hermes's files spell them.

export const hermesTime = (time: number) => new Date(time).toISOString().replace('Z', '+00:00')

/** 20261225093000, in UTC. */
export const compactStamp = (time: number) => new Date(time).toISOString().slice(0, 19).replace(/\D/g, '')

/** A time without a zone is in UTC. */
export function parseTime(value: unknown): number | undefined {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d/.test(value)) return undefined
  const time = Date.parse(/[T ][\d:.]+$/.test(value) ? `${value}Z` : value)
  return Number.isNaN(time) ? undefined : time
}

export function latest(...times: (number | null | undefined)[]): number | undefined {
  const known = times.filter((time) => typeof time === 'number')
  return known.length > 0 ? Math.max(...known) : undefined
}
