// One turn at a time writes to a session, whichever process it runs in.
import { randomUUID } from 'node:crypto'
import { hostname } from 'node:os'
import type { Profile } from '#core/config'
import { execute, isAlive, one, pluckJson, type Database } from '#core/platform'
import { failure, logged, problemOf } from '#shared/problems'
import { reads, updateSession, writes } from './schema.ts'

interface Lease {
  token: string
  surface: string
  machine: string
  pid: number
  until: number
}

const LEASE_MS = 60_000

function leaseOf(db: Database, id: string): Lease | null {
  const row = one<{ lease: string | null }>(db, 'SELECT lease FROM sessions WHERE id = ?', id)
  if (!row) throw failure('sessionMissing', { id })
  return JSON.parse(row.lease ?? 'null')
}

const isLive = ({ machine, pid, until }: Lease, now: number) =>
  until > now && (machine !== hostname() || isAlive(pid))

/** Whether a turn is running in any session, on any surface and in any process. */
export const isAnyHeld = reads('isAnyHeld', (db, now: number) =>
  pluckJson<Lease>(db, 'SELECT lease FROM sessions WHERE lease IS NOT NULL').some((held) =>
    isLive(held, now),
  ),
)

export const isHeld = reads('isHeld', (db, id: string, now: number) => {
  const held = leaseOf(db, id)
  return held !== null && isLive(held, now)
})

/** Throws if another live turn holds the session's lease. */
export function assertFree(db: Database, id: string, now: number, token?: string): void {
  const held = leaseOf(db, id)
  if (held && held.token !== token && isLive(held, now)) {
    throw failure('sessionBusy', { id, surface: held.surface, pid: held.pid, machine: held.machine })
  }
}

/** Throws if the lease was taken over, since this turn's history is then out of date. */
export function assertHeld(db: Database, id: string, token: string): void {
  if (leaseOf(db, id)?.token !== token) throw failure('sessionTaken', { id })
}

export const takeLease = writes('takeLease', (db, id: string, lease: Omit<Lease, 'until'>, now: number) => {
  assertFree(db, id, now, lease.token)
  updateSession(db, id, 'lease = ?', JSON.stringify({ ...lease, until: now + LEASE_MS }))
})

export const renewLease = writes('renewLease', (db, id: string, token: string, now: number) => {
  assertHeld(db, id, token)
  execute(db, "UPDATE sessions SET lease = json_set(lease, '$.until', ?) WHERE id = ?", now + LEASE_MS, id)
})

export const dropLease = writes('dropLease', (db, id: string, token: string) => {
  execute(db, "UPDATE sessions SET lease = NULL WHERE id = ? AND lease ->> 'token' = ?", id, token)
})

export interface HeldLease {
  token: string
  /** Aborts if another writer took over, as it may while this machine sleeps. */
  lost: AbortSignal
  release(): Promise<void>
}

export async function holdSession(profile: Profile, id: string, surface: string): Promise<HeldLease> {
  const lease = { token: randomUUID(), surface, machine: hostname(), pid: process.pid }
  await takeLease(profile, id, lease, profile.host.now())

  const lost = new AbortController()
  const renew = () =>
    renewLease(profile, id, lease.token, profile.host.now()).catch((error: unknown) => {
      // A busy database is retried at the next renewal, and every write checks the lease anyway.
      if (problemOf(error).code !== 'lockTimeout') lost.abort(error)
    })
  const renewal = setInterval(() => void renew(), LEASE_MS / 3).unref()
  return {
    token: lease.token,
    lost: lost.signal,
    async release() {
      clearInterval(renewal)
      // A lease that cannot be dropped expires.
      await dropLease(profile, id, lease.token).catch(logged('dropping a lease'))
    },
  }
}
