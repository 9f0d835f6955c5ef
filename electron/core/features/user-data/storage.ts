// What takes space in a profile, and the clearing of what is old. Nothing is cleared unasked.
import { glob, lstat } from 'node:fs/promises'
import { join } from 'node:path'
import { countChangesBefore, dropChangesBefore } from '#core/changes'
import type { Profile } from '#core/config'
import { ifAbsent } from '#core/platform'
import { listSessions } from '#core/sessions'
import { STORAGE_KINDS, type Storage, type StorageKind } from '#shared/config'
import { DAY_MS } from '#shared/lib'
import { deleteSessions } from './erase.ts'
import { giveBackSpace } from './shrink.ts'

const PATHS: Record<StorageKind, string[]> = {
  sessions: ['talaria/{sessions,search,rules}.db', 'talaria/output/**'],
  history: ['talaria/history.db'],
  putBack: ['talaria/put-back/*'],
  knowledge: ['memories/*', 'talaria/notes/*', 'skills/**'],
  hermes: ['state.db*'],
}

async function bytesOf({ dir }: Profile, patterns: string[]): Promise<number> {
  let bytes = 0
  for await (const path of glob(patterns, { cwd: dir })) {
    const stats = await lstat(join(dir, path)).catch(ifAbsent())
    bytes += stats?.isFile() ? stats.size : 0
  }
  return bytes
}

const cutoffOf = (profile: Profile, days: number) => profile.host.now() - days * DAY_MS

async function oldSessions(profile: Profile, days: number): Promise<string[]> {
  return (await listSessions(profile))
    .filter(({ updatedAt }) => updatedAt < cutoffOf(profile, days))
    .map(({ id }) => id)
}

export async function storageOf(profile: Profile, days: number): Promise<Storage> {
  return {
    parts: await Promise.all(
      STORAGE_KINDS.map(async (kind) => ({ kind, bytes: await bytesOf(profile, PATHS[kind]) })),
    ),
    old: {
      sessions: (await oldSessions(profile, days)).length,
      history: await countChangesBefore(profile, cutoffOf(profile, days)),
    },
  }
}

export async function clearHistory(profile: Profile, days: number): Promise<void> {
  await dropChangesBefore(profile, cutoffOf(profile, days))
  await giveBackSpace(profile, 'history.db')
}

/** `close` ends a session that is open in this process. */
export async function clearSessions(
  profile: Profile,
  days: number,
  close: (id: string) => Promise<unknown>,
): Promise<void> {
  const ids = await oldSessions(profile, days)
  for (const id of ids) await close(id)
  await deleteSessions(profile, ids)
}
