import { randomBytes } from 'node:crypto'

/** As Hermes's: 20261225_093000_1a2b3c, in local time. */
export function newSessionId(now: number): string {
  const local = new Date(now - new Date(now).getTimezoneOffset() * 60_000).toISOString()
  return `${local.slice(0, 19).replace(/[-:]/g, '').replace('T', '_')}_${randomBytes(3).toString('hex')}`
}
