/** The seconds that a Retry-After header asks for, as a number or as a date. */
export function retryAfterSeconds(header: string | null | undefined, now: number): number | undefined {
  if (!header?.trim()) return undefined
  const seconds = [Number(header), (Date.parse(header) - now) / 1000].find(Number.isFinite)
  return seconds === undefined ? undefined : Math.max(0, seconds)
}
